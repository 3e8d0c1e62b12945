// Defines what the site passes to a board, and what a board provides. A board knows nothing about
// the connection.

import type { ComponentChildren } from "preact";
import type { GameTypes, Result } from "../game/contract.ts";
import type { TypesOf } from "../game/define-game.ts";
import type { Fields } from "../game/json.ts";
import type { Campaign } from "../game/missions.ts";
import type { Player } from "./players.tsx";
import type { ProgramSupport } from "./programs/contract.ts";
import type { Cue } from "./sound/cues.ts";
import type { Say } from "./text/catalogue.ts";
import type { FieldProps } from "./ui/fields.tsx";
import type { Loader } from "./ui/LazyPart.tsx";

/**
 * A transition is one change of the view as it is being animated, whether live, while catching up
 * or in a replay.
 */
export interface Transition<T extends GameTypes = GameTypes> {
  before: T["view"];
  view: T["view"];
  events: T["event"][];
  /** This time is on the clock of `performance.now()`. */
  startedAt: number;
  /**
   * The duration is in milliseconds. It is 0 after a jump or with reduced motion, and shrinks when
   * transitions queue up.
   */
  duration: number;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  transition: Transition<T>;
  level: T["level"];
  options: T["options"];
  /** This is the seat whose view is shown, or null for a spectator's view. */
  seat: number | null;
  players: Player[];
  result: Result | null;
  /** This is false out of turn, while paused or catching up, for a spectator and in a replay. */
  canAct: boolean;
  /**
   * This is true for a spectator, in a replay and once the match is over. The board should then
   * offer no actions.
   */
  watching: boolean;
  /** This is true in a daily challenge, whose score is compared with other people's. The board should then suggest no moves. */
  unaided?: boolean;
  /**
   * These commands were sent, but the view does not reflect them yet. The board should show them at
   * once.
   */
  pending: T["command"][];
  /**
   * Sends a command, and resolves with whether it was accepted. The site tells the player about a
   * refusal. A board that has already begun to animate the command's events passes the time at which
   * it did, on the clock of `performance.now()`. The command's transition then goes on from there.
   */
  send(command: T["command"], shownSince?: number): Promise<boolean>;
  /**
   * Asks the server for the legal commands. A board that imports its game's rules does not need
   * this.
   */
  legal(): Promise<T["command"][]>;
  say: Say<T["messages"]>;
}

/** A board that is a plain component gets these. `G` is `typeof game`. */
export type BoardComponentProps<G> = BoardProps<TypesOf<G>> & { view: TypesOf<G>["view"] };

export interface BoardModule<T extends GameTypes = GameTypes> {
  Board(props: BoardProps<T>): ComponentChildren;
  /**
   * In a turn-based game, this returns how many milliseconds the events take to show. In a
   * real-time game, a transition lasts one tick.
   */
  duration?(events: T["event"][]): number;
  /**
   * Set this if watching the events is the point of the game. Missed turns are then played back at
   * most twice as fast, and the bar tells of the next turn or the end only after the animation. On a shared
   * device they are not played back, because everyone has watched them.
   */
  keepsSuspense?: boolean;
  /**
   * Returns whether a command ends the turn. The site ignores a second such command right after it,
   * which would end the next turn.
   */
  endsTurn?(command: T["command"]): boolean;
  /**
   * Returns whether a command still applies however the match has changed, as handing in a program
   * does.
   */
  isUnconditional?(command: T["command"]): boolean;
  /** Returns a sentence for screen readers, or null if the event does not matter. */
  narrate?(event: T["event"], props: BoardProps<T>): string | null;
  /**
   * Returns the sounds of the transition's events. The site keeps them in step when the transition is
   * sped up or skipped, and thins out repeats.
   */
  sounds?(props: BoardProps<T>): Cue[];
  /** Renders charts and statistics for the end screen. */
  Summary?(props: BoardProps<T>): ComponentChildren;
}

export interface OptionFieldProps<T extends GameTypes = GameTypes> extends FieldProps<unknown> {
  say: Say<T["messages"]>;
  /** These are all options that have been chosen so far. */
  options: Fields;
  /** The server refuses options that are larger than this as JSON. */
  maxBytes: number;
}

export interface FactionFieldProps<T extends GameTypes = GameTypes> {
  say: Say<T["messages"]>;
  /** These are the options of the match, as far as they have been chosen. */
  options: Partial<T["options"]>;
  /** The player will probably get this seat. */
  seat: number;
  /** This is undefined while the player leaves the choice to chance. */
  value: string | undefined;
  onChange(faction: string | undefined): void;
}

/** With this, the site shows a game's campaign: its start screen, briefings, guides and stars. */
export interface CampaignSupport<T extends GameTypes = GameTypes> {
  /** This is the game's own `campaign`. */
  campaign: Campaign<T>;
  /** Draws a mission's topic in a square of `size` pixels. */
  Picture(props: { topic: string; size: number }): ComponentChildren;
  /** Fills the start screen behind its cards. */
  Backdrop?(): ComponentChildren;
}

/**
 * A listing is the default export of a game's board/listing.ts, which the build finds by that path.
 * It is part of every page's download, so everything in it loads on demand.
 */
export interface Listing<T extends GameTypes = GameTypes> {
  board(): Promise<{ default: BoardModule<T> }>;
  /** These fields replace the generated ones in the set-up form, by option name. */
  optionFields?: Record<string, Loader<OptionFieldProps<T>>>;
  /** A game with `factions` supplies the field in which a player chooses one. */
  factionField?: Loader<FactionFieldProps<T>>;
  /** With this, the game gets the program editor in its lobby, in classes and at /g/GAME/workshop. */
  programs?(): Promise<{ default: ProgramSupport<T> }>;
  /** With this, the game gets its campaign at /g/GAME/campaign. */
  campaign?(): Promise<{ default: CampaignSupport<T> }>;
}
