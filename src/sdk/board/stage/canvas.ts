import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spritesLoaded } from "../drawing/sprites.ts";
import type { Camera, Size } from "./camera.ts";

export type Pen = CanvasRenderingContext2D;

/** Sharper than this costs frames on a phone and shows nothing more. */
const MOST_PIXELS_PER_POINT = 2;

/**
 * A canvas that is painted at most once a frame: after each render, resize or move of the camera,
 * and again for as long as `paint` returns true. It paints in CSS pixels.
 */
export function useCanvas(
  camera: Camera,
  paint: (pen: Pen, size: Size, now: number) => boolean,
): RefObject<HTMLCanvasElement | null> {
  const element = useRef<HTMLCanvasElement>(null);
  const latest = useRef({ paint, request: (): void => {} });
  latest.current.paint = paint;

  useLayoutEffect(() => {
    const canvas = element.current;
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return;
    let frame = 0;
    const draw = (): void => {
      frame = 0;
      const size = { width: canvas.clientWidth, height: canvas.clientHeight };
      if (size.width === 0 || size.height === 0) return;
      const scale = Math.min(MOST_PIXELS_PER_POINT, devicePixelRatio);
      const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      pen.setTransform(scale, 0, 0, scale, 0, 0);
      pen.clearRect(0, 0, size.width, size.height);
      pen.save();
      if (latest.current.paint(pen, size, performance.now())) request();
      pen.restore();
    };
    const request = (): void => {
      frame ||= requestAnimationFrame(draw);
    };
    latest.current.request = request;
    const resizes = new ResizeObserver(request);
    resizes.observe(canvas);
    const stops = [camera.watch(request), spritesLoaded.subscribe(request)];
    return () => {
      resizes.disconnect();
      for (const stop of stops) stop();
      cancelAnimationFrame(frame);
    };
  }, [camera]);

  useLayoutEffect(() => latest.current.request());
  return element;
}
