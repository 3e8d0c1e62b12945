// Renders sprites on a thread of its own, so that a board keeps moving while its art is made.
import { render } from "../renderer/render.ts";
import type { Mesh } from "../solids/model.ts";

export interface RenderRequest {
  mesh: Mesh;
  scale: number;
}

self.onmessage = ({ data: { mesh, scale } }: MessageEvent<RenderRequest>) => {
  const rendering = render(mesh, scale);
  postMessage(rendering, { transfer: [rendering.pixels.buffer] });
};
