import type { JSX } from "preact";
import { t } from "../text/catalogue.ts";
import type { Area, Camera } from "./camera.ts";
import { type Context2D, useCanvas } from "./canvas.ts";

interface Props {
  camera: Camera;
  /** This part of the world is shown. By default it is all of it. */
  area?: Area;
  /** Paints the whole world, in world units. */
  draw(ctx: Context2D): void;
}

/**
 * Shows the whole map at the top right, with a frame around the visible part. A tap moves the
 * camera.
 */
export function Minimap({ camera, area, draw }: Props): JSX.Element {
  const shown = area ?? { left: 0, top: 0, right: camera.world.width, bottom: camera.world.height };
  const world = { width: shown.right - shown.left, height: shown.bottom - shown.top };
  const canvas = useCanvas(camera, (ctx, { width }) => {
    const scale = width / world.width;
    ctx.scale(scale, scale);
    ctx.translate(-shown.left, -shown.top);
    draw(ctx);
    const { left, top, right, bottom } = camera.visible;
    ctx.strokeStyle = "#fff";
    ctx.lineWidth = 1.5 / scale;
    ctx.strokeRect(left, top, right - left, bottom - top);
    return false;
  });
  const point = ({ buttons, offsetX, offsetY }: PointerEvent): void => {
    const scale = world.width / (canvas.current?.clientWidth ?? 1);
    if (buttons)
      camera.glideTo({ x: shown.left + offsetX * scale, y: shown.top + offsetY * scale });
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
