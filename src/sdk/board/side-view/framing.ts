// Decides what the camera of a side view shows. `unit` is the size of a drawing unit in the camera's world.
import type { Camera, Point, Size } from "../viewport/camera.ts";
import { clamp } from "./sight.ts";

/** The camera zooms out to at most this share of its closest zoom, so that worms stay recognisable. */
const WIDEST = 0.5;

/** At this zoom a worm is about 55 pixels high on a phone, and more on a larger screen. */
export function closestZoom({ width, height }: Size): number {
  return clamp(1.4 + (Math.min(width, height) - 390) / 650, 0.9, 2);
}

/** Returns how many pixels at each edge the bars, the controls and the room for aiming take. */
function insetsOf({ width, height }: Size): { side: number; top: number; bottom: number } {
  const bottom = width < 560 ? 210 : 112;
  const fit = Math.min(1, height / (bottom + 270));
  return { side: Math.min(110, width / 7), top: 140 * fit, bottom: bottom * fit };
}

/** Glides so that `subject` is in sight, together with as much as fits of the way to the `others`. */
export function frame(camera: Camera, subject: Point, others: Point[], unit = 1): void {
  const { width, height } = camera.screen;
  const insets = insetsOf(camera.screen);
  const room = { width: width - 2 * insets.side, height: height - insets.top - insets.bottom };
  const [xs, ys] = [[subject, ...others].map(({ x }) => x), [subject, ...others].map(({ y }) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  const closest = closestZoom(camera.screen) / unit;
  const fitting = Math.min(room.width / (right - left), room.height / (bottom - top));
  const zoom = clamp(fitting, WIDEST * closest, closest);
  const [across, down] = [room.width / zoom, room.height / zoom];
  // Spare height goes mostly to the sky, where the shots fly.
  const roomTop = clamp(top - 0.8 * (down - (bottom - top)), subject.y - down, subject.y);
  const x = clamp((left + right) / 2, subject.x - across / 2, subject.x + across / 2);
  camera.glideTo({ x, y: roomTop + (height / 2 - insets.top) / zoom }, zoom);
}

/** Glides as little as it takes to keep a point clear of the screen's edges. The zoom stays. */
export function keepClear(camera: Camera, point: Point): void {
  const { screen, zoom } = camera;
  const insets = insetsOf(screen);
  const { x, y } = camera.destination;
  const across = (screen.width / 2 - 1.5 * insets.side) / zoom;
  const [above, below] = [screen.height / 2 - insets.top, screen.height / 2 - insets.bottom];
  const target = {
    x: clamp(x, point.x - across, point.x + across),
    y: clamp(y, point.y - below / zoom, point.y + above / zoom),
  };
  if (target.x !== x || target.y !== y) camera.glideTo(target);
}
