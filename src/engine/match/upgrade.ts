// Brings what an earlier release stored up to the game's current state version.
import type { Game, Migration } from "../../sdk/game/contract.ts";
import { clone } from "../../sdk/game/json.ts";
import type { MatchState } from "./state.ts";

export function migrate(game: Game, part: keyof Migration, value: unknown, from: number): unknown {
  if (from === game.stateVersion) return value;
  if (from > game.stateVersion) throw new Error(`${game.id} state ${from} is from a later release`);
  let current = clone(value);
  for (let version = from; version < game.stateVersion; version++) {
    const migration = game.migrations?.[version];
    if (!migration) throw new Error(`${game.id} has no migration from state version ${version}`);
    current = migration[part]?.(current) ?? current;
  }
  return current;
}

/** The same object if it is current. Reverse patches fit only their own version, so undo ends. */
export function upgraded(game: Game, state: MatchState): MatchState {
  const { play } = state;
  if (!play || play.stateVersion === game.stateVersion) return state;
  const migrated = migrate(game, "state", play.state, play.stateVersion);
  return {
    ...state,
    play: { ...play, stateVersion: game.stateVersion, state: migrated },
    undo: null,
    minds: {},
  };
}
