// Defines what a game tells the program editor, and what the editor tells the game.

import type { ComponentChildren, ComponentType } from "preact";
import type { Game, GameTypes } from "../../game/contract.ts";
import type { Words } from "../../game/programs.ts";
import type { PlainKey } from "../../game/text.ts";
import type { Say } from "../text/catalogue.ts";

export type ProgramLanguage = "script" | "javascript";

/** An output line is something that a program printed, or a note about the program. */
export interface OutputLine {
  /** The origin says who printed the line, and when. */
  origin: string;
  text: string;
  line?: number;
  kind: "print" | "note" | "error";
}

/** A help entry is one line in the editor's list of words. */
export interface HelpEntry {
  word: string;
  meaning: string;
  /** A tap on the entry types this text. By default it types the word. */
  insert?: string;
}

/** The draft is the program that is in the editor. */
export interface Draft {
  language: ProgramLanguage;
  source: string;
  /** This sentence describes the first syntax error. It is null if there is none. */
  error: string | null;
}

export interface Example {
  label: string;
  source: string;
}

export interface LanguageSupport {
  /** The editor stores the draft under this name, such as `worms.txt`, and offers it when saving. */
  fileName: string;
  /**
   * These are sources by name, each labelled with the message `example.NAME`. A new draft copies
   * the first.
   */
  examples: Record<string, string>;
}

export interface ProgramSupport<T extends GameTypes = GameTypes> {
  /** The editor explains each word with the message `word.WORD`. */
  script: LanguageSupport & { words: Words };
  /** With this, the editor offers a choice between the script language and JavaScript. */
  javascript?: LanguageSupport & { help(say: Say<T["messages"]>): HelpEntry[] };
  /** Loads the rules for "Try it", when the player first presses that button. */
  trial(): Promise<{ default: TrialPlan<T> }>;
  /** The message with this key shows above the program that a player brings to a match. */
  lobbyNote?: PlainKey<T["messages"]>;
  /** These controls show below the editor at /g/GAME/workshop. */
  WorkshopActions?: ComponentType<{ draft: Draft; say: Say<T["messages"]> }>;
}

/** Plays one seat with a player's JavaScript. */
export interface JavaScriptDriver<T extends GameTypes = GameTypes> {
  /** This is true if the latest call ran too long and was stopped. */
  stalled: boolean;
  answer(view: T["view"]): Promise<T["command"]>;
  stop(): void;
}

/**
 * A trial plan says how "Try it" plays a program against bots in the browser. The program has seat
 * 0.
 */
export interface TrialPlan<T extends GameTypes = GameTypes> {
  /** This is the game without its schemas, which keeps their library out of the download. */
  rules: Omit<Game<T>, "options" | "commands" | "viewSchema" | "eventSchema">;
  /** The options must be complete, because no schema fills in defaults. */
  options: T["options"];
  /** This is the number of bots. The player chooses their difficulty. */
  bots: number;
  /** Returns what the program has printed so far. */
  outputOf(view: T["view"], say: Say<T["messages"]>): OutputLine[];
  /** The message with this key replaces "Another match" on the button that plays a new match. */
  anotherLabel?: PlainKey<T["messages"]>;
  /**
   * Without this, the trial is one match. With it, a game can label the buttons for its bots with the
   * messages `trial.against.DIFFICULTY`.
   */
  series?: {
    matches: number;
    /** A game that supports JavaScript must provide this. */
    driver?(source: string, say: Say<T["messages"]>): JavaScriptDriver<T>;
  };
}

export interface ProgramEditorProps {
  /** This is the id of a game whose listing has `programs`. */
  game: string;
  /** The program has printed these lines in the current match. */
  output?: OutputLine[];
  /**
   * The editor offers these programs after the game's examples. A game can list its running
   * programs here.
   */
  examples?: Example[];
  /** Renders the row below the editor, which says what can be done with the draft. */
  actions?(draft: Draft): ComponentChildren;
  onClose(): void;
}
