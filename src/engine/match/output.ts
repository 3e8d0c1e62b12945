// Lists what a seat's programs have left for their author, in any game.
import { describeNote } from "../../programs/journal.ts";
import { entries } from "../../sdk/game/grid.ts";
import { NO_PROGRAMS } from "../../sdk/game/programs.ts";
import type { Reply } from "../api/index.ts";
import { messagesOf } from "../messages.ts";
import { showsPrograms } from "./replies.ts";
import { requireSeat } from "./seats/access.ts";
import type { Actor, Match } from "./state.ts";

type Entry = Reply<"GET /api/matches/{id}/output">["output"][number];

/** The entries are in the order in which they came. */
export function outputFor(match: Match, actor: Actor): Entry[] {
  const seat = requireSeat(actor);
  const { outputs, notes } = (
    (showsPrograms(match, seat) && match.state.programs[seat]) ||
    NO_PROGRAMS
  ).journal;
  const numbered: Record<number, Entry> = {};
  for (const [first, { round, values, lines }] of entries(outputs))
    for (const [index, value] of values.entries())
      numbered[first + index] = { round, line: lines[index] ?? 0, text: String(value) };
  for (const [number, note] of entries(notes)) {
    const { round, line, code, params } = note;
    numbered[number] = {
      round,
      line,
      text: describeNote(messagesOf(match.game), note),
      note: { code, params },
    };
  }
  return Object.values(numbered);
}
