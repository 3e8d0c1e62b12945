import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera, Size } from "./camera.ts";
import { pixelRatio, timeFrame } from "./resolution.ts";

export type Context2D = CanvasRenderingContext2D;

/** A canvas gets this event when it leaves the page. */
export const CANVAS_REMOVED = "removed";

/** This counter increases whenever a sprite or a font has loaded, so that canvases paint again. */
export const artLoaded = signal(0);

document.fonts.addEventListener("loadingdone", () => artLoaded.value++);

/**
 * Paints a canvas at most once per frame: after each render, resize or move of the camera, and
 * again for as long as `paint` returns true. `paint` works in CSS pixels.
 */
export function useCanvas(
  camera: Camera,
  paint: (ctx: Context2D, size: Size, now: number) => boolean,
): RefObject<HTMLCanvasElement | null> {
  const element = useRef<HTMLCanvasElement>(null);
  const latest = useRef({ paint, request: (): void => {} });
  latest.current.paint = paint;

  useLayoutEffect(() => {
    const canvas = element.current;
    const ctx = canvas?.getContext("2d");
    if (!canvas || !ctx) return;
    let frame = 0;
    const draw = (): void => {
      frame = 0;
      const size = { width: canvas.clientWidth, height: canvas.clientHeight };
      if (size.width === 0 || size.height === 0) return;
      const scale = pixelRatio();
      const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      ctx.setTransform(scale, 0, 0, scale, 0, 0);
      ctx.clearRect(0, 0, size.width, size.height);
      ctx.save();
      const now = performance.now();
      if (latest.current.paint(ctx, size, now)) request();
      ctx.restore();
      // While sprites are being made, even a quick device is busy.
      if (canvas.matches('.viewport > :is([data-art="all"], :not([data-art]))')) timeFrame(now);
    };
    const request = (): void => {
      frame ||= requestAnimationFrame(draw);
    };
    latest.current.request = request;
    const resizes = new ResizeObserver(request);
    resizes.observe(canvas);
    const stops = [camera.watch(request), artLoaded.subscribe(request)];
    return () => {
      resizes.disconnect();
      for (const stop of stops) stop();
      cancelAnimationFrame(frame);
      canvas.dispatchEvent(new Event(CANVAS_REMOVED));
    };
  }, [camera]);

  useLayoutEffect(() => latest.current.request());
  return element;
}
