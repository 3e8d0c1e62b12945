import type { Migration } from "../../../sdk/game/contract.ts";
import type { Journal, SeatPrograms } from "../../../sdk/game/programs.ts";
import type { JournalView, State, Team } from "./types.ts";

/** Version 1 kept the programs, by worm, and each team's journal in the game state. */
type Version1 = Omit<State, "teams"> & {
  teams: (Team & { journal: JournalView })[];
  programs: Record<number, { source: string; machine: unknown }>;
};

function journalOf({ prints, ...journal }: JournalView): Journal {
  const outputs = Object.entries(prints).map(([number, { value, line, ...origin }]) => [
    number,
    { ...origin, values: [value], lines: [line] },
  ]);
  return { ...journal, outputs: Object.fromEntries(outputs) };
}

function programsOf({ teams, programs, worms }: Version1): Record<number, SeatPrograms> {
  const bySeat = teams.map(({ journal }, seat): SeatPrograms => {
    const own = Object.entries(programs).filter(([worm]) => worms[Number(worm)]?.seat === seat);
    const byPiece = own.map(([worm, { source, machine }]) => [worm, { source, memory: machine }]);
    return { byPiece: Object.fromEntries(byPiece), journal: journalOf(journal) };
  });
  return { ...bySeat };
}

/** Every match of state version 1 was played with these figures, so they must never change. */
const VERSION_1_FIGURES = {
  gravity: 5,
  wormDensity: 1062,
  heal: 10,
  eatCost: 8,
  apToFire: 30,
};

export const migrations: Record<number, Migration> = {
  1: {
    level: (level: object) => ({ ...level, figures: VERSION_1_FIGURES }),
    programs: programsOf,
    state: ({ programs: _moved, teams, ...state }: Version1): State => ({
      ...state,
      teams: teams.map(({ roster, out }) => ({ roster, out })),
    }),
  },
};
