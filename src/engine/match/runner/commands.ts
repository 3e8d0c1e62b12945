// A seat's commands: who may send one, carrying it out once, and taking it back.
import type { Change, GameTypes } from "../../../sdk/game/contract.ts";
import { digest } from "../../../sdk/game/digest.ts";
import { LIMITS } from "../../limits.ts";
import { problem, ruleProblem } from "../../problems.ts";
import {
  type Match,
  type MatchState,
  type Receipts,
  type SeatCommand,
  type SentCommand,
  type Step,
  withSeat,
} from "../state.ts";
import { awaitedSeats } from "./controllers.ts";
import { othersStacks, pushedStack, takeBack } from "./undo.ts";
import { runningPlay, WorkingCopy } from "./working-copy.ts";

const NO_RECEIPTS: Receipts = { next: 0, ring: Array(LIMITS.receiptsPerSeat).fill(null) };

/** The version that this command was answered with before, or null if its id is new. */
export function earlierAnswer(match: Match, sent: SentCommand): number | null {
  const receipt = match.state.receipts[sent.seat]?.ring.find((kept) => kept?.id === sent.id);
  if (!receipt) return null;
  if (receipt.digest !== digest(sent.command)) throw problem("id_reused");
  return receipt.version;
}

export function withReceipt(state: MatchState, sent: SentCommand): MatchState {
  const { next, ring } = state.receipts[sent.seat] ?? NO_RECEIPTS;
  const version = state.versions[sent.seat]?.version ?? 0;
  const kept = { next: (next + 1) % ring.length, ring: [...ring] };
  kept.ring[next] = { id: sent.id, digest: digest(sent.command), version };
  return { ...state, receipts: { ...state.receipts, [sent.seat]: kept } };
}

/** Whether the seat has sent a command that was carried out. What a bot played for it does not count. */
export function hasMoved({ state }: Match, seat: number): boolean {
  return seat in state.receipts;
}

/** The seat's version just before its latest command, or 0 if it has sent none. */
export function versionBeforeLastCommand({ state }: Match, seat: number): number {
  const { next, ring } = state.receipts[seat] ?? NO_RECEIPTS;
  return Math.max(0, (ring.at(next - 1)?.version ?? 0) - 1);
}

/** Refuses a seat that cannot act now, and a command that is stale. */
export function requireMayAct(
  match: Match,
  seat: number,
  basedOn: number | undefined,
  command?: unknown,
): void {
  const { game, state } = match;
  runningPlay(match);
  if (state.status === "paused") throw problem("paused");
  if (state.seats[seat]?.resigned) throw problem("resigned");
  if (state.seats[seat]?.standIn) throw problem("stand_in_plays");
  const { version = 0, staleBelow = 0 } = state.versions[seat] ?? {};
  if (basedOn !== undefined && (basedOn < staleBelow || basedOn > version)) throw problem("stale");
  if (command !== undefined && game.outOfTurn?.(command)) return;
  if (!game.realTime && !awaitedSeats(match).includes(seat)) throw problem("not_your_turn");
}

/** Carries out one command as a step of its own, as turn-based games do. */
export function playCommand(match: Match, given: SeatCommand, copy = new WorkingCopy(match)): Step {
  const outcome = copy.apply(given.seat, given.command);
  if ("refused" in outcome) throw ruleProblem(match.game, outcome);
  return stepOf(match, given, copy, outcome);
}

/** Returns the step of a command that `copy` has carried out. */
export function stepOf(
  match: Match,
  given: SeatCommand,
  copy: WorkingCopy,
  outcome: Change<GameTypes>,
): Step {
  const { seat, command, id } = given;
  const played = { ...copy.finish(), undo: othersStacks(match, seat, copy.state) };
  const step = { input: { type: "command", ...given }, state: played, events: outcome.events };
  if (id === undefined) return step;
  const state = played.seats[seat]?.missed ? withSeat(played, seat, { missed: null }) : played;
  const undoable = outcome.undoable && copy.isUndoable && !state.result;
  const stack = undoable && { [seat]: pushedStack(match, seat, copy.state) };
  return {
    ...step,
    state: { ...state, undo: { ...state.undo, ...stack } },
    accepted: [{ seat, command, id }],
  };
}

export function undo(match: Match, seat: number, basedOn: number | undefined): Step {
  requireMayAct(match, seat, basedOn);
  return takeBack(match, seat);
}
