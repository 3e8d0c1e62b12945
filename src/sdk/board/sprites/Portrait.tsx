import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { artLoaded } from "../viewport/canvas.ts";
import { sharpPixelRatio } from "../viewport/resolution.ts";
import { type Instance, spriteOf } from "./sprite-cache.ts";

/** Most models are at most this many units across, which sets the scale of the sprite to ask for. */
const USUAL_EXTENT = 90;

/** Shows an instance in a control or a text, fitted into a square of `size` CSS pixels. */
export function Portrait({
  instance,
  size = 40,
}: {
  instance: Instance;
  size?: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = Math.round(size * sharpPixelRatio());
  useLayoutEffect(() => {
    let drawn: unknown = null;
    return artLoaded.subscribe(() => {
      const ctx = canvas.current?.getContext("2d");
      const sprite = spriteOf(instance, pixels / USUAL_EXTENT);
      if (!ctx || sprite === drawn) return;
      drawn = sprite;
      ctx.resetTransform();
      ctx.clearRect(0, 0, pixels, pixels);
      if (!sprite) return;
      const { left, top, right, bottom } = sprite.silhouette;
      const fit = (0.94 * pixels) / Math.max(right - left, bottom - top);
      ctx.translate((pixels - (left + right) * fit) / 2, (pixels - (top + bottom) * fit) / 2);
      ctx.scale(fit / sprite.scale, fit / sprite.scale);
      ctx.imageSmoothingQuality = "high";
      ctx.drawImage(sprite.bitmap, sprite.left, sprite.top);
    });
  }, [instance.model, instance.seat, instance.facing, pixels]);
  return (
    <canvas
      ref={canvas}
      class="picture"
      width={pixels}
      height={pixels}
      style={{ width: `${size}px`, height: `${size}px` }}
    />
  );
}
