// Brings a stored match up to date: first the engine's format, and then the game's state version.
import type { Game, Migration } from "../../sdk/game/contract.ts";
import { clone } from "../../sdk/game/json.ts";
import { applyPatch, diff } from "../../sdk/game/patch.ts";
import { type MigrationChain, migrate } from "../migrations.ts";
import { fromFormat1, headerFromFormat1 } from "./format-1.ts";
import type { MatchState, UndoStack } from "./state.ts";

/** The format of every row of a match. This chain migrates `MatchState`. */
export const MATCH_FORMAT: MigrationChain = {
  name: "The match",
  version: 2,
  steps: { 1: fromFormat1 },
};

/** A header is written only once, so it is migrated each time that it is read. */
export const HEADER_FORMAT: MigrationChain = {
  name: "The header of the match",
  version: MATCH_FORMAT.version,
  steps: { 1: headerFromFormat1 },
};

function gameChain<T>(game: Game, step: (migration: Migration, stored: T) => T): MigrationChain {
  const steps = Object.entries(game.migrations ?? {}).map(([version, migration]) => [
    version,
    (stored: T) => step(migration, stored),
  ]);
  return {
    name: `The state of ${game.id}`,
    version: game.stateVersion,
    steps: Object.fromEntries(steps),
  };
}

/** A game's migrations may change what they are handed, so they get a copy. */
export function migrateGamePart(
  game: Game,
  part: "state" | "level" | "event",
  stored: unknown,
  from: number,
): unknown {
  if (from === game.stateVersion) return stored;
  return migrate(
    gameChain(game, (migration, value) => migration[part]?.(clone(value)) ?? value),
    stored,
    from,
  );
}

/** A patch fits only the version that it was made from, so each earlier state is migrated and compared anew. */
function migrateUndo(
  stack: UndoStack,
  latest: unknown,
  migrateState: (state: unknown) => unknown,
): UndoStack {
  const patches: UndoStack["patches"] = {};
  let after = latest;
  for (let depth = stack.depth - 1; depth >= 0; depth--) {
    const before = applyPatch(after, stack.patches[depth]);
    patches[depth] = diff(migrateState(after), migrateState(before)) ?? {};
    after = before;
  }
  return { ...stack, patches };
}

function migrateGame(migration: Migration, state: MatchState): MatchState {
  const { play, undo } = state;
  if (!play) return state;
  const programs = migration.programs?.(play.state) ?? state.programs;
  const next = { ...state, programs, play: { ...play, stateVersion: play.stateVersion + 1 } };
  if (!migration.state) return next;
  const migrateState = (stored: unknown): unknown => migration.state?.(clone(stored));
  // A bot's memory may describe the old state, and a bot can always start without it.
  const bots = Object.entries(state.bots).map(([seat, { random }]) => [
    seat,
    { random, memory: null },
  ]);
  return {
    ...next,
    play: { ...next.play, state: migrateState(play.state) },
    undo: Object.fromEntries(
      Object.entries(undo).map(([seat, stack]) => [
        seat,
        migrateUndo(stack, play.state, migrateState),
      ]),
    ),
    bots: Object.fromEntries(bots),
  };
}

/** Returns `stored` itself if both its format and its game's state version are current. */
export function migrateMatchState(game: Game, stored: unknown, format: number): MatchState {
  const state = migrate<MatchState>(MATCH_FORMAT, stored, format);
  if (!state.play || state.play.stateVersion === game.stateVersion) return state;
  return migrate(gameChain(game, migrateGame), state, state.play.stateVersion);
}

/**
 * Migrates the latest state of a match. That changes its replies, so each step of a chain raises every viewer's
 * version by one. A client that has an earlier reply is then sent a whole one instead of patches.
 */
export function migrateLatestState(game: Game, stored: MatchState, format: number): MatchState {
  const state = migrateMatchState(game, stored, format);
  if (state === stored) return state;
  const gameSteps = game.stateVersion - (stored.play?.stateVersion ?? game.stateVersion);
  const versions = Object.entries(state.versions).map(([key, known]) => {
    const version = known.version + MATCH_FORMAT.version - format + gameSteps;
    return [key, { ...known, version, migratedAt: version }];
  });
  return { ...state, versions: Object.fromEntries(versions) };
}

/** The most that migrations can have added to a version, over the whole life of a match. */
export function mostMigrationSteps(game: Game): number {
  return MATCH_FORMAT.version - 1 + game.stateVersion - 1;
}
