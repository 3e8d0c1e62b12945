// Draws the selection, orders, building sites, attacks and harvested amounts.

import { lerp } from "../../../../sdk/board/animation/tween.ts";
import {
  DARK,
  drawBar,
  drawBurst,
  drawDisc,
  drawFloatingText,
  GOLD,
  RED,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { column, row } from "../../../../sdk/game/grid.ts";
import type { Event, Level, Order, SeenUnit } from "../../rules/types.ts";
import { kindOf, productions, recipeOf } from "../../rules/units.ts";
import { appearanceOf, resourceAppearance } from "../art.ts";
import type { DrawnUnit } from "../orders.ts";
import { drawAppearance, type Frame } from "./pieces.ts";

const ORDER_COLOURS = {
  stop: "#fff",
  move: "#fff",
  harvest: GOLD,
  attack: RED,
  produce: "#8fd8ff",
};

export function drawRing(ctx: Context2D, { x, y }: Point, radius: number, colour: string): void {
  ctx.beginPath();
  ctx.ellipse(x, y + 0.28, radius, radius * 0.55, 0, 0, 2 * Math.PI);
  ctx.strokeStyle = colour;
  ctx.lineWidth = 0.08;
  ctx.stroke();
}

export function drawBox(ctx: Context2D, from: Point, to: Point, colour = "#ffffff"): void {
  ctx.beginPath();
  ctx.rect(from.x, from.y, to.x - from.x, to.y - from.y);
  ctx.fillStyle = `${colour}20`;
  ctx.fill();
  ctx.strokeStyle = colour;
  ctx.lineWidth = 0.05;
  ctx.stroke();
}

/** Draws a square that extends `reach` cells around a cell. */
export function drawSquare(
  ctx: Context2D,
  size: number,
  cell: number,
  reach: number,
  colour?: string,
): void {
  const { x, y } = centreOf(size, cell);
  const half = reach + 0.5;
  drawBox(ctx, { x: x - half, y: y - half }, { x: x + half, y: y + half }, colour);
}

function targetOf(order: Order): number | null {
  if (order.type === "stop") return null;
  return order.type === "move" ? order.to : order.at;
}

/**
 * Draws a ring under a selected unit, and a line through the targets of its orders to its rally
 * point.
 */
export function drawSelected(ctx: Context2D, level: Level, drawn: DrawnUnit, unit: SeenUnit): void {
  const kind = kindOf(level, unit);
  if (kind.collects) drawSquare(ctx, level.size, unit.at, level.figures.collectorReach, GOLD);
  drawRing(
    ctx,
    drawn,
    kind.behaviour === "worker" || kind.behaviour === "soldier" ? 0.42 : 1.2,
    "#fff",
  );
  let from: Point = drawn;
  const rallyOrders: Order[] = unit.rally === undefined ? [] : [{ type: "move", to: unit.rally }];
  for (const order of [...(unit.orders ?? []), ...rallyOrders]) {
    const target = targetOf(order);
    if (target === null) continue;
    const to = centreOf(level.size, target);
    drawRing(ctx, to, 0.5, ORDER_COLOURS[order.type]);
    ctx.lineWidth = 0.04;
    ctx.beginPath();
    ctx.moveTo(from.x, from.y + 0.28);
    ctx.lineTo(to.x, to.y + 0.28);
    ctx.stroke();
    from = to;
  }
}

export function drawFreeSites(ctx: Context2D, size: number, cells: number[]): void {
  ctx.fillStyle = "#ffffff59";
  for (const cell of cells)
    ctx.fillRect(column(size, cell) + 0.08, row(size, cell) + 0.08, 0.84, 0.84);
}

export function drawGhost(
  ctx: Context2D,
  level: Level,
  kind: number,
  cell: number,
  done: number,
): void {
  const { x, y } = centreOf(level.size, cell);
  ctx.globalAlpha = lerp(0.45, 0.95, done);
  drawAppearance(
    ctx,
    appearanceOf(level.economy, kindOf(level, { kind })),
    { x, y: y - 0.1 },
    lerp(1, 1.3, done),
  );
  ctx.globalAlpha = 1;
}

/** Returns a unit's progress with one of its orders, from 0 to 1. */
export function progressOf(level: Level, unit: SeenUnit, order: Order): number {
  if (order.type !== "produce" || order !== unit.orders?.[0]) return 0;
  return Math.min(1, (unit.work ?? 0) / (recipeOf(level, unit, order.kind)?.ticks ?? 1));
}

/**
 * Draws the buildings that a unit will build as translucent pictures, and a progress bar for its
 * current order.
 */
export function drawProduction(ctx: Context2D, level: Level, unit: SeenUnit): void {
  for (const order of productions(unit)) {
    const done = progressOf(level, unit, order);
    const { x, y } = centreOf(level.size, order.at ?? unit.at);
    if (order.at !== null) drawGhost(ctx, level, order.kind, order.at, done);
    if (order === unit.orders?.[0]) drawBar(ctx, x, y + 0.66, 0.9, done, ORDER_COLOURS.produce);
  }
}

/** Draws a unit's arrow or hit, or the amount that it has just harvested. */
export function drawActivity(
  ctx: Context2D,
  { level, before, fraction }: Frame,
  drawn: DrawnUnit,
  unit: SeenUnit,
): void {
  const { aim, doing, load } = unit;
  if (aim === null || fraction >= 1) return;
  const to = centreOf(level.size, aim);
  const resource = level.deposits[aim];
  if (load && resource !== undefined) {
    drawFloatingText(ctx, `+${load}`, drawn.x - 0.15, drawn.y - 0.6, 0.34, fraction, "#fff");
    const { icon } = resourceAppearance(level.economy, resource);
    if (fraction < 0.8)
      drawPicture(ctx, icon, drawn.x + 0.32, drawn.y - 0.6 - 0.48 * fraction, 0.34);
  }
  if (doing !== "fight") return;
  if (fraction > 0.6) drawBurst(ctx, to.x, to.y, 0.3, (fraction - 0.6) / 0.4, GOLD);
  else if (kindOf(level, unit).range > 1 && before.units[drawn.id]) {
    for (const lag of [0, 0.04, 0.08]) {
      const flown = Math.max(0, fraction / 0.6 - lag);
      const height = Math.sin(flown * Math.PI) * 0.6;
      drawDisc(
        ctx,
        lerp(drawn.x, to.x, flown),
        lerp(drawn.y, to.y, flown) - height,
        0.07 - lag / 2,
        DARK,
      );
    }
  }
}

export function drawEvents(ctx: Context2D, { level, fraction }: Frame, events: Event[]): void {
  for (const event of fraction < 1 ? events : []) {
    if (event.type !== "made" && event.type !== "destroyed") continue;
    const { x, y } = centreOf(level.size, event.at);
    drawBurst(ctx, x, y, 0.9, fraction, event.type === "made" ? "#fff" : RED);
  }
}
