// Buildings, walkers and deposits.

import {
  drawBadge,
  drawBar,
  drawDisc,
  drawShadow,
  mix,
  speckle,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import type { Point } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../../sdk/board/stage/cells.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { walks } from "../../rules/economy/tree.ts";
import { ROCK } from "../../rules/figures.ts";
import { leftAt, resourceAt } from "../../rules/map/deposits.ts";
import type { Level, SeenUnit, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { ART, type Look, lookOf, resourceLook, sideColour } from "../art.ts";
import type { Spot } from "../intents.ts";
import { drawPeak } from "./ground.ts";

export interface Frame {
  level: Level;
  before: View;
  view: View;
  /** How far through the tick, from 0 to 1. */
  share: number;
  /** Whether the map is close enough for small things to show. */
  close: boolean;
}

/** Where everything is, part of the way through a tick. Walkers stand off centre, so that a crowd shows. */
export function spotsOf({ level, before, view, share }: Omit<Frame, "close">): Spot[] {
  return entries({ ...view.landmarks, ...view.units }).map(([id, unit]) => {
    const to = centreOf(level.size, unit.at);
    if (!walks(kindOf(level, unit))) return { id, unit, ...to };
    const from = centreOf(level.size, before.units[id]?.at ?? unit.at);
    const x = mix(from.x, to.x, share) + (speckle(id) - 0.5) * 0.44;
    return { id, unit, x, y: mix(from.y, to.y, share) + (speckle(id, 1) - 0.5) * 0.36 };
  });
}

export function drawLook(
  pen: Pen,
  { art, tint, emblem, plaque }: Look,
  { x, y }: Point,
  size: number,
): void {
  // A one-colour picture gets depth from a dark copy behind it.
  if (tint) drawSprite(pen, art, x + size * 0.025, y + size * 0.03, size * 1.04, "#3b3028");
  drawSprite(pen, art, x, y, size, tint);
  if (plaque) drawDisc(pen, x + size * 0.26, y + size * 0.24, size * 0.28, plaque, "#fff");
  if (emblem) drawSprite(pen, emblem, x + size * 0.26, y + size * 0.24, size * 0.46);
}

export function drawScenery(pen: Pen, { level, view }: Frame, cell: number): void {
  const { x, y } = centreOf(level.size, cell);
  if (level.terrain[cell] === ROCK) drawPeak(pen, level.size, cell);
  const resource = resourceAt(level, view.deposits, cell);
  if (resource === undefined) return;
  const full = leftAt(level, view.deposits, cell) / leftAt(level, {}, cell);
  const size = (0.95 + speckle(cell) * 0.2) * (0.6 + 0.4 * full);
  drawLook(pen, resourceLook(level.economy, resource).deposit, { x, y: y + 0.4 - size / 2 }, size);
}

function drawBuilding(pen: Pen, { level, before, view, share }: Frame, spot: Spot): void {
  const { id, unit, x, y } = spot;
  const kind = kindOf(level, unit);
  const fresh = unit.owner === view.me?.seat && !before.units[id];
  const size =
    (kind.behaviour === "castle" && kind.root ? 1.9 : 1.35) * (fresh ? mix(0.8, 1, share) : 1);
  pen.fillStyle = "#d8c48c";
  pen.beginPath();
  pen.ellipse(x, y + 0.3, size * 0.58, size * 0.27, 0, 0, 2 * Math.PI);
  pen.fill();
  pen.strokeStyle = sideColour(unit.owner);
  pen.lineWidth = 0.06;
  pen.stroke();
  drawLook(pen, lookOf(level.economy, kind), { x, y: y + 0.48 - size / 2 }, size);
  if (unit.owner !== null) drawBadge(pen, unit.owner, x - size * 0.42, y + 0.38, 0.16);
}

function drawWalker(pen: Pen, frame: Frame, { id, x, y }: Spot, unit: SeenUnit): void {
  const { level, before, share, close } = frame;
  const kind = kindOf(level, unit);
  const { art, mount } = lookOf(level.economy, kind);
  const from = before.units[id]?.at ?? unit.at;
  const ahead = centreOf(level.size, unit.aim ?? unit.at).x - centreOf(level.size, from).x;
  const facing = ahead < 0 ? -1 : 1;
  const beat = Math.sin(share * 2 * Math.PI);
  const top = y - (from === unit.at ? 0 : Math.abs(beat) * 0.07) - (mount ? 0.22 : 0);

  if (close) drawShadow(pen, x, y + 0.32, mount ? 0.4 : 0.26);
  if (mount) {
    pen.save();
    pen.transform(-facing, 0, 0, 1, x, top + 0.16);
    drawSprite(pen, mount, 0, 0, 0.95);
    pen.restore();
  }
  if (unit.owner !== null && close) drawBadge(pen, unit.owner, x, top + 0.08, 0.23);
  else drawDisc(pen, x, top + 0.08, close ? 0.23 : 0.36, sideColour(unit.owner));
  if (!close) return;
  drawDisc(pen, x, top - 0.25, 0.16, "#ffd0a1");
  pen.beginPath();
  pen.arc(x, top - 0.27, 0.18, Math.PI, 0);
  const armed = kind.behaviour === "soldier";
  if (!armed) pen.rect(x - 0.26, top - 0.3, 0.52, 0.06);
  pen.fillStyle = armed ? (unit.owner === null ? "#8c1c13" : "#6f7b91") : "#d99a2b";
  pen.fill();

  pen.save();
  pen.transform(-facing, 0, 0, 1, x + facing * 0.2, top + 0.1);
  if (unit.aim !== null) pen.rotate(beat * -0.7);
  drawSprite(pen, art, -0.14, -0.14, 0.48);
  pen.restore();
}

export function drawPiece(pen: Pen, frame: Frame, spot: Spot): void {
  const { unit, x, y } = spot;
  const kind = kindOf(frame.level, unit);
  if ("hp" in unit && walks(kind)) drawWalker(pen, frame, spot, unit);
  else drawBuilding(pen, frame, spot);
  if (!("hp" in unit)) return;
  if (unit.hp < kind.hp) drawBar(pen, x, y - 0.6, walks(kind) ? 0.55 : 1, unit.hp / kind.hp);
  const jobless = unit.orders?.length === 0 && kind.harvests.length > 0;
  if (frame.close && (jobless || unit.hungry)) drawSprite(pen, ART.zzz, x - 0.26, y - 0.52, 0.3);
}
