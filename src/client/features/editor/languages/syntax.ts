import type { Extension } from "@codemirror/state";
import type { HelpEntry } from "../../../../sdk/board/programs/contract.ts";
import type { Language } from "../../../../sdk/game/programs.ts";

/** Describes a programming language, with one game's words, to the editor. */
export interface Syntax {
  language: Language;
  extension: Extension;
  /** On-screen keyboards hide these symbols, so the editor shows them in a row above the keyboard. */
  keys: string[];
  words: HelpEntry[];
}
