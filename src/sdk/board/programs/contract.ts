// Defines what a game tells the program editor, and what the editor tells the game.

import type { ComponentChildren, ComponentType } from "preact";
import type { GameTypes } from "../../game/contract.ts";
import type { CodeLanguage, Language, Words } from "../../game/programs.ts";
import type { PlainKey } from "../../game/text.ts";
import type { Say } from "../text/catalogue.ts";
import type { BlockSupport } from "./blocks.ts";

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
  language: Language;
  source: string;
  /** This sentence describes the first syntax error. It is null if there is none. */
  error: string | null;
}

export interface Example {
  label: string;
  source: string;
}

/** A trial plan says how "Try it" plays a program against bots. The program has seat 0. */
export interface TrialPlan<T extends GameTypes = GameTypes> {
  options: Partial<T["options"]>;
  /** This is the number of bots. The player chooses their difficulty. */
  bots: number;
  /**
   * With this, the trial is a series of so many matches. A game can name its bots there with the messages
   * `trial.against.DIFFICULTY`.
   */
  matches?: number;
  /** If this is true, the author sees the whole match, and not only what the program may see. */
  omniscient?: boolean;
  /** The message with this key replaces "Another match" on the button that plays a new match. */
  anotherLabel?: PlainKey<T["messages"]>;
}

export interface ProgramSupport<T extends GameTypes = GameTypes> {
  /** The editor stores and saves drafts under this name, with each language's extension. */
  fileStem: string;
  /**
   * These are sources by name, each labelled with the message `example.NAME`. A new draft copies the
   * first. The site has the labels of `starter` and `contender`.
   */
  examples: Record<CodeLanguage, Record<string, string>> & { script?: Record<string, string> };
  trial: TrialPlan<T>;
  /** The editor explains each word with the message `word.WORD`. */
  words?: Words;
  /** With this, the editor offers blocks. */
  blocks?: BlockSupport;
  /**
   * This code defines the words for a program on its author's own computer. It is placed inside the runner
   * in src/client/features/editor/connect, whose names it uses.
   */
  remoteWords?: Record<CodeLanguage, string>;
  /** These entries are added to the list of words for JavaScript. */
  javascriptHelp?(say: Say<T["messages"]>): HelpEntry[];
  /** The message with this key shows above the program that a player brings to a match. */
  lobbyNote?: PlainKey<T["messages"]>;
  /** These controls show below the editor at /g/GAME/workshop. */
  WorkshopActions?: ComponentType<{ draft: Draft; say: Say<T["messages"]> }>;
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
