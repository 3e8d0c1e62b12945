// This module builds small worlds of 1 m cells, in which a test can put worms anywhere.

import { perform } from "../../../src/games/worms/rules/actions/perform.ts";
import { actionRefusal } from "../../../src/games/worms/rules/actions/refusals.ts";
import { FIGURES, maxApOf } from "../../../src/games/worms/rules/figures.ts";
import { withMember } from "../../../src/games/worms/rules/roster.ts";
import { sceneLevel } from "../../../src/games/worms/rules/scenes.ts";
import { Random } from "../../../src/sdk/game/random.ts";

/** Makes a map of ten by ten cells. `solid` is called with each cell's left and bottom. */
export function mapOf(solid) {
  const ten = [...Array(10).keys()];
  return ten.map((row) => ten.map((x) => (solid(x, 9 - row) ? "#" : ".")).join(""));
}

export const CORNER = mapOf((x, y) => x === 9 || y === 9);
export const BOX = mapOf((x, y) => x % 9 === 0 || y % 9 === 0);
export const FLOOR = mapOf((_, y) => y === 0);

export function terrainFrom(map) {
  return sceneLevel({ map, cellSize: 1 });
}

export function disc(x, y, radius) {
  return { x, y, radius };
}

export function emptyWorld(map, seed = "arena") {
  const teams = [0, 1, 2].map(() => ({ roster: null, out: null }));
  const state = {
    ...{ worms: {}, food: {}, projectiles: {}, history: {}, teams },
    ...{ nextId: 1, round: 1, rounds: 30, ended: null, turn: { seat: 0, worm: 1, wizard: true } },
  };
  const play = { state, level: terrainFrom(map), random: Random.seeded(seed), events: [] };
  const put = (collection, body) => {
    const id = state.nextId++;
    state[collection][id] = { id, ...body };
    return state[collection][id];
  };
  return Object.assign(play, {
    worm(x, y, radius, heading = 0, more = {}) {
      const seat = Math.min(2, state.nextId - 1);
      const start = { name: `W${"o".repeat(state.nextId)}`, seat, hp: 1000, played: 0 };
      const ap = maxApOf(FIGURES, { radius });
      const worm = put("worms", { kind: "worm", x, y, radius, heading, ap, ...start, ...more });
      teams[worm.seat].roster = withMember(teams[worm.seat].roster, {
        name: worm.name,
        id: worm.id,
      });
      return worm;
    },
    food: (x, y, poisoned = false) => put("food", { kind: "food", x, y, radius: 0.2, poisoned }),
    shell: (weapon, hp, x = 1, y = 5) =>
      put("projectiles", {
        kind: "projectile",
        weapon,
        hp,
        x,
        y,
        radius: 0.02,
        force: 4.5,
        heading: 1,
      }),
    /** Returns the code of the refusal, if there is one. */
    act(worm, type, more = {}) {
      const refusal = actionRefusal(state, play.level, worm, { type, ...more });
      if (!refusal) perform(play, worm, { type, ...more });
      return refusal?.refused;
    },
  });
}

export const SEEDS = Array.from({ length: 120 }, (_, seed) => `seed ${seed}`);

export function distinct(numbers) {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
