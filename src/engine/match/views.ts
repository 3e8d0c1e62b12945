// Calls a game's `view`. Programs reach a view only through this file, and only their owner's view.
import type { Viewer } from "../../sdk/game/contract.ts";
import type { Match, MatchState } from "./state.ts";

function withPrograms(viewer: Viewer, programs: MatchState["programs"]): Viewer {
  const own = viewer.owner && viewer.seat !== null ? programs[viewer.seat] : undefined;
  return own ? { ...viewer, programs: own } : viewer;
}

/** This is null in the lobby. `last` is an earlier view whose unchanged parts the game may reuse. */
export function viewOf({ game, level, state }: Match, viewer: Viewer, last?: unknown): unknown {
  return (
    state.play && game.view(state.play.state, withPrograms(viewer, state.programs), level, last)
  );
}
