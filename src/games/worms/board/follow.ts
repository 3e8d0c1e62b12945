// Where the camera looks.

import { Camera } from "../../../sdk/board/stage/camera.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { distanceBetween } from "../rules/physics/geometry.ts";
import type { Level, View, World, Worm } from "../rules/types.ts";
import { flipped } from "./drawing/landscape.ts";

/** How far off the middle the worm may be put, as a share of the screen. */
const OFF_CENTRE = 0.24;

/** Close enough to make out the worm whose turn it is. */
export function cameraFor(level: Level, { worms, turn }: View): Camera {
  const worm = worms[turn?.worm ?? -1];
  const zoom = worm ? (innerWidth > 900 ? 17 : 13) / Math.max(0.3, worm.radius) : 0;
  return new Camera(level, { ...(worm && flipped(level, worm)), zoom, closest: 200 });
}

/** Shows a worm, with as much of the way to its nearest enemy as fits, and air for its shots. */
export function frame(camera: Camera, level: Level, { worms }: World, worm: Worm): void {
  const enemies = Object.values(worms).filter(({ seat }) => seat !== worm.seat);
  const enemy = leastBy(enemies, (other) => distanceBetween(other, worm)) ?? worm;
  const towards = (from: number, to: number, pixels: number): number => {
    const most = (OFF_CENTRE * pixels) / camera.zoom;
    return from + Math.max(-most, Math.min(most, (to - from) / 2));
  };
  const x = towards(worm.x, enemy.x, camera.screen.width);
  const y = towards(worm.y, enemy.y + 1.6, camera.screen.height);
  camera.glideTo(flipped(level, { x, y }));
}
