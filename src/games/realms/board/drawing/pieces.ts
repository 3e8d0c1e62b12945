// What stands on the ground.

import {
  drawBadge,
  drawBar,
  drawDisc,
  drawLabel,
  drawShadow,
  GOLD,
  GOOD,
  HARM,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Point } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../../sdk/board/stage/cells.ts";
import { at } from "../../../../sdk/game/json.ts";
import { MOUNTAIN } from "../../rules/figures.ts";
import { fullHp, structureAt } from "../../rules/holdings.ts";
import type { Unit, View } from "../../rules/types.ts";
import { ART, BUILDING_ART, CASTLE_ART, RESOURCE_ART, UNIT_ART } from "../art.ts";

export function drawScenery(pen: Pen, view: View, cells: number[]): void {
  for (const cell of cells) {
    const { x, y } = centreOf(view.size, cell);
    const castle = view.castles[cell];
    const building = view.buildings[cell];
    const resource = view.resources[cell];
    const high = view.terrain[cell] === MOUNTAIN;
    if (high) drawSprite(pen, ART.mountain, x, y - 0.04, 1);
    if (resource) {
      drawShadow(pen, x, y + (high ? 0.4 : 0.22), 0.18);
      drawSprite(
        pen,
        RESOURCE_ART[resource],
        x,
        y + (high ? 0.2 : 0),
        resource === "game" ? 0.6 : 0.46,
      );
    }
    if (building) drawSprite(pen, BUILDING_ART[building.kind], x, y - 0.04, 0.8, "#4a5568");
    if (castle) {
      drawShadow(pen, x, y + 0.36, 0.48);
      drawSprite(pen, at(CASTLE_ART, castle.level), x, y - 0.06, 0.9 + 0.05 * castle.level);
      if (castle.capital) drawSprite(pen, ART.crown, x, y - 0.58, 0.42);
    }
    const structure = structureAt(view, cell);
    if (!structure || structure.owner === null) continue;
    drawBadge(pen, structure.owner, x - 0.34, y - 0.32, 0.13);
    if (structure.hp < fullHp(view.figures, structure))
      drawBar(pen, x, y + 0.44, 0.7, structure.hp / fullHp(view.figures, structure));
  }
}

/** A soldier on a castle stands aside and smaller, so that both can be seen. */
export function standingPlace(view: View, cell: number): Point & { scale: number } {
  const { x, y } = centreOf(view.size, cell);
  return structureAt(view, cell) ? { x: x + 0.16, y: y + 0.12, scale: 0.78 } : { x, y, scale: 1 };
}

export function drawUnit(
  pen: Pen,
  view: View,
  unit: Unit,
  place: Point & { scale: number },
  beckons = false,
): void {
  const { kind, owner, hp } = unit;
  pen.save();
  pen.transform(place.scale, 0, 0, place.scale, place.x, place.y);
  drawShadow(pen, 0, 0.34, 0.32);
  if (owner === null) drawSprite(pen, UNIT_ART[kind], 0, -0.02, kind === "wolf" ? 0.72 : 0.88);
  else {
    if (beckons) drawDisc(pen, 0, 0, 0.43, GOLD);
    drawDisc(pen, 0, 0, 0.34, colourOf(owner), "#fff");
    drawSprite(pen, UNIT_ART[kind], 0, 0, 0.46);
    if (unit.ready === false) drawDisc(pen, 0, 0, 0.37, "#39415266");
    drawBadge(pen, owner, -0.28, 0.26, 0.12);
  }
  const share = hp / view.figures.units[kind].hp;
  drawLabel(
    pen,
    String(hp),
    0.29,
    0.29,
    0.27,
    share === 1 ? "#fff" : share > 0.6 ? GOOD : share > 0.3 ? GOLD : HARM,
  );
  pen.restore();
}
