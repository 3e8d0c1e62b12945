import type { Migration } from "../../../sdk/game/contract.ts";
import type { Journal, Note, SeatPrograms } from "../../../sdk/game/programs.ts";
import type { RandomState } from "../../../sdk/game/random.ts";
import type { State } from "./types.ts";

/** Version 1 kept each seat's program and its output in the game state. */
interface Author {
  program: { source: string; machine: unknown } | null;
  dice: RandomState;
  printed: Record<number, string>;
  note: Note | null;
  error: Note | null;
}
type Version1 = Omit<State, "programRandom"> & { authors: Author[] };

function programsOf({ program, printed, note, error }: Author): SeatPrograms {
  const journal: Journal = { count: 0, outputs: {}, notes: {}, error };
  for (const [round, text] of Object.entries(printed)) {
    const values = text.split("\n");
    journal.outputs[journal.count] = { round: Number(round), values, lines: [] };
    journal.count += values.length;
  }
  if (note) journal.notes[journal.count++] = note;
  return {
    byPiece: program ? { 0: { source: program.source, memory: program.machine } } : {},
    journal,
  };
}

/** Every match of state version 1 was played with these figures, so they must never change. */
const VERSION_1_FIGURES = {
  rounds: 100,
  delay: 10,
  startEnergy: 30,
  hideCost: 2,
  // biome-ignore format: laid out as the beast sees it
  moveCosts: [
    7,    null, 5, null, 7,
    null, 3,    2, 3,    null,
    5,    2,    1, 2,    5,
    null, 3,    2, 3,    null,
    7,    null, 5, null, 7,
  ],
};

export const migrations: Record<number, Migration> = {
  1: {
    level: (level: object) => ({ ...level, figures: VERSION_1_FIGURES }),
    programs: ({ authors }: Version1) => ({ ...authors.map(programsOf) }),
    state: ({ authors, ...state }: Version1): State => ({
      ...state,
      programRandom: authors.map(({ dice }) => dice),
    }),
  },
};
