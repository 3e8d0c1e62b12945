// What the shell hands a board, and what a board offers. A board knows nothing of the connection.

import type { ComponentChildren } from "preact";
import type { GameTypes, Result } from "../game/contract.ts";
import type { Fields } from "../game/json.ts";
import type { Player } from "./players.tsx";
import type { ProgramSupport } from "./programs/contract.ts";
import type { Sound } from "./sound.ts";
import type { Say } from "./text/catalogue.ts";
import type { BannerArt } from "./ui/Banner.tsx";
import type { FieldProps } from "./ui/fields.tsx";
import type { Loader } from "./ui/LazyPart.tsx";

/** One change, as it is being shown: live, in a catch-up or in a replay. */
export interface Scene<T extends GameTypes = GameTypes> {
  before: T["view"];
  view: T["view"];
  events: T["event"][];
  /** On the clock of `performance.now()`. */
  startedAt: number;
  /** In milliseconds. It is 0 after a jump or with reduced motion, and shrinks when scenes queue up. */
  duration: number;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  scene: Scene<T>;
  level: T["level"];
  options: T["options"];
  /** Whose eyes these are; null for a spectator's. */
  seat: number | null;
  players: Player[];
  result: Result | null;
  /** False out of turn, while paused or catching up, for a spectator and in a replay. */
  canAct: boolean;
  /** These eyes will never act: a spectator's, a replay's, or any once the match is over. Offer no actions. */
  watching: boolean;
  /** Sent, and not yet in the view. Show them at once. */
  pending: T["command"][];
  /** Resolves with whether it was accepted. The shell tells the player why not. */
  send(command: T["command"]): Promise<boolean>;
  /** Asks the server what is legal. A board that imports its game's rules has no need to. */
  legal(): Promise<T["command"][]>;
  say: Say<T["messages"]>;
}

export interface BoardModule<T extends GameTypes = GameTypes> {
  Board(props: BoardProps<T>): ComponentChildren;
  /** Turn-based: how many milliseconds the events take to show. In real time a scene lasts a tick. */
  duration?(events: T["event"][]): number;
  /** Whether a command ends the turn. The shell ignores a second one right after it, which would end the next. */
  endsTurn?(command: T["command"]): boolean;
  /** Whether a command is meant however the match has moved on, such as handing in a program. */
  isUnconditional?(command: T["command"]): boolean;
  /** A sentence for screen readers, for the events that matter. */
  narrate?(event: T["event"], props: BoardProps<T>): string | null;
  sound?(event: T["event"], props: BoardProps<T>): Sound | null;
  /** Charts and figures for the end screen. */
  Summary?(props: BoardProps<T>): ComponentChildren;
  /** What to offer in place of a rematch, such as a campaign's next level; null for the rematch. */
  onward?(props: BoardProps<T>): ComponentChildren;
}

export interface OptionFieldProps<T extends GameTypes = GameTypes> extends FieldProps<unknown> {
  say: Say<T["messages"]>;
  /** All options chosen so far. */
  options: Fields;
  /** The server refuses options that are larger than this as JSON. */
  maxBytes: number;
}

export interface PageProps<T extends GameTypes = GameTypes> {
  say: Say<T["messages"]>;
}

/**
 * The default export of a game's board/listing.ts, which the build finds by that path. It is part of
 * every page's download, so everything except the banner loads on demand.
 */
export interface Listing<T extends GameTypes = GameTypes> extends BannerArt {
  board(): Promise<{ default: BoardModule<T> }>;
  /** Fields that replace the generated ones in the set-up form, by option name. */
  optionFields?: Record<string, Loader<OptionFieldProps<T>>>;
  /** With this, the game gets the program editor in its lobby, in classes and at /g/GAME/workshop. */
  programs?(): Promise<{ default: ProgramSupport<T> }>;
  /** Each page is shown at /g/GAME/NAME, and linked from the game's card with the message `page.NAME`. */
  pages?: Record<string, Loader<PageProps<T>>>;
}
