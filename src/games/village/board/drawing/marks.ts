// Draws the selection, orders, free sites and bars. All sizes are in world units.
import { HALF_HEIGHT, HALF_WIDTH, type IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { fillPolygons } from "../../../../sdk/board/isometric/polygons.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import type { Order, SeenUnit } from "../../rules/types.ts";
import { pointOfCell } from "./places.ts";

const ORDER_COLOURS = {
  stop: "#fff",
  move: "#fff",
  harvest: PALETTE.gold,
  attack: "#ff4f40",
  produce: "#fff",
};

/** Draws rings on the ground. */
export function drawRings(
  ctx: Context2D,
  centres: Point[],
  radius: number,
  fillStyle: string,
  strokeStyle = "#fff",
): void {
  Object.assign(ctx, { fillStyle, strokeStyle, lineWidth: 5 });
  for (const { x, y } of centres) {
    ctx.beginPath();
    ctx.ellipse(x, y, radius, radius * 0.6, 0, 0, 2 * Math.PI);
    ctx.fill();
    ctx.stroke();
  }
}

/** Outlines the square that extends `reach` cells around a cell. */
export function drawSquare(
  ctx: Context2D,
  grid: IsoGrid,
  cell: number,
  reach: number,
  colour: string,
): void {
  ctx.beginPath();
  for (const { x, y } of grid.squareOn(grid.tileOf(cell), 0, 2 * reach + 1)) ctx.lineTo(x, y);
  ctx.closePath();
  Object.assign(ctx, { strokeStyle: colour, lineWidth: 7, lineJoin: "round" });
  ctx.stroke();
}

export function drawFreeSites(ctx: Context2D, grid: IsoGrid, cells: number[]): void {
  for (const cell of cells)
    fillPolygons(ctx, [grid.squareOn(grid.tileOf(cell), 0, 0.8)], "#ffffff59");
}

export function drawBox(ctx: Context2D, from: Point, to: Point): void {
  Object.assign(ctx, { fillStyle: "#ffffff30", strokeStyle: "#fff", lineWidth: 5 });
  ctx.beginPath();
  ctx.rect(from.x, from.y, to.x - from.x, to.y - from.y);
  ctx.fill();
  ctx.stroke();
}

function targetOf(order: Order): number | null {
  if (order.type === "stop") return null;
  return order.type === "move" ? order.to : order.at;
}

/** Draws a dotted line through the targets of a unit's orders, and on to its rally point. */
export function drawOrders(
  ctx: Context2D,
  grid: IsoGrid,
  start: Point,
  { orders = [], rally }: SeenUnit,
): void {
  const rallying: Order[] = rally === undefined ? [] : [{ type: "move", to: rally }];
  let from = start;
  for (const order of [...orders, ...rallying]) {
    const target = targetOf(order);
    if (target === null) continue;
    const to = pointOfCell(grid, target);
    drawRings(ctx, [to], HALF_HEIGHT, "#ffffff30", ORDER_COLOURS[order.type]);
    ctx.setLineDash([12, 16]);
    ctx.beginPath();
    ctx.moveTo(from.x, from.y);
    ctx.lineTo(to.x, to.y);
    ctx.stroke();
    ctx.setLineDash([]);
    from = to;
  }
}

/** Draws a bar that is centred on a point. Without a colour, it turns from green to red as it empties. */
export function drawBar(
  ctx: Context2D,
  { x, y }: Point,
  isWide: boolean,
  share: number,
  colour?: string,
): void {
  const [width, height] = isWide ? [1.6 * HALF_WIDTH, 12] : [44, 7];
  ctx.fillStyle = PALETTE.ink;
  ctx.fillRect(x - width / 2 - 3, y - height / 2 - 3, width + 6, height + 6);
  ctx.fillStyle = colour ?? (share > 0.6 ? "#7be06b" : share > 0.3 ? PALETTE.gold : "#ff5a4d");
  ctx.fillRect(x - width / 2, y - height / 2, width * Math.min(1, share), height);
}
