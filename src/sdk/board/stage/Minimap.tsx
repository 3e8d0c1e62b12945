import type { JSX } from "preact";
import { t } from "../text/catalogue.ts";
import type { Camera } from "./camera.ts";
import { type Pen, useCanvas } from "./canvas.ts";

interface Props {
  camera: Camera;
  /** Paints the whole world, in world units. */
  draw(pen: Pen): void;
}

/** The whole map, top right, with a frame around what the stage shows. A tap moves the stage. */
export function Minimap({ camera, draw }: Props): JSX.Element {
  const { world } = camera;
  const canvas = useCanvas(camera, (pen, { width }) => {
    const scale = width / world.width;
    pen.scale(scale, scale);
    draw(pen);
    const { left, top, right, bottom } = camera.visible;
    pen.strokeStyle = "#fff";
    pen.lineWidth = 1.5 / scale;
    pen.strokeRect(left, top, right - left, bottom - top);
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
