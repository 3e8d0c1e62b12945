// Plays Python and JavaScript programs in matches in memory.
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { messagesOf } from "../../../src/engine/messages.ts";
import { beasts } from "../../../src/games/beasts/index.ts";
import { describeNote } from "../../../src/programs/journal.ts";

/** A match of Beast Arena in which the first seats have these programs, and the rest of three rest. */
export function arena(programs, { seed = "code", game = beasts } = {}) {
  const seats = programs.map(([language, program]) => ({ language, program }));
  while (seats.length < 3) seats.push({});
  return new LocalMatch(game, {}, seats, seed);
}

export function outputOf(match, seat = 0) {
  const { outputs, notes } = match.current.state.programs[seat].journal;
  return {
    printed: Object.values(outputs).flatMap(({ values }) => values),
    lines: Object.values(outputs).flatMap(({ lines }) => lines),
    notes: Object.values(notes).map(({ code, line }) => `${code} ${line}`),
    sentences: Object.values(notes).map((note) => describeNote(messagesOf(match.game), note)),
  };
}

/** Plays some rounds with one program, and returns its output. */
export function play(language, source, rounds = 1, options = {}) {
  const match = arena([[language, source]], options);
  for (let round = 0; round < rounds; round++) match.step();
  return { ...outputOf(match), match };
}
