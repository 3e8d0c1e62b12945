// Lists the units and the scenery in a part of the map, and draws the units' hit points.

import { phase, pop, wobble } from "../../../../sdk/board/animation/tween.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { drawFlame, drawText } from "../../../../sdk/board/isometric/markers.ts";
import { drawNumberBadge } from "../../../../sdk/board/isometric/number-badge.ts";
import { drawScene, type SceneItem } from "../../../../sdk/board/isometric/scene.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import { cellAt } from "../../../../sdk/game/grid.ts";
import { FOG, OCEAN } from "../../rules/figures.ts";
import { unitFigures } from "../../rules/tables/lookup.ts";
import type { View } from "../../rules/types.ts";
import type { Frame } from "../animation/timeline.ts";
import { sceneryOn } from "./scenery.ts";
import { headOf, type PlacedUnit } from "./units.ts";

/** The tallest castle reaches this far above its cell, and nothing reaches further to a side. */
const TALLEST = 160;
const WIDEST = 90;
/** Below this many pixels per unit, a number could not be read. */
const SMALLEST_BADGES = 0.5;
/** A flame flares up and settles in this many milliseconds. */
export const IGNITION = 1400;

/** This is everything that stands on the map in one frame. */
export interface Pieces {
  grid: IsoGrid;
  frame: Frame;
  units: PlacedUnit[];
  /** The unit on this cell was selected `age` milliseconds ago. */
  lit: { cell: number; age: number } | null;
  /** Returns the opacity of a cell's trees or fields. */
  decorated(cell: number): number;
}

function unitItem(placed: PlacedUnit, { frame: { view }, lit }: Pieces): SceneItem<number> {
  const { unit, cell, instance, pose, depth } = placed;
  const isSpent = unit.ready === false && view.turn === unit.owner;
  const item = {
    instance,
    pose: { ...pose, dim: isSpent ? 0.27 : 0 },
    depth,
    id: cell,
    isUnit: true,
  };
  if (lit?.cell !== cell || unit.owner === null) return item;
  const size =
    (pose.size ?? 1) * (view.terrain[cell] === OCEAN ? 0.75 : 1.12) * pop(phase(lit.age, 0, 240));
  const lean = 0.16 * wobble(phase(lit.age, 0, IGNITION), 4);
  return { ...item, behind: (ctx) => drawFlame(ctx, headOf(placed, view), size, lean) };
}

function unitsIn({ units }: Pieces, { left, top, right, bottom }: Area): PlacedUnit[] {
  return units.filter(
    ({ pose: { x, y } }) =>
      x > left - WIDEST && x < right + WIDEST && y > top - WIDEST && y < bottom + TALLEST,
  );
}

export function itemsIn(pieces: Pieces, area: Area): SceneItem<number>[] {
  const { grid, frame, decorated } = pieces;
  const items = unitsIn(pieces, area).map((placed) => unitItem(placed, pieces));
  for (const { x, y } of grid.tilesIn(area, TALLEST)) {
    const cell = cellAt(grid.size, x, y);
    if (cell !== null && frame.view.terrain[cell] !== FOG)
      items.push(...sceneryOn(grid, frame, cell, decorated(cell)));
  }
  return items;
}

function drawHp(painter: SpritePainter, { unit, instance, pose }: PlacedUnit, view: View): void {
  if ((pose.opacity ?? 1) < 0.5) return;
  const isHurt = unit.hp < unitFigures(view, unit).hp;
  const isGarrison = (pose.size ?? 1) < 0.9;
  const [right, down] = isGarrison ? [28, -6] : [instance.facing === "left" ? 32 : -32, 6];
  if (unit.veteran)
    drawText(
      painter.ctx,
      "★",
      { x: pose.x + right, y: pose.y + down - 25 },
      26,
      PALETTE.gold,
      PALETTE.ink,
    );
  drawNumberBadge(
    painter,
    unit.owner,
    String(unit.hp),
    { x: pose.x + right, y: pose.y + down },
    isHurt ? PALETTE.flame : "#fff",
  );
}

export function drawPieces(painter: SpritePainter, pieces: Pieces, area: Area): void {
  drawScene(painter, itemsIn(pieces, area));
  if (painter.scale < SMALLEST_BADGES) return;
  for (const placed of unitsIn(pieces, area)) drawHp(painter, placed, pieces.frame.view);
}
