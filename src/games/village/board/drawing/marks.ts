// What is drawn about the pieces: selection, orders, building sites, blows and gains.

import {
  drawBar,
  drawBurst,
  drawDisc,
  drawFloater,
  GOLD,
  HARM,
  INK,
  mix,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import type { Point } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../../sdk/board/stage/cells.ts";
import { column, row } from "../../../../sdk/game/grid.ts";
import type { Event, Level, Order, SeenUnit } from "../../rules/types.ts";
import { kindOf, productions, recipeOf } from "../../rules/units.ts";
import { lookOf, resourceLook } from "../art.ts";
import type { Spot } from "../intents.ts";
import { drawLook, type Frame } from "./pieces.ts";

const ORDER_COLOURS = {
  stop: "#fff",
  move: "#fff",
  harvest: GOLD,
  attack: HARM,
  produce: "#8fd8ff",
};

export function drawRing(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.ellipse(x, y + 0.28, radius, radius * 0.55, 0, 0, 2 * Math.PI);
  pen.strokeStyle = colour;
  pen.lineWidth = 0.08;
  pen.stroke();
}

export function drawBox(pen: Pen, from: Point, to: Point, colour = "#ffffff"): void {
  pen.beginPath();
  pen.rect(from.x, from.y, to.x - from.x, to.y - from.y);
  pen.fillStyle = `${colour}20`;
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineWidth = 0.05;
  pen.stroke();
}

/** A square of `reach` cells about a cell. */
export function drawSquare(
  pen: Pen,
  size: number,
  cell: number,
  reach: number,
  colour?: string,
): void {
  const { x, y } = centreOf(size, cell);
  const half = reach + 0.5;
  drawBox(pen, { x: x - half, y: y - half }, { x: x + half, y: y + half }, colour);
}

function goalOf(order: Order): number | null {
  if (order.type === "stop") return null;
  return order.type === "move" ? order.to : order.at;
}

/** A ring under a chosen unit, and a line through its orders to its rally point. */
export function drawChosen(pen: Pen, level: Level, spot: Spot, unit: SeenUnit): void {
  const kind = kindOf(level, unit);
  if (kind.collects) drawSquare(pen, level.size, unit.at, level.figures.collectorReach, GOLD);
  drawRing(
    pen,
    spot,
    kind.behaviour === "worker" || kind.behaviour === "soldier" ? 0.42 : 1.2,
    "#fff",
  );
  let from: Point = spot;
  const onward: Order[] = unit.rally === undefined ? [] : [{ type: "move", to: unit.rally }];
  for (const order of [...(unit.orders ?? []), ...onward]) {
    const goal = goalOf(order);
    if (goal === null) continue;
    const to = centreOf(level.size, goal);
    drawRing(pen, to, 0.5, ORDER_COLOURS[order.type]);
    pen.lineWidth = 0.04;
    pen.beginPath();
    pen.moveTo(from.x, from.y + 0.28);
    pen.lineTo(to.x, to.y + 0.28);
    pen.stroke();
    from = to;
  }
}

export function drawFreeSites(pen: Pen, size: number, cells: number[]): void {
  pen.fillStyle = "#ffffff59";
  for (const cell of cells)
    pen.fillRect(column(size, cell) + 0.08, row(size, cell) + 0.08, 0.84, 0.84);
}

export function drawGhost(pen: Pen, level: Level, kind: number, cell: number, done: number): void {
  const { x, y } = centreOf(level.size, cell);
  pen.globalAlpha = mix(0.45, 0.95, done);
  drawLook(
    pen,
    lookOf(level.economy, kindOf(level, { kind })),
    { x, y: y - 0.1 },
    mix(1, 1.3, done),
  );
  pen.globalAlpha = 1;
}

/** From 0 to 1: how far a unit is with one of its orders. */
export function doneOf(level: Level, unit: SeenUnit, order: Order): number {
  if (order.type !== "produce" || order !== unit.orders?.[0]) return 0;
  return Math.min(1, (unit.work ?? 0) / (recipeOf(level, unit, order.kind)?.ticks ?? 1));
}

/** What a unit has on order: sites as ghosts, and a bar for what is under way. */
export function drawWorks(pen: Pen, level: Level, unit: SeenUnit): void {
  for (const order of productions(unit)) {
    const done = doneOf(level, unit, order);
    const { x, y } = centreOf(level.size, order.at ?? unit.at);
    if (order.at !== null) drawGhost(pen, level, order.kind, order.at, done);
    if (order === unit.orders?.[0]) drawBar(pen, x, y + 0.66, 0.9, done, ORDER_COLOURS.produce);
  }
}

/** An arrow or a blow on its way, or a load just harvested. */
export function drawDeeds(
  pen: Pen,
  { level, before, share }: Frame,
  spot: Spot,
  unit: SeenUnit,
): void {
  const { aim, doing, load } = unit;
  if (aim === null || share >= 1) return;
  const to = centreOf(level.size, aim);
  const resource = level.deposits[aim];
  if (load && resource !== undefined) {
    drawFloater(pen, `+${load}`, spot.x - 0.15, spot.y - 0.6, 0.34, share, "#fff");
    const { icon } = resourceLook(level.economy, resource);
    if (share < 0.8) drawSprite(pen, icon, spot.x + 0.32, spot.y - 0.6 - 0.48 * share, 0.34);
  }
  if (doing !== "fight") return;
  if (share > 0.6) drawBurst(pen, to.x, to.y, 0.3, (share - 0.6) / 0.4, GOLD);
  else if (kindOf(level, unit).range > 1 && before.units[spot.id]) {
    for (const lag of [0, 0.04, 0.08]) {
      const flown = Math.max(0, share / 0.6 - lag);
      const height = Math.sin(flown * Math.PI) * 0.6;
      drawDisc(
        pen,
        mix(spot.x, to.x, flown),
        mix(spot.y, to.y, flown) - height,
        0.07 - lag / 2,
        INK,
      );
    }
  }
}

export function drawEvents(pen: Pen, { level, share }: Frame, events: Event[]): void {
  for (const event of share < 1 ? events : []) {
    if (event.type !== "made" && event.type !== "destroyed") continue;
    const { x, y } = centreOf(level.size, event.at);
    drawBurst(pen, x, y, 0.9, share, event.type === "made" ? "#fff" : HARM);
  }
}
