// What a game must provide. docs/add-a-game.md walks through an example.
import type { ZodType } from "zod";
import type { DailyChallenge } from "./daily.ts";
import type { Context, GameTypes, Status } from "./game-types.ts";
import type { Campaign } from "./missions.ts";
import type { ProgramRules, SeatPrograms } from "./programs.ts";
import type { Random } from "./random.ts";
import type { Rejection } from "./rejection.ts";
import type { Wire } from "./wire.ts";

export type { Context, GameTypes, Rejection, Status };

export interface Viewer {
  /** The seat whose view this is, or null for a spectator's. */
  seat: number | null;
  /** The viewer sees through fog, because the match is over or was created with a live view. */
  omniscient: boolean;
  /** The caller holds `seat`, and is not just watching a replay of it. */
  owner: boolean;
  /** The seat's programs and their output. The engine passes them only if `owner` is true. */
  programs?: SeatPrograms;
}

export interface SeatSetup {
  /** Seats with the same number are allies. Without teams, each seat has its own number. */
  team: number;
  /** This is the one of the game's `factions` that the player chose, if any. */
  faction?: string | null;
}

export interface Change<T extends GameTypes> {
  events: T["event"][];
  /** This is false if something was revealed or the turn passed. The engine itself notices a random draw. */
  undoable: boolean;
  /** What a program on its author's own computer sent along as its output for a round. */
  printed?: { round: number; lines: string[] };
}

export interface Result {
  /** Each seat has a rank. Rank 1 wins, and equal ranks tie. If the game beat everyone, nobody has 1. */
  ranks: number[];
  /** Its sentence is the message `reason.REASON`. Reaching the length limit is always `limit`. */
  reason: string;
  /** The engine sets this if all seats played against the game. Sharing rank 1 is then a win. */
  together?: boolean;
  /** The engine sets this to the seat that called a club's match off. */
  declinedBy?: number;
}

export interface BotInput<T extends GameTypes> {
  seat: number;
  view: T["view"];
  level: T["level"];
  /** The bot has a random stream of its own, separate from that of the rules. */
  random: Random;
  /** The memory that the bot returned last time, or null. The bot may change it in place. */
  memory: unknown;
  /** This is true if the seat is a person's. The bot should then change no setting that would outlast it. */
  standsIn?: boolean;
  /** The whole state, which the bot must not change. It is null unless the bot has `seesAll`. */
  state: T["state"] | null;
}

export interface Decision<T extends GameTypes> {
  /** In a turn-based game, a refused command drops the rest. If it is the first, the bot passes. */
  commands: T["command"][];
  memory?: unknown;
}

export interface Bot<T extends GameTypes> {
  /** If true, the bot is handed the whole state, and players are told so. */
  seesAll?: boolean;
  /** In a turn-based game, this many decisions fit into 20 ms of the server's time. The default is 1. */
  perSlice?: number;
  /** In a real-time game, the bot decides once in this many ticks. The default is 1. */
  every?: number;
  /** A search must count its steps, because on Cloudflare the clock stands still while code runs. */
  decide(input: BotInput<T>): Decision<T>;
}

/** Turns what one state version stored into the next version. A part without a function stays as it is. */
export interface Migration {
  state?(state: unknown): unknown;
  /** If the old version kept programs in its state, this reads them from there, by seat. */
  programs?(state: unknown): Record<number, SeatPrograms>;
  level?(level: unknown): unknown;
  event?(event: unknown): unknown;
}

/** A set of options that the set-up form offers, for playing `now` or over `days`. */
export interface Pace<T extends GameTypes> {
  options: Partial<T["options"]>;
  /** How long players are told that it takes: in minutes for `now`, and in turns each for `days`. */
  length: number;
}

/**
 * A game is a set of pure, seeded rules over plain JSON. `apply`, `tick` and `resign` change the state that
 * they are handed, which is a copy that the engine drops after a throw. Storage does not keep the order in
 * which keys were inserted, so iterate over a record in sorted order. Whole-number keys already are sorted.
 */
