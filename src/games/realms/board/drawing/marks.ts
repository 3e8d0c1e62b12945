// Draws what a selection can do, the guide's arrow, the warning of a wave and the keyboard's cursor.
import { between } from "../../../../sdk/board/animation/tween.ts";
import { type IsoGrid, stepped } from "../../../../sdk/board/isometric/iso-grid.ts";
import { drawArrow, drawBubble, drawCounter } from "../../../../sdk/board/isometric/markers.ts";
import { fillPolygons, tracePolygon } from "../../../../sdk/board/isometric/polygons.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { BEARINGS } from "../../rules/combat/waves.ts";
import { capitalOf } from "../../rules/holdings.ts";
import type { View } from "../../rules/types.ts";
import { unitInstance } from "../art.ts";
import { forecast, type Order, type Selection } from "../choices.ts";
import type { Pointer } from "../hints/advice.ts";
import { heightOf, surfaceOf } from "../surface.ts";

export interface Marks {
  selection: Selection | null;
  orders: Order[];
  pointer: Pointer | null;
  cursor: number | null;
}

export const NO_MARKS: Marks = { selection: null, orders: [], pointer: null, cursor: null };

const DANGER = "#c22d22";
/** A bubble's tip is this far above the ground. */
const ABOVE_HEAD = 88;

function squareOf(grid: IsoGrid, view: View, cell: number, extent: number): Point[] {
  return grid.squareOn(grid.tileOf(cell), heightOf(view, cell), extent);
}

/** Colours the marked cells. Call it before drawing what stands on them. */
export function drawMarkedCells(
  ctx: Context2D,
  grid: IsoGrid,
  view: View,
  { selection, orders, pointer }: Marks,
): void {
  const squares = (extent: number, ...types: Order["type"][]): Point[][] =>
    orders
      .filter(({ type }) => types.includes(type))
      .map(({ to }) => squareOf(grid, view, to, extent));
  fillPolygons(ctx, squares(0.88, "move"), "#ffffff55");
  fillPolygons(ctx, squares(0.84, "attack", "besiege"), "#ff7d66", 4, "#fff");
  fillPolygons(ctx, squares(1, "capture"), PALETTE.gold, 4, "#fff");
  for (const cell of [selection?.cell, pointer?.to]) {
    if (cell !== undefined)
      fillPolygons(
        ctx,
        [squareOf(grid, view, cell, view.castles[cell] ? 1 : 0.84)],
        PALETTE.flame,
        4,
        "#fff",
      );
  }
}

/** Each target shows what it would lose. The chosen one also shows what the attacker would lose. */
function drawForecasts(
  ctx: Context2D,
  grid: IsoGrid,
  view: View,
  { selection, orders }: Marks,
): void {
  const above = (cell: number): Point => {
    const { x, y } = surfaceOf(grid, view, cell);
    // Above this head, the bubble would seem to belong to a unit on the cell behind.
    const hidesAnother = cell - view.size - 1 in view.units;
    return hidesAnother ? { x: x - 50, y: y - 14 } : { x, y: y - ABOVE_HEAD };
  };
  const strikes = orders.filter(({ type }) => type === "attack" || type === "besiege");
  const chosen = strikes.find(({ to }) => to === selection?.target);
  // A garrison and its walls are two orders on one cell, and a tap takes the first.
  const shown = chosen
    ? [chosen]
    : strikes.filter((order) => strikes.find(({ to }) => to === order.to) === order);
  for (const order of shown) drawBubble(ctx, `−${forecast(view, order).dealt}`, above(order.to));
  if (!chosen) return;
  const { from, taken } = forecast(view, chosen);
  if (from !== chosen.from)
    drawArrow(ctx, surfaceOf(grid, view, chosen.from), surfaceOf(grid, view, from), "#fff");
  if (taken > 0) drawBubble(ctx, `−${taken}`, above(chosen.from), DANGER, "#fff");
}

/** Without a cell to start from, the arrow comes from above. */
function drawPointer(
  ctx: Context2D,
  grid: IsoGrid,
  view: View,
  from: number | undefined,
  to: number,
): void {
  const tip = surfaceOf(grid, view, to);
  if (from === undefined)
    drawArrow(ctx, { x: tip.x - 62, y: tip.y - 104 }, { x: tip.x - 24, y: tip.y - 44 });
  else {
    const tail = surfaceOf(grid, view, from);
    drawArrow(ctx, between(tail, tip, 0.2), between(tail, tip, to in view.units ? 0.7 : 1));
  }
}

/** Shows a monster that points at the capital from the lair or the side that the announced wave will come from. */
function drawWaveWarning(painter: SpritePainter, grid: IsoGrid, view: View): void {
  const capital = view.me ? capitalOf(view, view.me.seat) : undefined;
  const wave = view.me?.wave;
  if (!wave || capital === undefined) return;
  const [x, y] = BEARINGS[wave.direction];
  const away = (tiles: number): Point =>
    grid.pointOf(stepped(grid.tileOf(capital), { x, y }, tiles), 30);
  const { ctx } = painter;
  const lair = wave.lair === undefined ? null : grid.pointOf(grid.tileOf(wave.lair), 110);
  const centre = lair ?? away(2.5);
  drawArrow(ctx, centre, lair ? between(lair, away(0), 0.35) : away(1.7), DANGER);
  ctx.beginPath();
  ctx.arc(centre.x, centre.y, 32, 0, 2 * Math.PI);
  Object.assign(ctx, { fillStyle: "#fffaf0", strokeStyle: DANGER, lineWidth: 7 });
  ctx.fill();
  ctx.stroke();
  painter.draw(unitInstance(view, { kind: wave.monsters[0] ?? "wolf", owner: null }), {
    x: centre.x,
    y: centre.y + 14,
    size: 0.5,
  });
}

/** These marks are drawn last, so that nothing hides them. */
export function drawTopMarks(
  painter: SpritePainter,
  grid: IsoGrid,
  view: View,
  marks: Marks,
): void {
  const { ctx } = painter;
  const { orders, pointer, cursor } = marks;
  for (const { type, to } of orders)
    if (type === "move") drawCounter(ctx, surfaceOf(grid, view, to));
  drawWaveWarning(painter, grid, view);
  drawForecasts(ctx, grid, view, marks);
  if (pointer?.to !== undefined) drawPointer(ctx, grid, view, pointer.from, pointer.to);
  if (cursor === null) return;
  ctx.beginPath();
  tracePolygon(ctx, squareOf(grid, view, cursor, 0.96));
  for (const [lineWidth, strokeStyle] of [
    [9, "#fff"],
    [4.5, PALETTE.ink],
  ]) {
    Object.assign(ctx, { lineWidth, strokeStyle, lineJoin: "round" });
    ctx.stroke();
  }
}
