// This module builds a fixed island, on which sectors 0 to 3 lie in a row and sector 4 is an islet.
import { expect } from "vitest";
import { epochs } from "../../../src/games/epochs/index.ts";
import { newBuilding, newTower } from "../../../src/games/epochs/rules/economy/towers.ts";
import {
  elementsOfTier,
  FIGURES,
  INVENTION_NAMES,
  INVENTIONS,
} from "../../../src/games/epochs/rules/figures.ts";
import { newState } from "../../../src/games/epochs/rules/setup.ts";
import { Random } from "../../../src/sdk/game/random.ts";

const elements = [0, 1, 2, 3, 4].flatMap((tier) => elementsOfTier(tier).slice(0, 2));

/** Every invention has one design: 4 of the first element of its tier. */
function plainLevel() {
  const designs = INVENTION_NAMES.map((name) => [
    name,
    [{ cost: { [elementsOfTier(INVENTIONS[name].epoch >> 1)[0]]: 4 }, terrific: false }],
  ]);
  const sectors = [[1], [0, 2], [1, 3], [2], []].map((neighbours, x) => ({
    x,
    y: 0,
    neighbours,
    elements,
    start: x < 4,
  }));
  return { figures: FIGURES, width: 5, height: 1, sectors, designs: Object.fromEntries(designs) };
}

/** Seat 0 has an empty tower in sector 0, and seat 1 in sector 3. */
export function island({ teams = [0, 1], epoch = 0, seed = "island", ...options } = {}) {
  const level = plainLevel();
  const seats = teams.map((team) => ({ team, program: null }));
  const state = newState(epochs.options.parse(options), seats, level);
  state.phase = "playing";
  const context = { level, random: Random.seeded(seed) };
  const tower = (sector, seat, ...workplaces) => {
    const built = newTower(level, sector, seat, state.step, epoch);
    for (const kind of workplaces) built.buildings[kind] = newBuilding(FIGURES, kind, epoch);
    state.sectors[sector].tower = built;
    return built;
  };
  const attempt = (command, seat = 0) =>
    epochs.apply(state, seat, epochs.commands.parse({ sector: 0, ...command }), context);
  const run = (steps = 1) =>
    Array.from({ length: steps }, () => epochs.tick(state, context)).flat();
  const [home, rival] = [tower(0, 0), tower(3, 1)];
  return {
    state,
    level,
    home,
    rival,
    inside: home.inside,
    tower,
    run,
    refusal: (command, seat) => attempt(command, seat).refused,
    order: (command, seat) => expect(attempt(command, seat)).toHaveProperty("events"),
    /** Runs until `done` holds, and returns the number of steps. */
    until(done) {
      for (let steps = 1; steps < 1000; steps++) {
        run();
        if (done()) return steps;
      }
      throw new Error("It never happened");
    },
  };
}
