// What a game hands the editor. Importing this file does not load CodeMirror.
import type { Extension } from "@codemirror/state";
import type { Loader } from "../../../base/ui/Lazy.tsx";

export interface Fault {
  /** Both count from 1. */
  line: number;
  column: number;
  /** A whole sentence, which names the line. */
  message: string;
}

export interface Word {
  word: string;
  meaning: string;
  /** What a tap types, if it is more than the word. */
  insert?: string;
}

/** A programming language: see script.ts and javascript.ts. */
export interface Syntax {
  extension: Extension;
  /** Signs that on-screen keyboards hide, for the row of keys above them. */
  keys: string[];
  words: Word[];
  check(source: string): Fault | null;
}

/** Something that a program printed, or that was noted about it. */
export interface OutputLine {
  /** Who printed it, and when. */
  origin: string;
  text: string;
  line?: number;
  kind: "print" | "note" | "error";
}

export interface TrialProps {
  source: string;
  /** Hands the editor all the output so far, to keep when the trial is closed. */
  onOutput(lines: OutputLine[]): void;
}

export interface EditorConfig {
  /** Such as `worms.txt`. It is offered when saving, and names the draft. */
  fileName: string;
  syntax: Syntax;
  /** The first is what a new draft starts as. */
  examples: { label: string; source: string }[];
  /** Plays the program against a bot, in the browser. `Trial.tsx` does most of that. */
  trial?: Loader<TrialProps>;
}
