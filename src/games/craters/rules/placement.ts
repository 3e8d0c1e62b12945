// Chooses where the worms, mines and barrels start.
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { MATERIALS } from "./physics/bodies.ts";
import { distanceBetween } from "./physics/geometry.ts";
import type { Ground } from "./terrain/ground.ts";
import type { Point } from "./types.ts";

/** The fairest of this many ways to deal the places is taken. */
const DEALS = 40;
/** A hazard starts at least this far from every worm and every other hazard. */
const CLEARANCE = { mine: 46, barrel: 30 };

/** Cuts the places into as many stretches as are needed, and takes one near the middle of each. */
function spreadOut(places: Point[], count: number, random: Random): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const first = Math.floor((index * places.length) / count);
    const length = Math.floor(((index + 1) * places.length) / count) - first;
    return at(places, first + Math.floor(length * (0.25 + 0.5 * random.float())));
  });
}

/** Says how much the teams differ in their mean height, and in their mean distance from the middle. */
function unfairness(places: Point[], seats: number[], width: number): number {
  const spreadOf = (measure: (place: Point) => number): number => {
    const means = [...new Set(seats)].map((seat) => {
      const own = places.filter((_, index) => seats[index] === seat);
      return own.reduce((sum, place) => sum + measure(place), 0) / own.length;
    });
    return Math.max(...means) - Math.min(...means);
  };
  return 3 * spreadOf(({ y }) => y) + spreadOf(({ x }) => Math.abs(x - width / 2));
}

/** `seats` has each worm's seat, and `places` runs from left to right. Returns each worm's place. */
export function placeWorms(
  places: Point[],
  seats: number[],
  width: number,
  random: Random,
): Point[] {
  const deals = Array.from({ length: DEALS }, () =>
    random.shuffled(spreadOut(places, seats.length, random)),
  );
  return leastBy(deals, (deal) => unfairness(deal, seats, width)) ?? [];
}

/** Returns where a hazard rests at one of the places, or null if all are too near to what is `taken`. */
export function placeHazard(
  kind: keyof typeof CLEARANCE,
  ground: Ground,
  places: Point[],
  taken: Point[],
  random: Random,
): Point | null {
  const free = places.filter((place) =>
    taken.every((other) => distanceBetween(place, other) >= CLEARANCE[kind]),
  );
  if (free.length === 0) return null;
  const place = { ...random.pick(free) };
  while (!ground.supports(place, MATERIALS[kind].radius)) place.y++;
  return place;
}
