// Paints what a match does to the ground.
import { noiseAt } from "../../solids/vector.ts";
import type { Area, Point } from "../../viewport/camera.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import { fillShape, ring, trace } from "../shapes.ts";

/** A mark covers what is within `radius` of a point, or of the line from there to `to`. */
export interface Mark extends Point {
  kind: "crater" | "tunnel" | "girder";
  radius: number;
  to?: Point;
}

/** The ground is scorched this far around a hole. */
const SCORCH = 8;

export function areaOf(mark: Mark): Area {
  const { x, y, to = mark } = mark;
  const reach = 1.1 * (mark.radius + SCORCH) + 1;
  return {
    left: Math.min(x, to.x) - reach,
    top: Math.min(y, to.y) - reach,
    right: Math.max(x, to.x) + reach,
    bottom: Math.max(y, to.y) + reach,
  };
}

function cover(ctx: Context2D, mark: Mark, grow: number, colour: string): void {
  const radius = mark.radius + grow;
  if (mark.to) {
    Object.assign(ctx, { strokeStyle: colour, lineWidth: 2 * radius, lineCap: "round" });
    ctx.beginPath();
    trace(ctx, [mark, mark.to]);
    ctx.stroke();
    return;
  }
  // The edge of a crater is a little uneven, but stays within a cell of the true circle.
  const uneven = (corner: number): number => radius + (0.6 + grow / 4) * noiseAt(corner, mark.x);
  fillShape(ctx, ring(mark, 18, uneven, mark.y), colour);
}

/** A girder is a match. */
export function drawGirder(ctx: Context2D, mark: Mark): void {
  cover(ctx, mark, 0.6, "#87553a");
  cover(ctx, mark, -0.7, "#f9d596");
  cover(ctx, mark, -2.8, "#ffedb0");
  const head = { ...mark, ...mark.to, to: undefined };
  cover(ctx, head, 1.2, "#b82a30");
  cover(ctx, head, 0, "#ff4f40");
}

export function paintMark(ctx: Context2D, mark: Mark): void {
  if (mark.kind === "girder") {
    drawGirder(ctx, mark);
    return;
  }
  ctx.globalCompositeOperation = "source-atop";
  cover(ctx, mark, Math.min(SCORCH, mark.radius / 3), "#6b3f3540");
  cover(ctx, mark, Math.min(2.6, mark.radius / 6), "#5d3d40");
  ctx.globalCompositeOperation = "destination-out";
  cover(ctx, mark, 0, "#000");
  ctx.globalCompositeOperation = "source-over";
}
