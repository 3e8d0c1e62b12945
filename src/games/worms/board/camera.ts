// Decides what the camera shows.
import { frame } from "../../../sdk/board/side-view/framing.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { distanceBetween } from "../rules/physics/geometry.ts";
import type { Level, World, Worm } from "../rules/types.ts";
import { flipY } from "./drawing/landscape.ts";

/** The camera comes close enough for a worm's radius to look like this many units of the drawing. */
const UNITS_PER_RADIUS = 10;

/** The camera can go below the level, so that the controls need not cover the ground. */
export function cameraFor({ width, height }: Level): Camera {
  return new Camera({ width, height: 1.3 * height }, { zoom: 0, maxZoom: 200 });
}

/** Moves the camera to a worm, and shows as much as fits towards the nearest enemy. */
export function focusOn(camera: Camera, level: Level, { worms }: World, worm: Worm): void {
  const enemies = Object.values(worms).filter(({ seat }) => seat !== worm.seat);
  const enemy = leastBy(enemies, (other) => distanceBetween(other, worm)) ?? worm;
  const unit = Math.max(0.3, worm.radius) / UNITS_PER_RADIUS;
  frame(camera, flipY(level, worm), { others: [flipY(level, enemy)], unit });
}
