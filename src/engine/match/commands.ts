import { digest } from "../digest.ts";
import { own } from "../json.ts";
import { LIMITS } from "../limits.ts";
import { applyPatch, diff } from "../patch.ts";
import { problem, ruleProblem } from "../problems.ts";
import { Draft, runningPlay } from "./draft.ts";
import type { Match, MatchState, Receipt, SeatCommand, Step } from "./state.ts";

/** The version that answered this command before, or null if its id is new. */
export function earlierAnswer(match: Match, sent: Required<SeatCommand>): number | null {
  const receipt = own(match.state.receipts[sent.seat] ?? {}, sent.id);
  if (!receipt) return null;
  if (receipt.digest !== digest(sent.command)) throw problem("id_reused");
  return receipt.version;
}

export function withReceipt(state: MatchState, sent: Required<SeatCommand>): MatchState {
  const before = state.receipts[sent.seat] ?? {};
  let serial = 1;
  for (const receipt of Object.values(before)) serial = Math.max(serial, receipt.serial + 1);
  // Without a prototype any id is a plain key, and V8 builds no new shape for each.
  const kept: Record<string, Receipt> = Object.create(null);
  for (const id in before) {
    const receipt = before[id] as Receipt;
    if (receipt.serial > serial - LIMITS.receiptsPerSeat) kept[id] = receipt;
  }
  const version = state.versions[sent.seat]?.version ?? 0;
  kept[sent.id] = { digest: digest(sent.command), version, serial };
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
  const state = draft.finish();
  const undoable = id !== undefined && outcome.undoable && !draft.rolled && !state.result;
  return {
    input: { type: "command", ...sent },
    state: undoable ? { ...state, undo: stackUndo(match.state, seat, draft.state) } : state,
    events: outcome.events,
    accepted: id === undefined ? [] : [{ seat, command, id }],
  };
}

function stackUndo(before: MatchState, seat: number, after: unknown): MatchState["undo"] {
  const { depth, patches } = before.undo?.seat === seat ? before.undo : { depth: 0, patches: {} };
  const reverse = diff(after, before.play?.state) ?? {};
  return { seat, depth: depth + 1, patches: { ...patches, [depth]: reverse } };
}

export function undo(match: Match, seat: number, basedOn: number | undefined): Step {
  checkReady(match, seat, basedOn);
  const stack = match.state.undo;
  if (stack?.seat !== seat) throw problem("nothing_to_undo");
  const play = runningPlay(match);
  const depth = stack.depth - 1;
  const { [depth]: reverse, ...patches } = stack.patches;
  const state = {
    ...match.state,
    play: { ...play, state: applyPatch(play.state, reverse) },
    undo: depth > 0 ? { seat, depth, patches } : null,
  };
  return { input: { type: "undo", seat }, state };
}

/** The seat's version just before its latest command; 0 if it has made none. */
export function versionBeforeLastCommand({ state }: Match, seat: number): number {
  return Math.max(
    0,
    ...Object.values(state.receipts[seat] ?? {}).map(({ version }) => version - 1),
  );
}
