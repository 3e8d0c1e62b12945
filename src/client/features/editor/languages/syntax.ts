import type { Extension } from "@codemirror/state";
import type { HelpEntry } from "../../../../sdk/board/programs/contract.ts";

export interface SourceError {
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  /** The message is a whole sentence that names the line. */
  message: string;
}

/** Describes a programming language to the editor. See script.ts and javascript.ts. */
export interface Syntax {
  extension: Extension;
  /** On-screen keyboards hide these symbols, so the editor shows them in a row above the keyboard. */
  keys: string[];
  words: HelpEntry[];
  check(source: string): SourceError | null;
}
