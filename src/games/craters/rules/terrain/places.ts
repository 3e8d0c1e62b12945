// Finds places where a worm or an item can stand.
import { WORM_RADIUS } from "../figures.ts";
import { distanceBetween } from "../physics/geometry.ts";
import type { Point } from "../types.ts";
import type { Ground } from "./ground.ts";

/** A place lies at least this far above the water. */
const DRY = 30;
/** The ground is level if, `reach` to each side of a place, it is at most `rise` higher or lower. */
const LEVEL = { reach: 10, rise: 8 };
const COLUMNS_APART = 5;
const PLACES_APART = 26;

/** Returns the places in a column where a disc rests on the ground, from the top. */
export function restingPlaces(ground: Ground, x: number, radius: number, water: number): Point[] {
  const places: Point[] = [];
  let isAbove = false;
  for (let row = Math.max(0, ground.top - 1); row < water + radius; row++) {
    const wasAbove = isAbove;
    isAbove = !ground.isSolid(x, row);
    if (isAbove || !wasAbove) continue;
    // On a slope, the disc touches the ground beside the column, and so rests higher.
    const lowest = row - radius - 1;
    let y = lowest;
    while (y >= lowest - radius && ground.blocks(x, y, radius)) y--;
    if (y >= lowest - radius) places.push({ x, y });
  }
  return places;
}

/** Returns the resting places in a column that are dry, and neither steep nor at a brink. */
export function safePlaces(ground: Ground, x: number, radius: number, water: number): Point[] {
  return restingPlaces(ground, x, radius, water - DRY).filter(({ y }) =>
    [x - LEVEL.reach, x + LEVEL.reach].every(
      (beside) =>
        !ground.blocks(beside, y - LEVEL.rise, radius) &&
        ground.blocks(beside, y + LEVEL.rise, radius),
    ),
  );
}

/** Returns safe places for worms that do not crowd each other, from left to right. It stops once it has `enough`. */
export function startingPlaces(
  ground: Ground,
  width: number,
  water: number,
  enough = Infinity,
): Point[] {
  const places: Point[] = [];
  let recent: Point[] = [];
  for (let x = 0; x < width && places.length < enough; x += COLUMNS_APART) {
    recent = recent.filter((other) => x - other.x < PLACES_APART);
    for (const place of safePlaces(ground, x, WORM_RADIUS, water)) {
      if (recent.some((other) => distanceBetween(other, place) < PLACES_APART)) continue;
      recent.push(place);
      places.push(place);
    }
  }
  return places;
}
