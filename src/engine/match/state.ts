// What a match consists of. `Header` and `MatchState` are stored, so a change needs a migration.
import type { Game, Result, Status } from "../../sdk/game/contract.ts";
import type { Mission } from "../../sdk/game/missions.ts";
import type { Patch } from "../../sdk/game/patch.ts";
import type { Language, SeatPrograms } from "../../sdk/game/programs.ts";
import type { RandomState } from "../../sdk/game/random.ts";
import type { Allowance } from "../allowance.ts";
import type { ChatLine, Claim, PausedBy, SeatInfo, Settings } from "../api/types.ts";
import type { RecoveryRequest } from "../group/recovery.ts";

/** The facts about a match that never change. */
export interface Header {
  id: string;
  game: string;
  options: unknown;
  settings: Settings;
  seed: string;
  /** This is random even if the seed was chosen. The id of the rematch is derived from it. */
  secret: string;
  hostHash: string;
  /** A mission keeps a copy of its bonuses, so that a later change to them does not change its stars. */
  mission?: Pick<Mission, "id" | "bonuses">;
  /** If a class made the match, this has the class's code and says which of its matches this is. */
  classroom?: { code: string; round: number; group: number };
  /** If a club made the match, this names the club, and the seat of the member who started it. */
  club?: { id: string; starterSeat: number };
  /** If the match is a daily challenge, this has its day, and the id of the profile whose try it is. */
  daily?: { date: string; endsAt: number; profile: string };
  /** If true, the steps that the server plays count against the allowances of the match's pupils. */
  pupilsPay?: boolean;
}

export interface Seat extends Omit<SeatInfo, "level" | "programmed"> {
  /** The difficulty of a bot's seat. Replies call it `level`. */
  difficulty: string | null;
  /** This is null for a bot, for a program, and for a person's seat that is still free. */
  tokenHash: string | null;
  /** The program that the seat starts the match, and a rematch, with. */
  program: string | null;
  /** This is the language of that program. It is absent for a script. */
  language?: Language;
}

/** The game itself, once the match has started. */
export interface Play {
  stateVersion: number;
  state: unknown;
  random: RandomState;
}

/** What a bot keeps between its decisions. */
interface BotState {
  random: RandomState;
  memory: unknown;
}

interface Versions {
  version: number;
  /** A command that is based on an earlier version than this is stale. */
  staleBelow: number;
  /** The version that the latest migration led to. An earlier reply may have another level or other options. */
  migratedAt?: number;
}

/** Records that a command was carried out, so that a repeat of it gets the same answer. */
interface Receipt {
  id: string;
  /** The digest of the command tells a repeat from another command with the same id. */
  digest: string;
  version: number;
}

/** A seat's latest receipts, in a ring buffer, so that a command changes only one item. */
export interface Receipts {
  next: number;
  ring: (Receipt | null)[];
}

/** Who sent a request. */
export interface Actor {
  seat: number | null;
  host: boolean;
  /** If true, this is a class's projector, which sees what the host sees and can do nothing. */
  live?: boolean;
  /** If true, someone other than the seat's owner approved this device's claim. */
  claimed?: boolean;
}

/** A further token, for a browser in which a seat or the host's rights were recovered. */
export interface Device extends Actor {
  tokenHash: string;
}

/** A profile that gets the alerts of a seat, and whose recovery code opens that seat. */
export interface Follower extends Actor {
  profile: string;
  /** This is null for a follower that a club added, until that profile opens the match. */
  codeHash: string | null;
}

export type OpenClaim = Claim & RecoveryRequest;

/** A seat's turn and its clock. */
export interface Turn {
  /** The game's `length` when the turn began. */
  round: number;
  since: number;
  stage: "running" | "reminded" | "expired";
  /** When the clock was stopped. Once it runs again, `since` moves on by as long as it was stopped. */
  stoppedAt: number | null;
  /** On a shared device, the clock runs only once the seat has taken the device. */
  ready: boolean;
}

export interface UndoStack {
  depth: number;
  /** Each patch takes the game state back by one command. The keys count from 0. */
  patches: Record<number, Patch>;
  /** The length of the patches as JSON. */
  bytes: number;
}

