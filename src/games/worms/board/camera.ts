// Decides what the camera shows.

import { Camera } from "../../../sdk/board/viewport/camera.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { distanceBetween } from "../rules/physics/geometry.ts";
import type { Level, View, World, Worm } from "../rules/types.ts";
import { flipY } from "./drawing/landscape.ts";

/** The worm may be this far from the centre, as a fraction of the screen's size. */
const OFF_CENTRE = 0.24;

/** Makes a camera that is zoomed in far enough to show the active worm clearly. */
export function cameraFor(level: Level, { worms, turn }: View): Camera {
  const worm = worms[turn?.worm ?? -1];
  const zoom = worm ? (innerWidth > 900 ? 17 : 13) / Math.max(0.3, worm.radius) : 0;
  return new Camera(level, { ...(worm && flipY(level, worm)), zoom, maxZoom: 200 });
}

/**
 * Moves the camera to a worm. It also shows as much as fits towards the nearest enemy, and some sky
 * for the shots.
 */
export function focusOn(camera: Camera, level: Level, { worms }: World, worm: Worm): void {
  const enemies = Object.values(worms).filter(({ seat }) => seat !== worm.seat);
  const enemy = leastBy(enemies, (other) => distanceBetween(other, worm)) ?? worm;
  const towards = (from: number, to: number, pixels: number): number => {
    const most = (OFF_CENTRE * pixels) / camera.zoom;
    return from + Math.max(-most, Math.min(most, (to - from) / 2));
  };
  const x = towards(worm.x, enemy.x, camera.screen.width);
  const y = towards(worm.y, enemy.y + 1.6, camera.screen.height);
  camera.glideTo(flipY(level, { x, y }));
}
