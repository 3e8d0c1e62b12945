import { defineGame, z } from "matchstick/game";
import { messages } from "./text/en.ts";

interface State {
  /** Each cell holds the seat that has marked it, or null. */
  cells: (number | null)[];
  turn: number;
  /** These are the cells of the winning line, once there is one. */
  line: number[];
}

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

export const noughts = defineGame({
  id: "noughts",
  seats: { min: 2, max: 2 },
  messages,
  commands: z.strictObject({ cell: z.int().min(0).max(8) }),

  setup: (): State => ({ cells: Array(9).fill(null), turn: 0, line: [] }),
  view: "public",
  awaiting: ({ cells, turn, line }) => (line.length === 0 && cells.includes(null) ? [turn] : []),
  legal: ({ cells }) => cells.flatMap((mark, cell) => (mark === null ? [{ cell }] : [])),
  apply(state, seat, { cell }) {
    state.cells[cell] = seat;
    state.line = LINES.find((line) => line.every((one) => state.cells[one] === seat)) ?? [];
    state.turn = 1 - seat;
  },
  scores: ({ cells, line }) => [0, 1].map((seat) => Number(cells[line[0]] === seat)),
});
