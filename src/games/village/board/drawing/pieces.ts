// Draws what moves or changes within a tick: workers and soldiers, and the bars of units and buildings.
import { raised } from "../../../../sdk/board/animation/piece-effects.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { drawFlame } from "../../../../sdk/board/isometric/markers.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { Pose, SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { walks } from "../../rules/economy/tree.ts";
import type { Level, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { idleMark } from "../models/people.ts";
import { isIdle, progressOf } from "../orders.ts";
import { drawBar, drawRings } from "./marks.ts";
import { isNear, pointOfCell } from "./places.ts";
import type { Walker } from "./walkers.ts";

const HEAD_HEIGHT = 58;
const BAR_HEIGHT = 96;

/** This is a walker as one frame shows it. */
export interface Figure {
  walker: Walker;
  instance: Instance;
  pose: Pose;
}

/** `figures` are sorted from the back to the front. `view` includes the orders that are on their way. */
export function drawFigures(
  painter: SpritePainter,
  level: Level,
  view: View,
  figures: Figure[],
  selected: ReadonlySet<number>,
): void {
  const { ctx } = painter;
  drawRings(
    ctx,
    figures.flatMap(({ walker, pose }) => (selected.has(walker.id) ? pose : [])),
    34,
    "#ffe06699",
  );
  for (const { walker, instance, pose } of figures) {
    if (selected.size === 1 && selected.has(walker.id))
      drawFlame(ctx, raised(pose, HEAD_HEIGHT), 1);
    if (!painter.draw(instance, pose)) painter.draw(walker.plain, pose);
    if (walker.load)
      painter.draw(
        { model: walker.load },
        {
          ...pose,
          x: pose.x + (instance.facing === "left" ? -10 : 10),
          y: pose.y - 24,
          size: 0.55,
        },
      );
  }
  for (const { walker, pose } of figures) {
    const unit = view.units[walker.id] ?? walker.unit;
    const { hp } = kindOf(level, unit);
    if (unit.hp < hp) drawBar(ctx, raised(pose, BAR_HEIGHT), false, unit.hp / hp);
    else if (unit.hungry || isIdle(level, unit))
      painter.draw({ model: idleMark }, raised(pose, BAR_HEIGHT));
  }
}

/** Draws the health of damaged buildings, and the progress of whatever is being made. */
export function drawBuildingBars(
  ctx: Context2D,
  grid: IsoGrid,
  level: Level,
  view: View,
  area: Area,
): void {
  for (const unit of Object.values(view.units)) {
    const kind = kindOf(level, unit);
    const order = unit.orders?.[0];
    const isDamaged = unit.hp < kind.hp && !walks(kind);
    if (!isDamaged && order?.type !== "produce") continue;
    const point = pointOfCell(grid, (order?.type === "produce" ? order.at : null) ?? unit.at);
    if (!isNear(point, area, 200)) continue;
    if (isDamaged) drawBar(ctx, raised(point, 130), true, unit.hp / kind.hp);
    if (order?.type === "produce")
      drawBar(ctx, raised(point, 108), true, progressOf(level, unit, order), PALETTE.gold);
  }
}
