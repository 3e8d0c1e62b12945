// The turns that the server plays in a turn-based match: bots' and programs'.

import type { Bot, GameTypes } from "../../../sdk/game/contract.ts";
import { Problem } from "../../problems.ts";
import type { Match, Step } from "../state.ts";
import { botOf, passing } from "./bots.ts";
import { playCommand } from "./commands.ts";
import { Draft, runningPlay } from "./draft.ts";
import type { OnFault } from "./ticks.ts";

/** Who the server should play for: a bot's seat or one out of time, the game itself, or nobody. */
export function serverTurn({ game, header, state }: Match): number | "game" | null {
  if (game.realTime || state.status !== "playing" || !state.play) return null;
  const awaited = game.awaiting(state.play.state);
  if (awaited.length === 0) return game.tick ? "game" : null;
  const timedOut = state.turn?.stage === "expired" && header.settings.clock?.onExpiry === "bot";
  return awaited.find((seat) => timedOut || state.seats[seat]?.kind === "bot") ?? null;
}

function botFor({ game, state }: Match, seat: number): Bot<GameTypes> {
  const { kind, level = null } = state.seats[seat] ?? {};
  return (kind === "human" && game.caretaker) || botOf(game, level);
}

/** About 20 ms of the server's turn. `commit` stores a step and returns the match after it. */
export function playSlice(start: Match, commit: (step: Step) => Match, onFault: OnFault): void {
  const seat = serverTurn(start);
  if (seat === null) return;
  if (seat === "game") {
    const draft = new Draft(start);
    const events = start.game.tick?.(draft.state, draft);
    commit({ input: { type: "turn" }, state: draft.finish(), events });
    return;
  }
  let match = start;
  const { perSlice = 1 } = botFor(start, seat);
  for (let done = 0; done < perSlice && serverTurn(match) === seat; done++) {
    match = playDecision(match, seat, commit, onFault);
  }
}

export function passTurn(match: Match, seat: number): Step {
  const command = passing(match.game, runningPlay(match).state, match.level, seat);
  return playCommand(match, { seat, command });
}

/** A bot that throws or has nothing acceptable to say loses its turn, and nothing more. */
function playDecision(
  start: Match,
  seat: number,
  commit: (step: Step) => Match,
  onFault: OnFault,
): Match {
  const attempt = <T>(run: () => T): T | null => {
    try {
      return run();
    } catch (error) {
      if (!(error instanceof Problem)) onFault(error);
      return null;
    }
  };
  let match = start;
  const first = new Draft(start);
  const bot = botFor(start, seat);
  for (const command of attempt(() => first.consult(bot, seat)) ?? []) {
    if (serverTurn(match) !== seat) break;
    const draft = match === start ? first : new Draft(match);
    const step = attempt(() => playCommand(match, { seat, command }, draft));
    if (!step) break;
    match = commit(step);
  }
  return match === start ? commit(passTurn(match, seat)) : match;
}
