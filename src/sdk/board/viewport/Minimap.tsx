import type { JSX } from "preact";
import { t } from "../text/catalogue.ts";
import type { Camera } from "./camera.ts";
import { type Context2D, useCanvas } from "./canvas.ts";

interface Props {
  camera: Camera;
  /** Paints the whole world, in world units. */
  draw(ctx: Context2D): void;
}

/**
 * Shows the whole map at the top right, with a frame around the visible part. A tap moves the
 * camera.
 */
export function Minimap({ camera, draw }: Props): JSX.Element {
  const { world } = camera;
  const canvas = useCanvas(camera, (ctx, { width }) => {
    const scale = width / world.width;
    ctx.scale(scale, scale);
    draw(ctx);
    const { left, top, right, bottom } = camera.visible;
    ctx.strokeStyle = "#fff";
    ctx.lineWidth = 1.5 / scale;
    ctx.strokeRect(left, top, right - left, bottom - top);
    return false;
  });
  const point = ({ buttons, offsetX, offsetY }: PointerEvent): void => {
    const scale = world.width / (canvas.current?.clientWidth ?? 1);
    if (buttons) camera.glideTo({ x: offsetX * scale, y: offsetY * scale });
  };
  return (
    <canvas
      ref={canvas}
      class="minimap"
      style={{ aspectRatio: `${world.width} / ${world.height}` }}
      title={t("board.minimap")}
      onPointerDown={point}
      onPointerMove={point}
    />
  );
}
