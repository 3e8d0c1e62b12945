// What just happened, shown as `share` runs from 0 to 1 over one step.

import {
  drawBurst,
  drawDisc,
  drawFloater,
  GOLD,
  GOOD,
  HARM,
  mix,
  speckle,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Point } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { epochKey } from "../../rules/epoch-key.ts";
import { turretStrength } from "../../rules/military/forces.ts";
import type { Event, Level, View } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { short } from "../describe.ts";
import type { Props, TextKey } from "../types.ts";
import { centreOf } from "./ground.ts";
import { armySpot, SPOTS } from "./pieces.ts";

function drawVolley(pen: Pen, from: Point, to: Point, seat: number, share: number): void {
  for (let shot = 0; shot < 4; shot++) {
    const flown = (share + shot / 4) % 1;
    const x = mix(from.x, to.x + (speckle(shot, seat) - 0.5) * 0.24, flown);
    const y = mix(from.y, to.y, flown) - Math.sin(flown * Math.PI) * 0.14;
    drawDisc(pen, x, y, 0.02, colourOf(seat), "#fff");
  }
}

function drawFight(
  pen: Pen,
  level: Level,
  view: View,
  event: Extract<Event, { type: "fought" }>,
  share: number,
): void {
  const { sector, losses, building, damage } = event;
  const { tower, armies } = at(view.sectors, sector);
  const centre = centreOf(level, sector);
  const spot = SPOTS[building ?? "tower"];
  const walls = { x: centre.x + spot.x, y: centre.y + spot.y };
  const sides = entries(armies).map(([seat]) => ({ seat, ...armySpot(level, view, sector, seat) }));
  if (tower) sides.push({ seat: tower.owner, ...walls });
  for (const [index, side] of sides.entries()) {
    const silent =
      tower && index === sides.length - 1 && turretStrength(level.figures, tower) === 0;
    const foes = sides.filter(
      ({ seat }) => at(view.seats, seat).team !== at(view.seats, side.seat).team,
    );
    for (const foe of silent ? [] : foes) drawVolley(pen, side, foe, side.seat, share);
  }
  for (const [seat, dead] of losses.entries()) {
    if (dead === 0) continue;
    const { x, y } = sides.find((side) => side.seat === seat) ?? centre;
    drawBurst(pen, x, y, 0.16, share, HARM);
    drawFloater(pen, `−${short(dead)}`, x + 0.16, y - 0.06, 0.11, share, HARM);
  }
  if (damage === 0) return;
  drawBurst(pen, walls.x, walls.y, 0.26, share, GOLD);
  drawFloater(pen, `−${short(damage)}`, walls.x, walls.y, 0.13, share, GOLD);
}

export function drawEffects(pen: Pen, { scene, level, say }: Props, share: number): void {
  for (const event of scene.events) {
    if (event.type === "fell") continue;
    const { x, y } = centreOf(level, event.sector);
    const float = (key: TextKey, colour: string): void =>
      drawFloater(pen, say(key), x, y - 0.3, 0.14, share, colour);
    switch (event.type) {
      case "fought":
        drawFight(pen, level, scene.view, event, share);
        break;
      case "invented":
        drawSprite(pen, ART.lab, x + 0.24, y - 0.1 - share * 0.1, 0.22);
        float(`invention.${event.invention}`, "#fff");
        break;
      case "advanced":
        drawBurst(pen, x, y - 0.1, 0.5, share, GOLD);
        float(epochKey(event.epoch), GOLD);
        break;
      case "founded":
      case "built":
      case "repaired":
      case "intercepted":
        drawBurst(pen, x, y - 0.1, 0.4, share, GOOD);
        break;
      case "destroyed":
        drawBurst(pen, x + SPOTS[event.building].x, y - 0.1, 0.7, share, HARM);
        break;
      case "nuked":
        pen.globalAlpha = 1 - share;
        drawDisc(pen, x, y, 0.4 + share * 1.4, "#fff4c2", HARM);
        pen.globalAlpha = 1;
    }
  }
}
