import type { Game, Result } from "../game.ts";
import type { Patch } from "../patch.ts";
import type { ChatLine, Claim, PausedBy, SeatInfo, Settings, Status } from "../protocol.ts";
import type { RandomState } from "../random.ts";

/** What never changes in a match. */
export interface Header {
  id: string;
  game: string;
  options: unknown;
  settings: Settings;
  seed: string;
  /** Random even where the seed was chosen; the rematch's id is derived from it. */
  secret: string;
  hostHash: string;
  /** For a match that a class made: its code, and the match's place there. */
  classroom?: { code: string; round: number; group: number };
}

export interface Seat extends SeatInfo {
  tokenHash: string | null;
  /** Handed to the game at the start. */
  program: string | null;
}

export interface Play {
  stateVersion: number;
  state: unknown;
  random: RandomState;
}

export interface Versions {
  version: number;
  /** The version at which the game view last changed. Commands based on less are stale. */
  viewVersion: number;
}

interface Receipt {
  id: string;
  /** Of the command, to tell a repeat from a reused id. */
  digest: string;
  version: number;
}

/** A seat's latest receipts. Each overwrites the oldest, so that a command changes one item. */
export interface Receipts {
  next: number;
  ring: (Receipt | null)[];
}

/** A further token, for a browser in which a seat or the host's rights were recovered. */
export interface Device extends Actor {
  tokenHash: string;
}

export interface Follower extends Actor {
  /** The id of the profile to alert. */
  profile: string;
  codeHash: string;
}

export interface Turn {
  /** Changes when the turn does. */
  key: string;
  since: number;
  stage: "running" | "reminded" | "expired";
}

/** Never changed in place, so that a diff can skip whatever a step shares with the one before. */
export interface MatchState {
  status: Status;
  pausedBy: PausedBy | null;
  seats: Seat[];
  play: Play | null;
  result: Result | null;
  tick: number;
  /** When the next real-time tick is due. */
  due: number;
  /** Ticks follow each other at once, to the end. */
  hurried: boolean;
  /** Real time: when each seat, and "host", was last there. */
  seen: Record<string, number>;
  activeAt: number;
  minds: Record<number, { random: RandomState; memory: unknown }>;
  /** Reverse patches of the game state, by depth. */
  undo: { seat: number; depth: number; patches: Record<number, Patch> } | null;
  rematch: string | null;
  /** While a person is awaited. */
  turn: Turn | null;
  devices: Device[];
  followers: Follower[];
  claims: (Claim & { tokenHash: string })[];
  chat: Record<number, ChatLine> | null;
  /** By viewer key. */
  versions: Record<string, Versions>;
  /** By seat, then by command id. */
  receipts: Record<number, Receipts>;
}

export interface Match {
  game: Game;
  header: Header;
  level: unknown;
  state: MatchState;
}

export interface SeatCommand {
  seat: number;
  command: unknown;
  /** Absent on a bot's command. */
  id?: string;
}

/** What one input does to a match. It becomes one row of the log. */
export interface Step {
  input: { type: string; [detail: string]: unknown };
  state: MatchState;
  events?: unknown[];
  /** Set by the step that starts play. */
  level?: unknown;
  /** The commands that get a receipt. */
  accepted?: Required<SeatCommand>[];
}

/** Who sent a request. */
export interface Actor {
  seat: number | null;
  host: boolean;
  /** Sees what the host sees, and can do nothing: a class's projector. */
  live?: boolean;
}

export function withSeat(state: MatchState, seat: number, change: Partial<Seat>): MatchState {
  const seats = state.seats.map((old, index) => (index === seat ? { ...old, ...change } : old));
  return { ...state, seats };
}

/** Forgets every way into a seat but its own token. */
export function withoutAccess(state: MatchState, seat: number): MatchState {
  const elsewhere = (entry: { seat: number | null }): boolean => entry.seat !== seat;
  const { devices, followers, claims } = state;
  return {
    ...state,
    devices: devices.filter(elsewhere),
    followers: followers.filter(elsewhere),
    claims: claims.filter(elsewhere),
  };
}
