// Lists what a seat's programs have left for their author, in any game.
import { describeNote } from "../../programs/journal.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { entries } from "../../sdk/game/grid.ts";
import { type Journal, NO_PROGRAMS } from "../../sdk/game/programs.ts";
import type { Reply } from "../api/index.ts";
import { messagesOf } from "../messages.ts";
import { showsPrograms } from "./replies.ts";
import { requireSeat } from "./seats/access.ts";
import type { Actor, Match } from "./state.ts";

type Entry = Reply<"GET /api/matches/{id}/output">["output"][number];

/** Returns the journal's entries from the number `from` on, in the order in which they came. */
export function entriesOf(game: Game, { outputs, notes }: Journal, from = 0): Entry[] {
  const numbered: Record<number, Entry> = {};
  for (const [first, { round, values, lines }] of entries(outputs))
    for (const [index, value] of values.entries())
      if (first + index >= from)
        numbered[first + index] = { round, line: lines[index] ?? 0, text: String(value) };
  for (const [number, note] of entries(notes)) {
    if (number < from) continue;
    const { round, line, code, params } = note;
    const text = describeNote(messagesOf(game), note);
    numbered[number] = { round, line, text, note: { code, params } };
  }
  return Object.values(numbered);
}

export function outputFor(match: Match, actor: Actor): Entry[] {
  const seat = requireSeat(actor);
  const { journal } = (showsPrograms(match, seat) && match.state.programs[seat]) || NO_PROGRAMS;
  return entriesOf(match.game, journal);
}
