// Decides what the camera of a side view shows.

import { clamp } from "../../game/math.ts";
import type { Area, Camera, Point, Size } from "../viewport/camera.ts";

/** The camera zooms out to this share of its closest zoom, and to `forExtra` for what is only nice to see. */
const WIDEST = { most: 0.5, forExtra: 0.7 };

export interface Framing {
  /** The camera shows as much as fits of the way to these points. */
  others?: Point[];
  /** It also shows this point, if that takes little zooming out. */
  extra?: Point;
  /** This is the size of a drawing unit in the camera's world. */
  unit?: number;
}

/** At this zoom a worm is about 55 pixels high on a phone, and more on a larger screen. */
function closestZoom({ width, height }: Size): number {
  return clamp(1.4 + (Math.min(width, height) - 390) / 650, 0.9, 2);
}

/** Returns how many pixels at each edge the bars, the controls and the room for aiming take. */
function insetsOf({ width, height }: Size): { side: number; top: number; bottom: number } {
  const dock = document.querySelector(".side-dock")?.clientHeight ?? 0;
  const bottom = width < 700 ? Math.max(210, dock + 60) : 118;
  const fit = Math.min(1, height / (bottom + 270));
  return { side: Math.min(110, width / 7), top: 128 * fit, bottom: bottom * fit };
}

function boundsOf(points: Point[]): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

/** Glides and zooms so that `subject` is in sight, clear of the controls. */
export function frame(
  camera: Camera,
  subject: Point,
  { others = [], extra, unit = 1 }: Framing = {},
): void {
  const { width, height } = camera.screen;
  const insets = insetsOf(camera.screen);
  const room = { width: width - 2 * insets.side, height: height - insets.top - insets.bottom };
  const closest = closestZoom(camera.screen) / unit;
  const needed = boundsOf([subject, ...others]);
  const wanted = boundsOf([subject, ...others, extra ?? subject]);
  const hasRoom = room.height / (wanted.bottom - wanted.top) >= WIDEST.forExtra * closest;
  const { left, top, right, bottom } = hasRoom ? wanted : needed;
  const fitting = Math.min(room.width / (right - left), room.height / (bottom - top));
  const zoom = clamp(fitting, WIDEST.most * closest, closest);
  const [across, down] = [room.width / zoom, room.height / zoom];
  // Spare height goes mostly to the sky, where the shots fly.
  const roomTop = clamp(top - 0.85 * (down - (bottom - top)), subject.y - down, subject.y);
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
