// A yardstick for Realms' bots: a player that looks one command ahead, from its own view.

import { Simulation, stateFromView } from "../../../src/games/realms/bots/simulation.ts";
import {
  castleCommands,
  realmCommands,
  soldierCommands,
} from "../../../src/games/realms/rules/commands/legal.ts";
import { incomeOf } from "../../../src/games/realms/rules/economy/income.ts";
import { FOG } from "../../../src/games/realms/rules/figures.ts";
import {
  castlesOf,
  scoreBreakdownOf,
  soldiersOf,
} from "../../../src/games/realms/rules/holdings.ts";
import { distance, entries, within } from "../../../src/sdk/game/grid.ts";

/** The score, plus income and hit points, less what enemies have. Stars in hand count for little. */
function evaluate(state, seat) {
  const { stars, techs } = state.realms[seat];
  let value =
    scoreBreakdownOf(state, seat).score + 20 * incomeOf(state, seat) + stars + 10 * techs.length;
  for (const { owner, hp, kind } of Object.values(state.units))
    value += owner === seat ? 2 * hp + state.figures.units[kind].move : -20 - 3 * hp;
  for (const { owner, hp, capital } of Object.values(state.castles)) {
    if (owner !== null) value += (owner === seat ? 1 : -1) * (2 * hp + (capital ? 1000 : 0));
  }
  return value;
}

/** A move is also worth the fog that it lifts, and the way it makes toward something to take. */
function progress(view, { type, from, to }) {
  if (type !== "move") return 0;
  const foreign = [...entries(view.castles), ...entries(view.units)]
    .filter(([, { owner }]) => owner !== view.me.seat)
    .map(([cell]) => cell);
  const goals =
    foreign.length > 0
      ? foreign
      : [...view.terrain].flatMap((mark, cell) => (mark === FOG ? cell : []));
  const far = (cell) =>
    Math.min(view.size, ...goals.map((goal) => distance(view.size, cell, goal)));
  const lifted = within(view.size, to, 1).filter((cell) => view.terrain[cell] === FOG).length;
  const vacates = Number(from in view.castles) - Number(to in view.castles);
  return 4 * (far(from) - far(to)) + lifted + 5 * vacates;
}

/** Each soldier, then each castle, then the realm plays its best command, while that gains anything. */
export const greedy = {
  decide({ seat, view, random }) {
    const simulation = new Simulation(stateFromView(view, seat), seat, view.terrain, {
      steps: 0,
      random,
    });
    const now = evaluate(simulation.state, seat);
    const actors = [
      ...soldiersOf(view, seat).map(
        ([cell]) =>
          () =>
            soldierCommands(view, cell),
      ),
      ...castlesOf(view, seat).map(
        ([cell]) =>
          () =>
            castleCommands(view, cell),
      ),
      () => realmCommands(view),
    ];
    for (const commandsOf of actors) {
      let best = { gain: 0, command: null };
      for (const command of random.shuffled(commandsOf())) {
        let gain = progress(view, command);
        // A move onto an empty cell changes nothing that `evaluate` counts.
        if (command.type !== "move" || view.resources[command.to]) {
          const after = simulation.fork();
          after.play(command);
          gain += evaluate(after.state, seat) - now;
        }
        if (gain > best.gain) best = { gain, command };
      }
      if (best.command) return { commands: [best.command] };
    }
    return { commands: [{ type: "endTurn" }] };
  },
};
