// This module builds a 9x9 world with three beasts where a test wants them. No food lies or drops
// near them.
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { beasts } from "../../../src/games/beasts/index.ts";
import { commandFor } from "../../../src/games/beasts/rules/moves.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

export const SIZE = 9;
export const cell = (x, y) => y * SIZE + x;

/** Returns Beast Arena with `random` in place of the real generator in its ticks. */
export function withFixedRandom(random) {
  return { ...beasts, tick: (state, { level }) => beasts.tick(state, { level, random }) };
}

/** `placed` holds [x, y, energy] by seat. Beasts move in `order`, and food drops on `drop`. */
export function position(
  placed,
  { food = [], order = [0, 1, 2], drop = cell(8, 4), program, options = {} } = {},
) {
  const match = new LocalMatch(
    withFixedRandom({ shuffled: () => order, int: () => drop }),
    options,
    [{ program }, {}, {}],
    "field",
  );
  const { state } = match;
  const all = [
    ...placed,
    ...[
      [0, 0, 500],
      [0, 7, 500],
      [4, 7, 500],
    ].slice(placed.length),
  ];
  for (const [seat, [x, y, energy]] of all.entries())
    Object.assign(state.beasts[seat], { cell: cell(x, y), energy });
  state.food = Array.from({ length: SIZE * SIZE }, (_, at) => (food.includes(at) ? "*" : ".")).join(
    "",
  );
  return Object.assign(match, {
    own: (seat = 0) => match.view(seated(seat)).beast,
    author: () => match.view(seated(0)).author,
    /** Plays one round, with one answer per seat. */
    round(...answers) {
      for (const [seat, answer] of answers.entries())
        if (answer !== null) match.apply(seat, commandFor(state.played + 1, answer));
      return match.step();
    },
  });
}
