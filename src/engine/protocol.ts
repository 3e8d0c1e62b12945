// What travels between server and client. Released fields never change; new ones may be added.
import type { Result, Status } from "../sdk/game/contract.ts";
import type { Patch } from "../sdk/game/patch.ts";
import type { Params } from "../sdk/game/text.ts";

/** The first WebSocket subprotocol. A second one, TOKEN_PROTOCOL + token, names a seat or host. */
export const SOCKET_PROTOCOL = "matchstick.v1";
export const TOKEN_PROTOCOL = "token.";
export const PING = "ping";
export const PONG = "pong";
/** Closes a socket whose token was withdrawn or whose match is gone. Do not reconnect. */
export const CLOSE_REVOKED = 4401;

export interface ErrorBody {
  code: string;
  message: string;
  /** The values inside `message`, for a client that translates it. */
  params?: Params;
}

export interface GameInfo {
  id: string;
  title: string;
  tagline: string;
  realTime: boolean;
  seats: { min: number; max: number };
  teams: boolean;
  programs: boolean;
  bots: string[];
  /** The levels that see through fog. */
  botsSeeingAll: string[];
  /** JSON Schema. */
  options: unknown;
  paces: Record<string, { options: unknown; length: number }>;
}

export type { Status };
export type PausedBy = "host" | "player" | "absence" | "fault";
export type LiveView = "off" | "host" | "spectators";

export interface SeatInfo {
  kind: "human" | "bot" | "program";
  /** Null for a bot, and while a human seat is free. */
  name: string | null;
  level: string | null;
  /** The difficulty of the bot that a person has handed their seat to, until they take it back. */
  standIn: string | null;
  team: number;
  resigned: boolean;
  /** Real time: its holder has not been there for 30 s. */
  away: boolean;
  /** How often the seat was given a new or a further token. */
  reissued: number;
  /** Another player let a device into the seat, and its owner has not yet answered. */
  handedOver: boolean;
  /** What became of a turn that ran out, until the seat's next command. */
  missed: Missed | null;
  /** 1 for the first seat with this name, 2 for the next whose name looks the same, and so on. */
  namesake: number;
  /** A person's name that could be taken for a bot's. */
  botLike: boolean;
  /** In the lobby of a rematch: who had this free seat before. */
  reservedFor: string | null;
}

export type Missed = "skipped" | "bot" | "lost";

export interface Clock {
  seconds: number;
  /** `ask` waits until another player skips the turn. */
  onExpiry: "ask" | "skip" | "bot" | "lose";
  /** For people who share a device: a turn's clock waits for `ready`, or for the first command. */
  startsOnReady?: boolean;
}

/** Someone says that a seat is theirs. Both sides see the number, to be sure that it is the same claim. */
export interface Claim {
  seat: number;
  number: number;
  /** The name of a newcomer who asks for a bot's seat. It is null for any other claim. */
  name: string | null;
}

export interface ChatLine {
  id: string;
  seat: number;
  text: string;
}

/** What every seat is told about how the match was made. */
export interface Settings {
  seedChosen: boolean;
  liveView: LiveView;
  /** Real time: a bot plays for a seat while it is away. */
  standIn: boolean;
  clock: Clock | null;
  /** Whether a seat can be claimed, for another player to approve. */
  claims: boolean;
}

export interface MatchReply<View = unknown, Level = unknown> {
  id: string;
  game: string;
  /** Counts the changes that this viewer saw. */
  version: number;
  status: Status;
  pausedBy: PausedBy | null;
  seat: number | null;
  seats: SeatInfo[];
  awaiting: number[];
  tick: number;
  /** Null in the lobby. */
  view: View | null;
  level: Level | null;
  result: Result | null;
  options: unknown;
  settings: Settings;
  canUndo: boolean;
  /** The id of the match that follows this one. */
  rematch: string | null;
  /** When the turn's clock runs out, in milliseconds since 1970. */
  deadline: number | null;
  /** From when another player may skip the turn. */
  skippableAt: number | null;
  /** In the lobby: from when a player may start the match, if the host is away. */
  startableAt: number | null;
  /** The seats that ask for a pause. */
  pauseAsked: number[];
  claims: Claim[];
  /** The latest lines by number. Null if chat is off; empty for those without a seat. */
  chat: Record<number, ChatLine> | null;
}

export type MatchSummary = Pick<
  MatchReply,
  "id" | "game" | "status" | "seat" | "seats" | "awaiting" | "deadline" | "result" | "rematch"
> & {
  /** Whether the token is the host's. */
  host: boolean;
  /** Whether another player handed the seat to this token. */
  claimed: boolean;
};

export interface ProfileReply {
  revision: number;
  recoveryCode: string;
  entries?: Record<string, unknown>;
  /** Tells a device that still has the profile to forget it. */
  deleted?: boolean;
}

/** Turns the reply of `version - 1` into that of `version`. */
export interface Delta {
  type: "delta";
  version: number;
  patch: Patch;
  events: unknown[];
}

/** A match sends deltas, and a whole reply where those will not do. A class only sends itself whole. */
export type Update<Reply = MatchReply> =
  Delta | { type: "full"; match: Reply } | { type: "class"; class: Reply };

export type ServerMessage<Reply = MatchReply> =
  | Update<Reply>
  | { type: "ack"; id: string; version: number }
  | { type: "error"; id: string | null; status: number; error: ErrorBody };

export interface CommandRequest {
  id: string;
  command: unknown;
  basedOn?: number;
}

export type ClientMessage =
  ({ type: "command" } & CommandRequest) | { type: "sync" } | { type: "visible"; visible: boolean };

export interface ReplayPage {
  first: MatchReply;
  /** Each patches the reply before it. */
  frames: { patch: Patch; events: unknown[] }[];
  /** The `page` parameter for what follows; its `first` is where these frames end. */
  next: string | null;
}
