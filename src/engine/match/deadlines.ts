import { TIMES } from "../limits.ts";
import { affordableAt } from "./allowances.ts";
import { owesResult } from "./report.ts";
import { clockDeadline } from "./runner/clock.ts";
import { controllerOf } from "./runner/controllers.ts";
import { serverTurn } from "./runner/turns.ts";
import type { Match } from "./state.ts";

export interface Deadline {
  task: "tick" | "serverTurn" | "clock" | "deliver" | "dropReplay" | "expire";
  at: number;
}

/** What the match's one alarm has to do next. */
export function nextDeadline(match: Match, hasReplay: boolean): Deadline {
  const { game, header, state } = match;
  if (owesResult(match)) return { task: "deliver", at: state.activeAt };
  if (game.realTime && state.status === "playing") {
    return { task: "tick", at: state.hurried ? state.activeAt : state.due };
  }
  const seat = serverTurn(match);
  if (seat !== null) {
    const wait =
      controllerOf(match, seat) === "program" && header.classroom && !state.hurried
        ? TIMES.watchedTurn
        : 0;
    return { task: "serverTurn", at: Math.max(state.activeAt + wait, affordableAt(match)) };
  }
  const clock = clockDeadline(match);
  if (clock !== null) return { task: "clock", at: clock };
  if (game.realTime && state.status === "over" && hasReplay) {
    return { task: "dropReplay", at: state.activeAt + TIMES.realTimeReplayKept };
  }
  return { task: "expire", at: state.activeAt + TIMES.matchKept };
}
