import type { ZodType } from "zod";
import type { ProgramRules, SeatPrograms } from "./programs.ts";
import type { Random } from "./random.ts";
import type { Messages, Params } from "./text.ts";
import type { Wire } from "./wire.ts";

/** The shapes that one game works with. All are plain JSON. */
export interface GameTypes {
  options: unknown;
  /** What never changes in a match and is no secret, such as terrain. Stored and sent once. */
  level: unknown;
  state: unknown;
  view: unknown;
  command: unknown;
  event: unknown;
}

export type Status = "lobby" | "playing" | "paused" | "over";

export interface Viewer {
  /** Whose eyes to look through; null for a spectator's. */
  seat: number | null;
  /** Sees through fog: the match is over, or was made with a live view. */
  omniscient: boolean;
  /** The one asking holds `seat`. Only then may a view show its program and what it printed. */
  owner: boolean;
  /** The seat's programs and their output. The engine passes them only if `owner` is true. */
  programs?: SeatPrograms;
}

export interface SeatSetup {
  /** Seats with one number are allies. Without teams, each seat has its own. */
  team: number;
}

export interface Context<T extends GameTypes> {
  level: T["level"];
  random: Random;
}

/** Why a command is refused. Its sentence is the game's message `refusal.CODE`. */
export interface Rejection {
  refused: string;
  params?: Params;
}

export interface Change<T extends GameTypes> {
  events: T["event"][];
  /** False once something was revealed or the turn passed. The engine itself notices a roll. */
  undoable: boolean;
  /** What a program on its author's own computer sent along as its output for a round. */
  printed?: { round: number; lines: string[] };
}

export interface Result {
  /** A rank per seat. 1 wins; equal ranks tie; where the game beat everyone, nobody has 1. */
  ranks: number[];
  /** Its sentence is the message `reason.REASON`. Reaching the length limit is always `limit`. */
  reason: string;
  /** Set by the engine where all seats played the game itself, so that sharing rank 1 is a win. */
  together?: boolean;
}

export interface BotInput<T extends GameTypes> {
  seat: number;
  view: T["view"];
  level: T["level"];
  /** The bot's own stream, apart from the rules'. */
  random: Random;
  /** What it returned last time, or null. It may change it in place. */
  memory: unknown;
  /** The whole state, not to be changed; null unless the bot `seesAll`. */
  state: T["state"] | null;
}

export interface Decision<T extends GameTypes> {
  /** In a turn-based game, a refused command drops the rest; if it is the first, the bot passes. */
  commands: T["command"][];
  memory?: unknown;
}

export interface Bot<T extends GameTypes> {
  seesAll?: boolean;
  /** Turn-based: how many decisions fit a 20 ms slice of the server's time. Default 1. */
  perSlice?: number;
  /** Real time: it decides on every nth tick. Default 1. */
  every?: number;
  /** Bounded by counting steps: in production the clock stands still while code runs. */
  decide(input: BotInput<T>): Decision<T>;
}

/** Turns what one state version stored into the next version's. */
export interface Migration {
  state?(state: unknown): unknown;
  /** For a version that kept programs in its state: reads them from that state, by seat. */
  programs?(state: unknown): Record<number, SeatPrograms>;
  level?(level: unknown): unknown;
  event?(event: unknown): unknown;
}

export interface Pace<T extends GameTypes> {
  options: Partial<T["options"]>;
  /** What the set-up form tells players to expect: minutes for `now`, turns each for `days`. */
  length: number;
}

/**
 * A game: pure, seeded rules over plain JSON. `apply`, `tick` and `resign` change the state they
 * are handed, which is a copy that the engine drops on a throw. Iterate records in sorted key
 * order (whole-number keys already are): storage does not keep the order of insertion.
 */
export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  realTime: boolean;
  seats: { min: number; max: number };
  /** Whether the lobby lets the host put seats into teams. */
  teams?: boolean;
  /** All of the game's text, in English. docs/architecture.md lists the keys that the shell reads. */
  messages: Messages;
  /** Must accept `{}`. The set-up form is generated from it. */
  options: ZodType<T["options"]>;
  commands: ZodType<T["command"]>;
  /** Describes what `view` returns. It is published as JSON Schema, with its descriptions. */
  viewSchema: ZodType<T["view"]>;
  /** Describes one event as `viewEvent` returns it. It is published in the same way. */
  eventSchema: ZodType<T["event"]>;
  paces?: { now: Pace<T>; days?: Pace<T> };
  stateVersion: number;
  /** `migrations[n]` leads from version n to n + 1. */
  migrations?: Record<number, Migration>;

  /** Refuses options that do not fit the number of seats, before a match is made. */
  checkSetup?(options: T["options"], seats: number): Rejection | null;
  setup(
    options: T["options"],
    seats: SeatSetup[],
    random: Random,
  ): { state: T["state"]; level: T["level"] };
  /** Whether it refuses must follow from the seat's view alone. A refusal changes nothing. */
  apply(
    state: T["state"],
    seat: number,
    command: T["command"],
    context: Context<T>,
  ): Rejection | Change<T>;
  /** Real time: one second of the world, after the commands of that second. */
  tick?(state: T["state"], context: Context<T>): T["event"][];
  resign(state: T["state"], seat: number, context: Context<T>): T["event"][];
  /** Turn-based: the command that ends a turn, for a skipped player or a stuck bot. */
  pass?: T["command"];
  /** Turn-based: whether a seat may send this command while it is not awaited. */
  outOfTurn?(command: T["command"]): boolean;
  /**
   * The part of a view that the seat's commands depend on. A command is stale, and refused, if this has
   * changed since its sender last looked. By default it is the whole view. A game in which several seats
   * act at once returns less, such as the number of the round.
   */
  basis?(view: T["view"]): unknown;

  /** The seats that may act now. Always empty in real time. */
  awaiting(state: T["state"]): number[];
  result(state: T["state"]): Result | null;
  /** The ranks if the match ended this moment. */
  standing(state: T["state"], level: T["level"]): number[];
  /** Whether all seats win or lose together, against the game. */
  together?(level: T["level"]): boolean;
  /** Rounds or ticks played. */
  length(state: T["state"]): number;

  /**
   * Built by naming what the viewer may see. It may share objects with the state. `last`, if given,
   * is an earlier view: a part that is still the same may be used again, which spares comparing it.
   */
  view(state: T["state"], viewer: Viewer, level: T["level"], last?: T["view"]): T["view"];
  /** The event as the viewer may know it, or null. `state` is the one after the change. */
  viewEvent(event: T["event"], viewer: Viewer, state: T["state"]): T["event"] | null;
  /** The commands that would be accepted; a useful sample where one takes an angle or amount. */
  legal(view: T["view"], level: T["level"]): T["command"][];

  /** By level, weakest first. A game without any gets a random `easy`. */
  bots?: Record<string, Bot<T>>;
  /** Turn-based: plays a person's turn that ran out, and only keeps them alive. By default a bot does. */
  caretaker?: Bot<T>;
  /** A text protocol of its own, served at `/api/matches/ID/wire`. */
  wire?: Wire<T>;
  /** For games whose seats can be played by a program that the server runs. */
  programs?: ProgramRules<T>;
}
