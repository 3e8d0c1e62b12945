// Draws buildings, walking units and deposits.

import { lerp } from "../../../../sdk/board/animation/tween.ts";
import { drawBadge, drawBar, drawDisc, drawShadow } from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { walks } from "../../rules/economy/tree.ts";
import { ROCK } from "../../rules/figures.ts";
import { leftAt, resourceAt } from "../../rules/map/deposits.ts";
import type { Level, SeenUnit, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { type Appearance, ART, appearanceOf, resourceAppearance, sideColour } from "../art.ts";
import type { DrawnUnit } from "../orders.ts";
import { drawPeak } from "./ground.ts";

export interface Frame {
  level: Level;
  before: View;
  view: View;
  /** This runs from 0 to 1 during the tick. */
  fraction: number;
  /** This is true if the zoom is high enough to show details. */
  close: boolean;
}

/**
 * Returns each unit's position partway through a tick. Walking units stand off centre, so that
 * several in one cell are visible.
 */
export function drawnUnitsOf({ level, before, view, fraction }: Omit<Frame, "close">): DrawnUnit[] {
  return entries({ ...view.landmarks, ...view.units }).map(([id, unit]) => {
    const to = centreOf(level.size, unit.at);
    if (!walks(kindOf(level, unit))) return { id, unit, ...to };
    const from = centreOf(level.size, before.units[id]?.at ?? unit.at);
    const x = lerp(from.x, to.x, fraction) + (noiseAt(id) - 0.5) * 0.44;
    return { id, unit, x, y: lerp(from.y, to.y, fraction) + (noiseAt(id, 1) - 0.5) * 0.36 };
  });
}

export function drawAppearance(
  ctx: Context2D,
  { art, tint, emblem, emblemBackground }: Appearance,
  { x, y }: Point,
  size: number,
): void {
  // A one-colour picture gets depth from a dark copy behind it.
  if (tint) drawPicture(ctx, art, x + size * 0.025, y + size * 0.03, size * 1.04, "#3b3028");
  drawPicture(ctx, art, x, y, size, tint);
  if (emblemBackground)
    drawDisc(ctx, x + size * 0.26, y + size * 0.24, size * 0.28, emblemBackground, "#fff");
  if (emblem) drawPicture(ctx, emblem, x + size * 0.26, y + size * 0.24, size * 0.46);
}

export function drawScenery(ctx: Context2D, { level, view }: Frame, cell: number): void {
  const { x, y } = centreOf(level.size, cell);
  if (level.terrain[cell] === ROCK) drawPeak(ctx, level.size, cell);
  const resource = resourceAt(level, view.deposits, cell);
  if (resource === undefined) return;
  const full = leftAt(level, view.deposits, cell) / leftAt(level, {}, cell);
  const size = (0.95 + noiseAt(cell) * 0.2) * (0.6 + 0.4 * full);
  drawAppearance(
    ctx,
    resourceAppearance(level.economy, resource).deposit,
    { x, y: y + 0.4 - size / 2 },
    size,
  );
}

function drawBuilding(
  ctx: Context2D,
  { level, before, view, fraction }: Frame,
  drawn: DrawnUnit,
): void {
  const { id, unit, x, y } = drawn;
  const kind = kindOf(level, unit);
  const fresh = unit.owner === view.me?.seat && !before.units[id];
  const size =
    (kind.behaviour === "castle" && kind.root ? 1.9 : 1.35) * (fresh ? lerp(0.8, 1, fraction) : 1);
  ctx.fillStyle = "#d8c48c";
  ctx.beginPath();
  ctx.ellipse(x, y + 0.3, size * 0.58, size * 0.27, 0, 0, 2 * Math.PI);
  ctx.fill();
  ctx.strokeStyle = sideColour(unit.owner);
  ctx.lineWidth = 0.06;
  ctx.stroke();
  drawAppearance(ctx, appearanceOf(level.economy, kind), { x, y: y + 0.48 - size / 2 }, size);
  if (unit.owner !== null) drawBadge(ctx, unit.owner, x - size * 0.42, y + 0.38, 0.16);
}

function drawWalker(ctx: Context2D, frame: Frame, { id, x, y }: DrawnUnit, unit: SeenUnit): void {
  const { level, before, fraction, close } = frame;
  const kind = kindOf(level, unit);
  const { art, mount } = appearanceOf(level.economy, kind);
  const from = before.units[id]?.at ?? unit.at;
  const ahead = centreOf(level.size, unit.aim ?? unit.at).x - centreOf(level.size, from).x;
  const facing = ahead < 0 ? -1 : 1;
  const swing = Math.sin(fraction * 2 * Math.PI);
  const top = y - (from === unit.at ? 0 : Math.abs(swing) * 0.07) - (mount ? 0.22 : 0);

  if (close) drawShadow(ctx, x, y + 0.32, mount ? 0.4 : 0.26);
  if (mount) {
    ctx.save();
    ctx.transform(-facing, 0, 0, 1, x, top + 0.16);
    drawPicture(ctx, mount, 0, 0, 0.95);
    ctx.restore();
  }
  if (unit.owner !== null && close) drawBadge(ctx, unit.owner, x, top + 0.08, 0.23);
  else drawDisc(ctx, x, top + 0.08, close ? 0.23 : 0.36, sideColour(unit.owner));
  if (!close) return;
  drawDisc(ctx, x, top - 0.25, 0.16, "#ffd0a1");
  ctx.beginPath();
  ctx.arc(x, top - 0.27, 0.18, Math.PI, 0);
  const armed = kind.behaviour === "soldier";
  if (!armed) ctx.rect(x - 0.26, top - 0.3, 0.52, 0.06);
  ctx.fillStyle = armed ? (unit.owner === null ? "#8c1c13" : "#6f7b91") : "#d99a2b";
  ctx.fill();

  ctx.save();
  ctx.transform(-facing, 0, 0, 1, x + facing * 0.2, top + 0.1);
  if (unit.aim !== null) ctx.rotate(swing * -0.7);
  drawPicture(ctx, art, -0.14, -0.14, 0.48);
  ctx.restore();
}

export function drawPiece(ctx: Context2D, frame: Frame, drawn: DrawnUnit): void {
  const { unit, x, y } = drawn;
  const kind = kindOf(frame.level, unit);
  if ("hp" in unit && walks(kind)) drawWalker(ctx, frame, drawn, unit);
  else drawBuilding(ctx, frame, drawn);
  if (!("hp" in unit)) return;
  if (unit.hp < kind.hp) drawBar(ctx, x, y - 0.6, walks(kind) ? 0.55 : 1, unit.hp / kind.hp);
  const jobless = unit.orders?.length === 0 && kind.harvests.length > 0;
  if (frame.close && (jobless || unit.hungry)) drawPicture(ctx, ART.zzz, x - 0.26, y - 0.52, 0.3);
}
