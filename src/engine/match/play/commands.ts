import { digest } from "../../../sdk/game/digest.ts";
import { applyPatch, diff } from "../../../sdk/game/patch.ts";
import { LIMITS } from "../../limits.ts";
import { problem, ruleProblem } from "../../problems.ts";
import {
  type Match,
  type MatchState,
  type Receipts,
  type SeatCommand,
  type Step,
  withSeat,
} from "../state.ts";
import { Draft, runningPlay } from "./draft.ts";

const NO_RECEIPTS: Receipts = { next: 0, ring: Array(LIMITS.receiptsPerSeat).fill(null) };

/** The version that answered this command before, or null if its id is new. */
export function earlierAnswer(match: Match, sent: Required<SeatCommand>): number | null {
  const receipt = match.state.receipts[sent.seat]?.ring.find((kept) => kept?.id === sent.id);
  if (!receipt) return null;
  if (receipt.digest !== digest(sent.command)) throw problem("id_reused");
  return receipt.version;
}

export function withReceipt(state: MatchState, sent: Required<SeatCommand>): MatchState {
  const { next, ring } = state.receipts[sent.seat] ?? NO_RECEIPTS;
  const version = state.versions[sent.seat]?.version ?? 0;
  const kept = { next: (next + 1) % ring.length, ring: [...ring] };
  kept.ring[next] = { id: sent.id, digest: digest(sent.command), version };
  return { ...state, receipts: { ...state.receipts, [sent.seat]: kept } };
}

/** Refuses a seat that cannot act now, or that acts on a view it no longer has. */
export function checkReady(
  match: Match,
  seat: number,
  basedOn: number | undefined,
  command?: unknown,
): void {
  const { game, state } = match;
  const play = runningPlay(match);
  if (state.status === "paused") throw problem("paused");
  if (state.seats[seat]?.resigned) throw problem("resigned");
  const { version = 0, viewVersion = 0 } = state.versions[seat] ?? {};
  if (basedOn !== undefined && (basedOn < viewVersion || basedOn > version)) throw problem("stale");
  if (command !== undefined && game.outOfTurn?.(command)) return;
  if (!game.realTime && !game.awaiting(play.state).includes(seat)) throw problem("not_your_turn");
}

/** One command of a turn-based game, carried out on `draft`. */
export function playCommand(match: Match, sent: SeatCommand, draft = new Draft(match)): Step {
  const { seat, command, id } = sent;
  const outcome = match.game.apply(draft.state, seat, command, draft);
  if ("refused" in outcome) throw ruleProblem(match.game, outcome);
  const played = draft.finish();
  const isBack = id !== undefined && played.seats[seat]?.missed;
  const state = isBack ? withSeat(played, seat, { missed: null }) : played;
  const undoable = id !== undefined && outcome.undoable && !draft.rolled && !state.result;
  return {
    input: { type: "command", ...sent },
    state: undoable ? { ...state, undo: stackUndo(match.state, seat, draft.state) } : state,
    events: outcome.events,
    accepted: id === undefined ? [] : [{ seat, command, id }],
  };
}

/** A stack that would pass its limit starts again with this command. */
function stackUndo(before: MatchState, seat: number, after: unknown): MatchState["undo"] {
  const reverse = diff(after, before.play?.state) ?? {};
  const added = JSON.stringify(reverse).length;
  const fits = before.undo?.seat === seat && (before.undo.bytes ?? 0) + added <= LIMITS.undoBytes;
  const { depth = 0, patches = {}, bytes = 0 } = (fits && before.undo) || {};
  return {
    seat,
    depth: depth + 1,
    patches: { ...patches, [depth]: reverse },
    bytes: bytes + added,
  };
}

export function undo(match: Match, seat: number, basedOn: number | undefined): Step {
  checkReady(match, seat, basedOn);
  const stack = match.state.undo;
  if (stack?.seat !== seat) throw problem("nothing_to_undo");
  const play = runningPlay(match);
  const depth = stack.depth - 1;
  const { [depth]: reverse, ...patches } = stack.patches;
  const bytes = Math.max(0, (stack.bytes ?? 0) - JSON.stringify(reverse).length);
  const state = {
    ...match.state,
    play: { ...play, state: applyPatch(play.state, reverse) },
    undo: depth > 0 ? { seat, depth, patches, bytes } : null,
  };
  return { input: { type: "undo", seat }, state };
}

/** The seat's version just before its latest command; 0 if it has made none. */
export function versionBeforeLastCommand({ state }: Match, seat: number): number {
  const { next, ring } = state.receipts[seat] ?? NO_RECEIPTS;
  return Math.max(0, (ring.at(next - 1)?.version ?? 0) - 1);
}
