// Draws mountains, resources, buildings, castles and units.

import {
  drawBadge,
  drawBar,
  drawDisc,
  drawLabel,
  drawShadow,
  GOLD,
  GREEN,
  RED,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { at } from "../../../../sdk/game/json.ts";
import { MOUNTAIN } from "../../rules/figures.ts";
import { fullHp, structureAt } from "../../rules/holdings.ts";
import type { Unit, View } from "../../rules/types.ts";
import { ART, BUILDING_ART, CASTLE_ART, RESOURCE_ART, UNIT_ART } from "../art.ts";

export function drawScenery(ctx: Context2D, view: View, cells: number[]): void {
  for (const cell of cells) {
    const { x, y } = centreOf(view.size, cell);
    const castle = view.castles[cell];
    const building = view.buildings[cell];
    const resource = view.resources[cell];
    const high = view.terrain[cell] === MOUNTAIN;
    if (high) drawSprite(ctx, ART.mountain, x, y - 0.04, 1);
    if (resource) {
      drawShadow(ctx, x, y + (high ? 0.4 : 0.22), 0.18);
      drawSprite(
        ctx,
        RESOURCE_ART[resource],
        x,
        y + (high ? 0.2 : 0),
        resource === "game" ? 0.6 : 0.46,
      );
    }
    if (building) drawSprite(ctx, BUILDING_ART[building.kind], x, y - 0.04, 0.8, "#4a5568");
    if (castle) {
      drawShadow(ctx, x, y + 0.36, 0.48);
      drawSprite(ctx, at(CASTLE_ART, castle.level), x, y - 0.06, 0.9 + 0.05 * castle.level);
      if (castle.capital) drawSprite(ctx, ART.crown, x, y - 0.58, 0.42);
    }
    const structure = structureAt(view, cell);
    if (!structure || structure.owner === null) continue;
    drawBadge(ctx, structure.owner, x - 0.34, y - 0.32, 0.13);
    if (structure.hp < fullHp(view.figures, structure))
      drawBar(ctx, x, y + 0.44, 0.7, structure.hp / fullHp(view.figures, structure));
  }
}

/** A soldier on a castle is drawn smaller and to one side, so that both can be seen. */
export function standingPlace(view: View, cell: number): Point & { scale: number } {
  const { x, y } = centreOf(view.size, cell);
  return structureAt(view, cell) ? { x: x + 0.16, y: y + 0.12, scale: 0.78 } : { x, y, scale: 1 };
}

export function drawUnit(
  ctx: Context2D,
  view: View,
  unit: Unit,
  place: Point & { scale: number },
  highlighted = false,
): void {
  const { kind, owner, hp } = unit;
  ctx.save();
  ctx.transform(place.scale, 0, 0, place.scale, place.x, place.y);
  drawShadow(ctx, 0, 0.34, 0.32);
  if (owner === null) drawSprite(ctx, UNIT_ART[kind], 0, -0.02, kind === "wolf" ? 0.72 : 0.88);
  else {
    if (highlighted) drawDisc(ctx, 0, 0, 0.43, GOLD);
    drawDisc(ctx, 0, 0, 0.34, colourOf(owner), "#fff");
    drawSprite(ctx, UNIT_ART[kind], 0, 0, 0.46);
    if (unit.ready === false) drawDisc(ctx, 0, 0, 0.37, "#39415266");
    drawBadge(ctx, owner, -0.28, 0.26, 0.12);
  }
  const fraction = hp / view.figures.units[kind].hp;
  drawLabel(
    ctx,
    String(hp),
    0.29,
    0.29,
    0.27,
    fraction === 1 ? "#fff" : fraction > 0.6 ? GREEN : fraction > 0.3 ? GOLD : RED,
  );
  ctx.restore();
}
