// A 9x9 world with three beasts where a test wants them, no food, and none dropping nearby.
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { beasts } from "../../../src/games/beasts/index.ts";
import { answering } from "../../../src/games/beasts/rules/moves.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

export const SIZE = 9;
export const cell = (x, y) => y * SIZE + x;

/** Beast Arena, with `random` in place of the real one in its ticks. */
export function rigged(random) {
  return { ...beasts, tick: (state, { level }) => beasts.tick(state, { level, random }) };
}

/** `placed` holds [x, y, energy] by seat. Beasts move in `order`, and food drops on `drop`. */
export function field(
  placed,
  { food = [], order = [0, 1, 2], drop = cell(8, 4), program, options = {} } = {},
) {
  const table = new LocalMatch(
    rigged({ shuffled: () => order, int: () => drop }),
    options,
    [{ program }, {}, {}],
    "field",
  );
  const { state } = table;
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
  return Object.assign(table, {
    own: (seat = 0) => table.view(seated(seat)).beast,
    author: () => table.view(seated(0)).author,
    /** One round, with an answer by seat. */
    round(...answers) {
      for (const [seat, answer] of answers.entries())
        if (answer !== null) table.apply(seat, answering(state.played + 1, answer));
      return table.step();
    },
  });
}