export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  realTime: boolean;
  seats: { min: number; max: number };
  /** Whether the lobby lets the host put seats into teams. */
  teams?: boolean;
  /** A player may choose one of `names` when joining, where they are offered. The board's listing supplies the field. */
  factions?: { names: readonly string[]; areOffered(options: T["options"], seat: number): boolean };
  /** All of the game's text, in English. docs/add-a-game.md lists the keys that the site reads. */
  messages: T["messages"];
  /** This must accept `{}`. The set-up form is generated from it. */
  options: ZodType<T["options"]>;
  commands: ZodType<T["command"]>;
  /** Describes what `view` returns. It is published as JSON Schema, with its descriptions. */
  viewSchema: ZodType<T["view"]>;
  /** Describes one event as `viewEvent` returns it. It is published in the same way. */
  eventSchema: ZodType<T["event"]>;
  paces?: { now: Pace<T>; days?: Pace<T> };
  /** The missions that one person can play against bots. */
  campaign?: Campaign<T>;
  /** The games that have this take turns to be the site's daily challenge. */
  daily?: DailyChallenge<T>;
  /** Raise this, and add a migration, whenever a stored state, level or event changes its shape. */
  stateVersion: number;
  /** `migrations[n]` leads from version n to n + 1. */
  migrations?: Record<number, Migration>;
  /** No rule changes these fields of the state after `setup`, so a step neither copies nor compares them. */
  constants?: readonly string[];

  /** Refuses options that do not fit the number of seats, before a match is made. */
  checkSetup?(options: T["options"], seats: number): Rejection<T> | null;
  setup(
    options: T["options"],
    seats: SeatSetup[],
    random: Random,
  ): { state: T["state"]; level: T["level"] };
  /** Carries out a command. A refusal must change nothing, and must depend only on what the seat can see. */
  apply(
    state: T["state"],
    seat: number,
    command: T["command"],
    context: Context<T>,
  ): Rejection<T> | Change<T>;
  /** In a real-time game, this advances the world by one second, after the commands of that second. */
  tick?(state: T["state"], context: Context<T>): T["event"][];
  resign(state: T["state"], seat: number, context: Context<T>): T["event"][];
  /** In a turn-based game, this command ends the turn of a player who is skipped or a bot that is stuck. */
  pass?: T["command"];
  /** In a turn-based game, this says whether a seat may send the command when it is not its turn. */
  outOfTurn?(command: T["command"]): boolean;
  /**
   * The part of a view that the seat's commands depend on. A command is stale, and refused, if this has
   * changed since its sender last looked. By default it is the whole view. A game in which several seats
   * act at once returns less, such as the number of the round. It must follow from what the seat may know.
   */
  basis?(view: T["view"], seat: number | null, state: T["state"]): unknown;

  /** The seats whose turn it is. In a real-time game the list is always empty. */
  awaiting(state: T["state"]): number[];
  /** A real-time game says here that a seat has fallen, so that its program is no longer run. */
  isOut?(state: T["state"], seat: number): boolean;
  result(state: T["state"]): Result | null;
  /** The ranks if the match ended this moment. */
  standing(state: T["state"], level: T["level"]): number[];
  /** Whether all seats win or lose together, against the game. */
  together?(level: T["level"]): boolean;
  /** How many rounds or ticks have been played. */
  length(state: T["state"]): number;

  /**
   * Build a view by naming what the viewer may see, and never by deleting secrets. It may share objects with
   * the state. `last` is an earlier view, and reusing an unchanged part of it saves comparing that part.
   */
  view(state: T["state"], viewer: Viewer, level: T["level"], last?: T["view"]): T["view"];
  /** The event as the viewer may know it, or null. `state` is the one after the change. */
  viewEvent(event: T["event"], viewer: Viewer, state: T["state"]): T["event"] | null;
  /** The commands that would be accepted. Where one takes an angle or an amount, a useful sample is enough. */
  legal(view: T["view"], level: T["level"]): T["command"][];

  /** Makes up a new state that fits a seat's view. The search bots play such states on, and change them. */
  guess?(view: T["view"], seat: number, context: Context<T>): T["state"];
  /**
   * The bots by difficulty, with the weakest first. A turn-based game without any gets the search bots `easy`
   * and `hard` if it has `guess`. Otherwise it gets an `easy` that plays at random.
   */
  bots?: Record<string, Bot<T>>;
  /** This bot plays a person's turn that ran out, and only keeps them alive. By default an ordinary bot does. */
  caretaker?: Bot<T>;
  /** A game may have a text protocol of its own, which is served at `/api/matches/ID/wire`. */
  wire?: Wire<T>;
  /** Python and JavaScript programs can play any game by its commands. This adds words, and the script language. */
  programs?: ProgramRules<T>;
  /** One call of a Python or JavaScript program gets this much fuel, or one turn of a game with words. */
  fuel?: number;
}
