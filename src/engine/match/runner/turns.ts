// The turns that the server plays in a turn-based match, for bots and for programs.
import { Problem } from "../../problems.ts";
import type { Match, Step } from "../state.ts";
import { playCommand, stepOf } from "./commands.ts";
import { botFor, controllerOf } from "./controllers.ts";
import type { OnFault } from "./ticks.ts";
import { WorkingCopy } from "./working-copy.ts";

/** Stores a step, and returns the match after it. */
export type Commit = (step: Step) => Match;

/** The seat that the server has to play for now, or null if there is none. */
export function serverTurn(match: Match): number | null {
  const { game, state } = match;
  if (game.realTime || state.status !== "playing" || !state.play) return null;
  return (
    game.awaiting(state.play.state).find((seat) => controllerOf(match, seat) !== "person") ?? null
  );
}

/**
 * Plays one decision of a bot, or a program's whole turn. In a game without words it plays only one call of
 * the program. Returns the match after that, and the program's cost.
 */
export function playServerTurn(
  match: Match,
  seat: number,
  commit: Commit,
  onFault: OnFault,
): { match: Match; work: number } {
  if (controllerOf(match, seat) !== "program")
    return { match: playDecision(match, seat, commit, onFault), work: 0 };
  if (!match.game.programs) return playCall(match, seat, commit);
  const copy = new WorkingCopy(match);
  const events = copy.playProgram(seat);
  return {
    match: commit({ input: { type: "turn", seat }, state: copy.finish(), events }),
    work: copy.meter.work,
  };
}

/** Plays for about 20 ms, because objects share a thread. */
export function playSlice(start: Match, commit: Commit, onFault: OnFault): void {
  const seat = serverTurn(start);
  if (seat === null) return;
  let { match } = playServerTurn(start, seat, commit, onFault);
  if (controllerOf(start, seat) !== "bot") return;
  for (
    let left = (botFor(start, seat).perSlice ?? 1) - 1;
    left > 0 && isBotsTurn(match, seat);
    left--
  )
    match = playDecision(match, seat, commit, onFault);
}

/** Ends the seat's turn with the game's `pass` command, or else with the first legal one. */
export function passTurn(match: Match, seat: number, copy = new WorkingCopy(match)): Step {
  const { game, level } = match;
  const command = game.pass ?? game.legal(copy.view(seat), level)[0];
  return playCommand(match, { seat, command }, copy);
}

/** Each command is a step of its own, as a bot's is. The turn ends when a call returns nothing, or something that is refused. */
function playCall(start: Match, seat: number, commit: Commit): { match: Match; work: number } {
  let [match, copy] = [start, new WorkingCopy(start)];
  const { meter } = copy;
  const commands = copy.askProgram(seat);
  let endsTurn = commands.length === 0;
  for (const command of commands) {
    const outcome = copy.apply(seat, command);
    endsTurn = "refused" in outcome;
    if ("refused" in outcome) {
      copy.noteRefusal(seat, command, outcome);
      break;
    }
    match = commit(stepOf(match, { seat, command }, copy, outcome));
    if (serverTurn(match) !== seat) break;
    copy = new WorkingCopy(match);
  }
  return { match: endsTurn ? commit(passTurn(match, seat, copy)) : match, work: meter.work };
}

function isBotsTurn(match: Match, seat: number): boolean {
  return serverTurn(match) === seat && controllerOf(match, seat) === "bot";
}

/** A refused command drops the rest of the decision. A bot that throws or achieves nothing passes. */
function playDecision(start: Match, seat: number, commit: Commit, onFault: OnFault): Match {
  let match = start;
  // The first working copy also holds what the bot remembers of this decision.
  let copy: WorkingCopy | undefined = new WorkingCopy(start);
  const attempt = <T>(run: () => T): T | null => {
    try {
      return run();
    } catch (error) {
      if (error instanceof Problem) return null;
      copy = undefined;
      onFault(error);
      return null;
    }
  };
  for (const command of attempt(() => copy?.askBot(botFor(start, seat), seat)) ?? []) {
    if (!isBotsTurn(match, seat)) break;
    const step = attempt(() => playCommand(match, { seat, command }, copy));
    if (!step) break;
    match = commit(step);
    copy = undefined;
  }
  return match === start ? commit(passTurn(match, seat, copy)) : match;
}
