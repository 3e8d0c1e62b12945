// A flat picture is a list of layers. The same list can be drawn on a canvas and shown in a control.
import type { Context2D } from "../viewport/canvas.ts";

/** A layer has an SVG path and its fill, and may have the colour and the width of a stroke under it. */
export type Layer = readonly [path: string, fill: string, stroke?: string, width?: number];

const parsed = new Map<string, Path2D>();

/** The parsed path is kept, so the text must not change from frame to frame. */
function pathOf(text: string): Path2D {
  const path = parsed.get(text) ?? new Path2D(text);
  parsed.set(text, path);
  return path;
}

export function drawLayers(ctx: Context2D, layers: readonly Layer[]): void {
  ctx.lineCap = ctx.lineJoin = "round";
  for (const [path, fill, stroke, width = 1] of layers) {
    if (stroke) {
      ctx.strokeStyle = stroke;
      ctx.lineWidth = width;
      ctx.stroke(pathOf(path));
    }
    if (fill === "none") continue;
    ctx.fillStyle = fill;
    ctx.fill(pathOf(path));
  }
}

/** Draws a picture with its origin at x, y. It is turned clockwise by `turn` radians. */
export function drawPlaced(
  ctx: Context2D,
  layers: readonly Layer[],
  { x, y }: { x: number; y: number },
  size: number,
  turn = 0,
): void {
  ctx.save();
  ctx.transform(size, 0, 0, size, x, y);
  ctx.rotate(turn);
  drawLayers(ctx, layers);
  ctx.restore();
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}
