// Decides whether a command can be taken back.
import { at } from "../../../../sdk/game/json.ts";
import type { Command, State } from "../types.ts";

/**
 * Lists what the seat can have learnt from. With turns together it also lists what other seats rely on or write
 * to meanwhile. The engine would drop the undo when one of them wrote there, and so give that seat's move away.
 */
function irreversibleParts(state: State, seat: number): unknown[] {
  const { explored, fell } = at(state.realms, seat);
  const learnt = [explored, fell, Object.keys(state.ruins).length];
  if (state.options.turns === "inOrder") return learnt;
  const othersWaves = state.realms.map(({ wave }, other) => other !== seat && wave);
  return [...learnt, state.terrain, state.territory, state.serial, ...othersWaves];
}

/** Call this before carrying out `command`. The function that it returns says afterwards whether that can be undone. */
export function watchForUndo(state: State, seat: number, command: Command): () => boolean {
  const before = irreversibleParts(state, seat);
  // A capture can show what the loser had out of sight, such as its next capital.
  const isFinal = command.type === "endTurn" || command.type === "capture";
  return () =>
    !isFinal && irreversibleParts(state, seat).every((part, index) => part === before[index]);
}
