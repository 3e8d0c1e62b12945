// Brings a stored match up to date: first the engine's format, and then the game's state version.
import type { Game, Migration } from "../../sdk/game/contract.ts";
import { clone } from "../../sdk/game/json.ts";
import { applyPatch, diff } from "../../sdk/game/patch.ts";
import { type MigrationChain, migrate } from "../migrations.ts";
import { freeSeat, lobbyState, type MatchState, type Seat, type UndoStack } from "./state.ts";

type Format1 = Omit<MatchState, "seats"> & {
  seats: (Seat & { level: string | null })[];
  minds: MatchState["bots"];
};

function fromFormat1({ seats, minds, ...state }: Format1): MatchState {
  const { turn, undo, claims } = state;
  return {
    ...lobbyState([], 0),
    ...state,
    seats: seats.map(({ level, ...seat }) => ({
      ...freeSeat(seat.team),
      ...seat,
      difficulty: level,
    })),
    bots: minds,
    turn: turn && { ...turn, stoppedAt: null, unready: false },
    undo: undo && { ...undo, bytes: JSON.stringify(undo.patches).length },
    claims: claims.map((claim) => ({ ...claim, name: null })),
  };
}

/** The format of `MatchState`, and of the rows that hold it. */
export const MATCH_FORMAT: MigrationChain = {
  name: "The match",
  version: 2,
  steps: { 1: fromFormat1 },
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
    undo: undo && migrateUndo(undo, play.state, migrateState),
    bots: Object.fromEntries(bots),
  };
}

/** Returns `stored` itself if both its format and its game's state version are current. */
export function migrateMatchState(game: Game, stored: unknown, format: number): MatchState {
  const state = migrate<MatchState>(MATCH_FORMAT, stored, format);
  if (!state.play || state.play.stateVersion === game.stateVersion) return state;
  return migrate(gameChain(game, migrateGame), state, state.play.stateVersion);
}
