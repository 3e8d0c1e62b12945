import type { Extension } from "@codemirror/state";
import type { HelpEntry } from "../../../../sdk/board/programs/contract.ts";

export interface Fault {
  /** Both count from 1. */
  line: number;
  column: number;
  /** A whole sentence, which names the line. */
  message: string;
}

/** A programming language: see script.ts and javascript.ts. */
export interface Syntax {
  extension: Extension;
  /** Signs that on-screen keyboards hide, for the row of keys above them. */
  keys: string[];
  words: HelpEntry[];
  check(source: string): Fault | null;
}
