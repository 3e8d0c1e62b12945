// A scene is an option that spells out the terrain, the worms and the food.

import type { Rejection } from "../../../sdk/game/contract.ts";
import { edgesOf } from "../../../sdk/game/side-view/edges.ts";
import { FOOD, massOf, maxApOf, TEAM } from "./figures.ts";
import type { Scene } from "./schemas.ts";
import { levelOf } from "./terrain/collision.ts";
import type { Level, WormsTypes } from "./types.ts";
import { isPlace } from "./world.ts";

export function sceneLevel({ map, cellSize }: Pick<Scene, "map" | "cellSize">): Level {
  const edges = map.map((row) => edgesOf(row.length, (column) => row[column] === "#"));
  return levelOf("custom", map[0]?.length ?? 0, cellSize, edges);
}

/**
 * Returns each worm's seat. Teams get seats in the order in which they first appear, and a worm
 * without a team gets its own.
 */
export function sceneSeats({ worms }: Scene): number[] {
  const keys = worms.map(({ team }, index) =>
    team === undefined || team === null ? index : `${team}`,
  );
  const teams = [...new Set(keys)];
  return keys.map((key) => teams.indexOf(key));
}

export function sceneRefusal(scene: Scene): Rejection<WormsTypes> | null {
  const level = sceneLevel(scene);
  const seats = sceneSeats(scene);
  for (const [index, worm] of scene.worms.entries()) {
    const mates = scene.worms.filter((_, other) => other < index && seats[other] === seats[index]);
    const mismatched = ({ radius }: { radius: number }): boolean =>
      massOf(Math.max(radius, worm.radius), level.figures.wormDensity) >
      TEAM.massFactor * massOf(Math.min(radius, worm.radius), level.figures.wormDensity);
    const faults = [
      ["scene_worm_place", !isPlace(level, worm)],
      ["scene_worm_ap", (worm.ap ?? 0) > maxApOf(level.figures, worm)],
      ["scene_team_full", mates.length >= TEAM.worms],
      ["scene_team_name", mates.some(({ name }) => name !== undefined && name === worm.name)],
      ["scene_team_mass", mates.some(mismatched)],
    ] as const;
    const [refused] = faults.find(([, found]) => found) ?? [];
    if (refused)
      return { refused, params: { number: index + 1, most: maxApOf(level.figures, worm) } };
  }
  const loose = scene.food.findIndex((food) => !isPlace(level, { ...food, radius: FOOD.radius }));
  return loose < 0 ? null : { refused: "scene_food_place", params: { number: loose + 1 } };
}
