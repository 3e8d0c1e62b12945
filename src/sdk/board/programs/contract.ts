// What a game tells the program editor, and what the editor tells the game.

import type { ComponentChildren, ComponentType } from "preact";
import type { Game, GameTypes } from "../../game/contract.ts";
import type { Words } from "../../game/programs.ts";
import type { PlainKey } from "../../game/text.ts";
import type { Say } from "../text/catalogue.ts";

export type ProgramLanguage = "script" | "javascript";

/** Something that a program printed, or that was noted about it. */
export interface OutputLine {
  /** Who printed it, and when. */
  origin: string;
  text: string;
  line?: number;
  kind: "print" | "note" | "error";
}

/** One line of the editor's list of words. */
export interface HelpEntry {
  word: string;
  meaning: string;
  /** What a tap types, if it is more than the word. */
  insert?: string;
}

/** The program that is in the editor. */
export interface Draft {
  language: ProgramLanguage;
  source: string;
  /** A sentence that describes its first syntax error, or null if it has none. */
  error: string | null;
}

export interface Example {
  label: string;
  source: string;
}

export interface LanguageSupport {
  /** The editor stores the draft under this name, such as `worms.txt`, and offers it when saving. */
  fileName: string;
  /** Sources by name, each labelled with the message `example.NAME`. A new draft copies the first. */
  examples: Record<string, string>;
}

export interface ProgramSupport<T extends GameTypes = GameTypes> {
  /** The editor explains each word with the message `word.WORD`. */
  script: LanguageSupport & { words: Words };
  /** With this, the editor offers a choice between the script language and JavaScript. */
  javascript?: LanguageSupport & { help(say: Say<T["messages"]>): HelpEntry[] };
  /** Loads the rules for "Try it", when the player first presses that button. */
  trial(): Promise<{ default: TrialPlan<T> }>;
  /** The key of a message to show above the program that a player brings to a match. */
  lobbyNote?: PlainKey<T["messages"]>;
  /** Controls to show below the editor at /g/GAME/workshop. */
  WorkshopActions?: ComponentType<{ draft: Draft; say: Say<T["messages"]> }>;
}

/** Plays one seat with a player's JavaScript. */
export interface JavaScriptDriver<T extends GameTypes = GameTypes> {
  /** It is true if the latest call ran too long and was stopped. */
  stalled: boolean;
  answer(view: T["view"]): Promise<T["command"]>;
  stop(): void;
}

/** How "Try it" plays a program against bots in the browser. The program has seat 0. */
export interface TrialPlan<T extends GameTypes = GameTypes> {
  /** The game without its schemas, which keeps their library out of the download. */
  rules: Omit<Game<T>, "options" | "commands" | "viewSchema" | "eventSchema">;
  /** The options must be complete, because no schema fills in defaults. */
  options: T["options"];
  /** The number of bots. The player chooses their level. */
  bots: number;
  /** Returns what the program has printed so far. */
  outputOf(view: T["view"], say: Say<T["messages"]>): OutputLine[];
  /**
   * Without this, the trial is one match. The editor has all the text that a trial needs, but a game
   * can word two buttons itself, with the messages `trial.another` and `trial.against.DIFFICULTY`.
   */
  series?: {
    matches: number;
    /** A game that supports JavaScript must provide this. */
    driver?(source: string, say: Say<T["messages"]>): JavaScriptDriver<T>;
  };
}

export interface ProgramEditorProps {
  /** The id of a game whose listing has `programs`. */
  game: string;
  /** What the program has printed in the current match. */
  output?: OutputLine[];
  /** Programs to offer after the game's examples, such as those that are running. */
  examples?: Example[];
  /** Renders the row below the editor, which says what can be done with the draft. */
  actions?(draft: Draft): ComponentChildren;
  onClose(): void;
}
