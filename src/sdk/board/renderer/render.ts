// Renders a mesh into pixels. The renderer uses no canvas, so it runs in a worker and in the build.
import { type Mesh, rgbOf } from "../solids/model.ts";
import { PALETTE } from "../solids/palette.ts";
import { polygon, type Vector } from "../solids/vector.ts";
import type { Bounds } from "./depth-map.ts";
import { facesOf } from "./faces.ts";
import { groundShadowOf } from "./ground-shadow.ts";
import { type Image, shade } from "./shading.ts";
import { type Silhouette, silhouetteOf } from "./silhouette.ts";

export interface Rendering extends Image {
  silhouette: Silhouette;
}

const SHADOW: Vector = [31, 47, 85];
const INK = rgbOf(PALETTE.ink);
/** This width is in a model's units. */
const OUTLINE = 1.4;

function union(a: Bounds, b: Bounds): Bounds {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const width = Math.max(a.left + a.width, b.left + b.width) - left;
  return { left, top, width, height: Math.max(a.top + a.height, b.top + b.height) - top };
}

/** Lays a colour over the pixel that starts at `index`. */
function blend(
  pixels: Uint8ClampedArray,
  index: number,
  red: number,
  green: number,
  blue: number,
  opacity: number,
): void {
  if (opacity === 0) return;
  const below = ((pixels[index + 3] ?? 0) / 255) * (1 - opacity);
  const total = opacity + below;
  pixels[index] = (red * opacity + (pixels[index] ?? 0) * below) / total;
  pixels[index + 1] = (green * opacity + (pixels[index + 1] ?? 0) * below) / total;
  pixels[index + 2] = (blue * opacity + (pixels[index + 2] ?? 0) * below) / total;
  pixels[index + 3] = total * 255;
}

/** Calls `visit` for each pixel of `source` that is not clear, with its index there and in `target`. */
function eachPixel(source: Image, target: Image, visit: (from: number, to: number) => void): void {
  for (let row = 0, from = 0; row < source.height; row++) {
    let to = 4 * ((row + source.top - target.top) * target.width + source.left - target.left);
    for (let column = 0; column < source.width; column++, from += 4, to += 4)
      if (source.pixels[from + 3]) visit(from, to);
  }
}

/** The outline is the body in ink, shifted in eight directions. */
function drawOutline(image: Image, body: Image, thickness: number): void {
  const coverage = new Uint8Array(image.width * image.height);
  for (const [dx, dy] of polygon(8, thickness)) {
    const shift = Math.round(dy) * image.width + Math.round(dx);
    eachPixel(body, image, (from, to) => {
      const pixel = to / 4 + shift;
      coverage[pixel] = Math.max(coverage[pixel] ?? 0, body.pixels[from + 3] ?? 0);
    });
  }
  for (let pixel = 0; pixel < coverage.length; pixel++)
    blend(image.pixels, 4 * pixel, INK[0], INK[1], INK[2], (coverage[pixel] ?? 0) / 255);
}

/** `scale` is in pixels per unit. */
export function render({ style, solids }: Mesh, scale: number): Rendering {
  const faces = solids.flatMap(facesOf);
  const body = shade(faces, scale);
  const shadow = style.shadow ? groundShadowOf(faces, style.outline, scale) : null;
  const edge = style.outline ? Math.ceil(OUTLINE * scale) : 0;
  const outlined = {
    left: body.left - edge,
    top: body.top - edge,
    width: body.width + 2 * edge,
    height: body.height + 2 * edge,
  };
  const bounds = union(outlined, shadow ?? outlined);
  const pixels = new Uint8ClampedArray(4 * bounds.width * bounds.height);
  const image = { ...bounds, pixels };

  if (shadow) {
    for (let y = shadow.top; y < shadow.top + shadow.height; y++) {
      for (let x = shadow.left; x < shadow.left + shadow.width; x++) {
        const index = 4 * ((y - bounds.top) * bounds.width + x - bounds.left);
        blend(pixels, index, SHADOW[0], SHADOW[1], SHADOW[2], shadow.at(x, y));
      }
    }
  }
  if (edge > 0) drawOutline(image, body, edge);
  const colours = body.pixels;
  eachPixel(body, image, (from, to) =>
    blend(
      pixels,
      to,
      colours[from] ?? 0,
      colours[from + 1] ?? 0,
      colours[from + 2] ?? 0,
      (colours[from + 3] ?? 0) / 255,
    ),
  );
  return { ...image, silhouette: silhouetteOf(body, scale) };
}
