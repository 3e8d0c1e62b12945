// Animates the latest step's events, while `fraction` runs from 0 to 1.

import { lerp } from "../../../../sdk/board/animation/tween.ts";
import {
  drawBurst,
  drawDisc,
  drawFloatingText,
  GOLD,
  GREEN,
  RED,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { epochKey } from "../../rules/epoch-key.ts";
import { turretStrength } from "../../rules/military/forces.ts";
import type { Event, Level, View } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { compactNumber } from "../describe.ts";
import type { Props, TextKey } from "../types.ts";
import { centreOf } from "./ground.ts";
import { armySpot, BUILDING_SPOTS } from "./pieces.ts";

function drawVolley(ctx: Context2D, from: Point, to: Point, seat: number, fraction: number): void {
  for (let shot = 0; shot < 4; shot++) {
    const flown = (fraction + shot / 4) % 1;
    const x = lerp(from.x, to.x + (noiseAt(shot, seat) - 0.5) * 0.24, flown);
    const y = lerp(from.y, to.y, flown) - Math.sin(flown * Math.PI) * 0.14;
    drawDisc(ctx, x, y, 0.02, colourOf(seat), "#fff");
  }
}

function drawFight(
  ctx: Context2D,
  level: Level,
  view: View,
  event: Extract<Event, { type: "fought" }>,
  fraction: number,
): void {
  const { sector, losses, building, damage } = event;
  const { tower, armies } = at(view.sectors, sector);
  const centre = centreOf(level, sector);
  const spot = BUILDING_SPOTS[building ?? "tower"];
  const walls = { x: centre.x + spot.x, y: centre.y + spot.y };
  const sides = entries(armies).map(([seat]) => ({ seat, ...armySpot(level, view, sector, seat) }));
  if (tower) sides.push({ seat: tower.owner, ...walls });
  for (const [index, side] of sides.entries()) {
    const unarmed =
      tower && index === sides.length - 1 && turretStrength(level.figures, tower) === 0;
    const foes = sides.filter(
      ({ seat }) => at(view.seats, seat).team !== at(view.seats, side.seat).team,
    );
    for (const foe of unarmed ? [] : foes) drawVolley(ctx, side, foe, side.seat, fraction);
  }
  for (const [seat, dead] of losses.entries()) {
    if (dead === 0) continue;
    const { x, y } = sides.find((side) => side.seat === seat) ?? centre;
    drawBurst(ctx, x, y, 0.16, fraction, RED);
    drawFloatingText(ctx, `−${compactNumber(dead)}`, x + 0.16, y - 0.06, 0.11, fraction, RED);
  }
  if (damage === 0) return;
  drawBurst(ctx, walls.x, walls.y, 0.26, fraction, GOLD);
  drawFloatingText(ctx, `−${compactNumber(damage)}`, walls.x, walls.y, 0.13, fraction, GOLD);
}

export function drawEffects(
  ctx: Context2D,
  { transition, level, say }: Props,
  fraction: number,
): void {
  for (const event of transition.events) {
    if (event.type === "fell") continue;
    const { x, y } = centreOf(level, event.sector);
    const float = (key: TextKey, colour: string): void =>
      drawFloatingText(ctx, say(key), x, y - 0.3, 0.14, fraction, colour);
    switch (event.type) {
      case "fought":
        drawFight(ctx, level, transition.view, event, fraction);
        break;
      case "invented":
        drawPicture(ctx, ART.lab, x + 0.24, y - 0.1 - fraction * 0.1, 0.22);
        float(`invention.${event.invention}`, "#fff");
        break;
      case "advanced":
        drawBurst(ctx, x, y - 0.1, 0.5, fraction, GOLD);
        float(epochKey(event.epoch), GOLD);
        break;
      case "founded":
      case "built":
      case "repaired":
      case "intercepted":
        drawBurst(ctx, x, y - 0.1, 0.4, fraction, GREEN);
        break;
      case "destroyed":
        drawBurst(ctx, x + BUILDING_SPOTS[event.building].x, y - 0.1, 0.7, fraction, RED);
        break;
      case "nuked":
        ctx.globalAlpha = 1 - fraction;
        drawDisc(ctx, x, y, 0.4 + fraction * 1.4, "#fff4c2", RED);
        ctx.globalAlpha = 1;
    }
  }
}
