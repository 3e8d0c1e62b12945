// Draws what helps a pupil to follow a program: the numbers of the cells, the path so far and answers.
import { drawPlaced, type Layer, oval } from "../../../../sdk/board/drawing/layers.ts";
import { drawText } from "../../../../sdk/board/isometric/markers.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { teamOf } from "../../../../sdk/board/teams.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { HERE } from "../../rules/figures.ts";
import { isSprint, reachable } from "../../rules/moves.ts";
import { CELL } from "../arena/layout.ts";
import type { PuzzleGrid } from "./grid.ts";

/** This is the width of a cell in pixels. */
const NARROWEST_WITH_SPRINTS = 28;

const ANSWERS: Record<"yes" | "no", Layer[]> = {
  yes: [
    [oval(0, 0, 15), "#17733a", "#fff", 5],
    ["M-7 1L-2 6L7-5", "none", "#fff", 4],
  ],
  no: [
    [oval(0, 0, 15), "#b3261e", "#fff", 5],
    ["M-6-6L6 6M6-6L-6 6", "none", "#fff", 4],
  ],
};

export function traceCell(ctx: Context2D, { x, y }: Point, inset: number): void {
  const [width, height] = [CELL.width - 2 * inset, CELL.height - 2 * inset];
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - height / 2, width, height, 14);
}

/** Numbers each cell that the beast can move to. Where cells are small, those of sprints are left out. */
export function drawNumbers(
  ctx: Context2D,
  grid: PuzzleGrid,
  from: number,
  walls: readonly number[],
  pixel: number,
): void {
  const size = Math.max(23, 11 * pixel);
  for (const index of reachable(Number(CELL.width / pixel < NARROWEST_WITH_SPRINTS))) {
    const cell = grid.cellSeen(from, index);
    if (cell === null || index === HERE || walls.includes(cell)) continue;
    const { x, y } = grid.centreOf(cell);
    const place = { x: x - CELL.width / 2 + 0.95 * size, y: y - CELL.height / 2 + 0.72 * size };
    ctx.beginPath();
    ctx.roundRect(place.x - 0.8 * size, place.y - 0.58 * size, 1.6 * size, 1.16 * size, 0.4 * size);
    ctx.fillStyle = isSprint(index) ? "#fffaf073" : "#fffaf0";
    ctx.fill();
    drawText(ctx, String(index), place, size, PALETTE.ink);
  }
}

export function drawPath(ctx: Context2D, points: Point[]): void {
  ctx.save();
  ctx.beginPath();
  for (const [index, { x, y }] of points.entries()) {
    const before = points[index - 1];
    // A move over the edge of a world that wraps leaves a gap.
    if (before && Math.hypot(x - before.x, y - before.y) < 3 * CELL.width) ctx.lineTo(x, y);
    else ctx.moveTo(x, y);
  }
  ctx.setLineDash([0, 20]);
  Object.assign(ctx, { strokeStyle: teamOf(0).bright, lineWidth: 10, lineCap: "round" });
  ctx.stroke();
  ctx.restore();
}

export function drawAnswer(ctx: Context2D, centre: Point, answer: boolean, pixel: number): void {
  traceCell(ctx, centre, 3);
  Object.assign(ctx, { strokeStyle: "#fff", lineWidth: 7, fillStyle: "#ffffff40" });
  ctx.fill();
  ctx.stroke();
  const corner = { x: centre.x + CELL.width / 2 - 14, y: centre.y - CELL.height / 2 + 10 };
  drawPlaced(ctx, ANSWERS[answer ? "yes" : "no"], corner, Math.max(1.2, 0.65 * pixel));
}
