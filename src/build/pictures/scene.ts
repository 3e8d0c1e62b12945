// Draws a cover's land and pieces into one picture, with the boards' renderer.
import sharp, { type Sharp } from "sharp";
import type { Cover, Piece } from "../../sdk/board/cover.ts";
import { render } from "../../sdk/board/renderer/render.ts";
import { FLAT, type Mesh, meshOf } from "../../sdk/board/solids/model.ts";
import { project, TILE } from "../../sdk/board/solids/projection.ts";

/** A layer is a mesh and its place in the picture, in a model's units. */
export interface Layer {
  mesh: Mesh;
  x: number;
  y: number;
  size: number;
}

export function layerOf({ model, at, lift = 0, size = 1, seat, facing }: Piece): Layer {
  const [x, y] = project([at[0] * TILE, at[1] * TILE, lift]);
  return { mesh: meshOf(model, seat ?? 0, facing), x, y, size };
}

/** Lists a cover's layers from back to front. */
export function layersOf({ land, pieces }: Cover): Layer[] {
  const ground: Piece = { model: { name: "land", style: FLAT, parts: () => land }, at: [0, 0] };
  const nearness = ({ at: [x, y] }: Piece): number => x + y;
  return [ground, ...[...pieces].sort((a, b) => nearness(a) - nearness(b))].map(layerOf);
}

/** Returns a picture that is just large enough for the layers. `scale` is in pixels per unit. */
export async function draw(layers: Layer[], scale: number): Promise<() => Sharp> {
  const images = layers.map(({ mesh, x, y, size }) => {
    const image = render(mesh, scale * size);
    const [left, top] = [image.left + Math.round(x * scale), image.top + Math.round(y * scale)];
    return { ...image, left, top };
  });
  const left = Math.min(...images.map((image) => image.left));
  const top = Math.min(...images.map((image) => image.top));
  const raw = {
    width: Math.max(...images.map((image) => image.left + image.width)) - left,
    height: Math.max(...images.map((image) => image.top + image.height)) - top,
    channels: 4,
  } as const;
  const pixels = await sharp({ create: { ...raw, background: "#0000" } })
    .composite(
      images.map((image) => ({
        input: Buffer.from(image.pixels.buffer),
        raw: { width: image.width, height: image.height, channels: 4 },
        left: image.left - left,
        top: image.top - top,
      })),
    )
    .raw()
    .toBuffer();
  return () => sharp(pixels, { raw });
}