/** Everything about a match that changes. It is never changed in place, so a diff can skip what two steps share. */
export interface MatchState {
  status: Status;
  pausedBy: PausedBy | null;
  seats: Seat[];
  play: Play | null;
  result: Result | null;
  tick: number;
  /** When the next real-time tick is due. */
  due: number;
  /** If true, ticks and programs' turns follow each other without waiting. */
  hurried: boolean;
  /** In real time, this says when each seat, and "host", was last present. */
  seen: Record<string, number>;
  activeAt: number;
  /** The keys are seats. */
  bots: Record<number, BotState>;
  /** The keys are seats. */
  programs: Record<number, SeatPrograms>;
  /** The keys are the seats that can undo something. */
  undo: Record<number, UndoStack>;
  rematch: string | null;
  /** This is true once the result has been delivered to the object that has to record it. */
  delivered?: boolean;
  /** The keys are the seats that the game awaits, whatever controls them. In real time there are none. */
  turns: Record<number, Turn>;
  devices: Device[];
  followers: Follower[];
  claims: OpenClaim[];
  /** This is null while chat is off. */
  chat: Record<number, ChatLine> | null;
  /** The lines that come back when chat is turned on again. */
  hiddenChat: Record<number, ChatLine> | null;
  /** When the latest player joined. */
  joinedAt: number;
  /** The seats that ask for a pause. */
  pauseAsked: number[];
  /** The keys are payers. Allowances are stored because an idle object loses its memory in ten seconds. */
  allowances: Record<string, Allowance>;
  /** The keys are viewer keys. */
  versions: Record<string, Versions>;
  /** The keys are seats. */
  receipts: Record<number, Receipts>;
}

/** A match as the engine handles it. The Durable Object that stores one is `MatchObject`. */
export interface Match {
  game: Game;
  header: Header;
  level: unknown;
  state: MatchState;
  /**
   * If true, the rules change the game state in place, which saves copying it for every step. That is
   * safe only where nothing keeps an earlier state and a throw abandons the match.
   */
  inPlace?: boolean;
}

export interface SeatCommand {
  seat: number;
  command: unknown;
  /** A command that the server gave, such as a bot's, has no id. */
  id?: string;
}

/** A command that a client sent. */
export type SentCommand = Required<SeatCommand>;

/** What one input does to a match. On the server it becomes one row of the log. */
export interface Step {
  input: { type: string; [detail: string]: unknown };
  state: MatchState;
  events?: unknown[];
  /** Only the step that starts play has this. */
  level?: unknown;
  /** These commands get a receipt. */
  accepted?: SentCommand[];
}

/** Whether the seat's owner, or the host, is at the match now. A claimed device does not count. */
export type IsPresent = (who: number | "host") => boolean;

/** A person's seat that nobody has taken. */
export function freeSeat(team: number): Seat {
  return {
    kind: "human",
    name: null,
    difficulty: null,
    standIn: null,
    program: null,
    team,
    faction: null,
    tokenHash: null,
    resigned: false,
    away: false,
    reissued: 0,
    handedOver: false,
    missed: null,
    namesake: 1,
    botLike: false,
    reservedFor: null,
  };
}

export function lobbyState(seats: Seat[], now: number): MatchState {
  return {
    status: "lobby",
    pausedBy: null,
    seats,
    play: null,
    result: null,
    tick: 0,
    due: 0,
    hurried: false,
    seen: {},
    activeAt: now,
    bots: {},
    programs: {},
    undo: {},
    rematch: null,
    turns: {},
    devices: [],
    followers: [],
    claims: [],
    chat: null,
    hiddenChat: null,
    joinedAt: now,
    pauseAsked: [],
    allowances: {},
    versions: {},
    receipts: {},
  };
}

export function withSeat(state: MatchState, seat: number, change: Partial<Seat>): MatchState {
  const seats = state.seats.map((old, index) => (index === seat ? { ...old, ...change } : old));
  return { ...state, seats };
}

/** Removes every way into a seat except its own token. */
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
