// A puzzle's world is a small landscape with the pupil's worm, targets that fall to one hit, and food.
import { FOOD } from "../rules/figures.ts";
import { sceneLevel } from "../rules/scenes.ts";
import type { Disc, Event, Level, View, Weapon } from "../rules/types.ts";

/** A worm of this radius takes steps of half a metre. */
export const RADIUS = 0.5;

/** With `food` the worm must eat all food, and with `targets` it must hit every rival. */
export type Goal = "food" | "targets";

export interface World {
  /** The other fields are made from this picture, which `layoutOf` describes. */
  map: string[];
  level: Level;
  /** The pupil's worm starts here, and faces right. */
  start: Disc;
  targets: Disc[];
  /** These are in the pupil's team, and must not be hit. */
  friends: Disc[];
  food: Disc[];
  /** Every shot uses this weapon. */
  weapon: Weapon;
  shots: number;
  goal: Goal;
}

export interface Frame {
  /** This is the game's own view, for seat 0. The pupil's worm has the id 1. */
  view: View;
  /** These have happened since the previous frame. */
  events: Event[];
  shotsLeft: number;
}

export interface WormPuzzleTypes {
  world: World;
  frame: Frame;
}

export type Layout = Pick<World, "map" | "level" | "start" | "targets" | "friends" | "food">;

/**
 * Each mark is a square metre: `#` is solid, `S` the start, `T` a target, `O` a friend and `*` food.
 * All but food fill their cell, so any solid cell beside them holds them. Food needs one below it.
 */
export function layoutOf(map: string[]): Layout {
  const discsOf = (wanted: string, radius: number): Disc[] =>
    map.flatMap((row, line) =>
      [...row].flatMap((mark, column) =>
        mark === wanted ? { x: column + 0.5, y: map.length - line - 1 + radius, radius } : [],
      ),
    );
  const [start = { x: 0, y: 0, radius: RADIUS }] = discsOf("S", RADIUS);
  return {
    map,
    level: sceneLevel({ map, cellSize: 1 }),
    start,
    targets: discsOf("T", RADIUS),
    friends: discsOf("O", RADIUS),
    food: discsOf("*", FOOD.radius),
  };
}
