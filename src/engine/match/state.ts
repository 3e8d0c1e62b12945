import type { Game, Result } from "../../sdk/game/contract.ts";
import type { Patch } from "../../sdk/game/patch.ts";
import type { RandomState } from "../../sdk/game/random.ts";
import type { Allowance } from "../allowance.ts";
import type { ChatLine, Claim, PausedBy, SeatInfo, Settings, Status } from "../protocol.ts";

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
  /** What the server plays in it counts against its pupils' allowances. */
  pupilsPay?: boolean;
}

/** Format 1 did not store these. */
type LaterInfo = "handedOver" | "missed" | "namesake" | "botLike" | "reservedFor";

export interface Seat extends Omit<SeatInfo, LaterInfo>, Partial<Pick<SeatInfo, LaterInfo>> {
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
  /** While the clock stands still. When it runs again, `since` moves by as long as it stood. */
  stoppedAt?: number | null;
  /** The clock waits for the player to take the device. */
  unready?: boolean;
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
  /** Ticks, or programs' turns, follow each other at once, to the end. */
  hurried: boolean;
  /** Real time: when each seat, and "host", was last there. */
  seen: Record<string, number>;
  activeAt: number;
  minds: Record<number, { random: RandomState; memory: unknown }>;
  /** Reverse patches of the game state, by depth, and their length as JSON. */
  undo: { seat: number; depth: number; patches: Record<number, Patch>; bytes?: number } | null;
  rematch: string | null;
  /** While a person is awaited. */
  turn: Turn | null;
  devices: Device[];
  followers: Follower[];
  claims: (Claim & { tokenHash: string })[];
  /** Null while chat is off. */
  chat: Record<number, ChatLine> | null;
  /** The lines that return when chat is turned on again. */
  hiddenChat?: Record<number, ChatLine> | null;
  /** When the latest player joined. */
  joinedAt?: number;
  pauseAsked?: number[];
  /** By seat, "host" or "claims". They are stored, since memory is lost after ten idle seconds. */
  allowances?: Record<string, Allowance>;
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
  /** Got the seat from another player, and not from its owner. */
  claimed?: boolean;
}

/** Who is at the match now: seats by number, and "host". A claimed device does not count. */
export type Present = ReadonlySet<string>;

export function withSeat(state: MatchState, seat: number, change: Partial<Seat>): MatchState {
  const seats = state.seats.map((old, index) => (index === seat ? { ...old, ...change } : old));
  return { ...state, seats };
}

/** Forgets every way into a seat but its own token. */
export function withoutAccess(state: MatchState, seat: number): MatchState {
  const elsewhere = (entry: { seat: number | null }): boolean => entry.seat !== seat;
  const { devices, followers, claims } = state;
  return {
    ...withSeat(state, seat, { handedOver: false }),
    devices: devices.filter(elsewhere),
    followers: followers.filter(elsewhere),
    claims: claims.filter(elsewhere),
  };
}
