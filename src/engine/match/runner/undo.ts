// Each seat has its own stack of commands that it can take back, because several seats may act at once.
import { entries } from "../../../sdk/game/grid.ts";
import { isFields, own } from "../../../sdk/game/json.ts";
import { applyPatch, diff, type Patch } from "../../../sdk/game/patch.ts";
import { seated } from "../../../sdk/game/viewers.ts";
import { LIMITS } from "../../limits.ts";
import { problem } from "../../problems.ts";
import type { Match, MatchState, Step, UndoStack } from "../state.ts";
import { runningPlay } from "./working-copy.ts";

/** Says whether two patches change the same value, or one a part of what the other replaces. */
function overlap(one: Patch | undefined, other: Patch | undefined): boolean {
  if (one === undefined || other === undefined) return false;
  if (!isFields(one) || !isFields(other)) return true;
  return Object.entries(one).some(([key, inner]) => overlap(inner, own(other, key)));
}

/**
 * Returns the stacks of the other seats that outlast a change which `actor` made to the game state. A stack does
 * if its seat is still awaited, if the basis of its commands is the same, and if undoing would leave the change whole.
 */
export function othersStacks(match: Match, actor: number, after: unknown): MatchState["undo"] {
  const { game, level, state } = match;
  const others = entries(state.undo).filter(([seat]) => seat !== actor);
  if (others.length === 0) return {};
  const before = state.play?.state;
  const change = diff(before, after);
  const basisOf = (played: unknown, seat: number): unknown => {
    const view = game.view(played, seated(seat), level);
    return game.basis ? game.basis(view, seat, played) : view;
  };
  const isUnaffected = ([seat, { patches }]: [number, UndoStack]): boolean =>
    game.awaiting(after).includes(seat) &&
    !Object.values(patches).some((patch) => overlap(patch, change)) &&
    diff(basisOf(before, seat), basisOf(after, seat)) === undefined;
  return Object.fromEntries(others.filter(isUnaffected));
}

/** Returns the seat's stack with its latest command on top. If that would pass the size limit, the stack starts again. */
export function pushedStack({ state }: Match, seat: number, after: unknown): UndoStack {
  const reverse = diff(after, state.play?.state) ?? {};
  const added = JSON.stringify(reverse).length;
  const stack = state.undo[seat];
  const stored = Object.values(state.undo).reduce((sum, { bytes }) => sum + bytes, 0);
  const fits = stack && stored + added <= LIMITS.undoBytes;
  const { depth = 0, patches = {}, bytes = 0 } = fits ? stack : {};
  return { depth: depth + 1, patches: { ...patches, [depth]: reverse }, bytes: bytes + added };
}

export function takeBack(match: Match, seat: number): Step {
  const stack = match.state.undo[seat];
  if (!stack) throw problem("nothing_to_undo");
  const play = runningPlay(match);
  const depth = stack.depth - 1;
  const { [depth]: reverse, ...patches } = stack.patches;
  const bytes = Math.max(0, stack.bytes - JSON.stringify(reverse).length);
  const restored = applyPatch(play.state, reverse);
  const undo = {
    ...othersStacks(match, seat, restored),
    ...(depth > 0 && { [seat]: { depth, patches, bytes } }),
  };
  return {
    input: { type: "undo", seat },
    state: { ...match.state, play: { ...play, state: restored }, undo },
  };
}
