// Turns the notes about a program into sentences in the player's language.
import { codeMessages } from "../../../programs/sandbox/text/en.ts";
import type { OutputLine } from "../../../sdk/board/programs/contract.ts";
import { type AnySay, addText, t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import type { Params } from "../../../sdk/game/text.ts";
import { loadCodeTranslation } from "../../base/text/program-translations.ts";
import type { OutputEntry } from "./worker/protocol.ts";

/** The server sends these sentences only with a game that has words. */
export function loadProgramText(game: string): Promise<void> {
  addText(codeMessages);
  return loadCodeTranslation(game);
}

export function outputLineOf({ round, line, text, note }: OutputEntry, say: AnySay): OutputLine {
  const origin = line > 0 ? t("script.origin", { round, line }) : t("script.round", { round });
  if (!note) return { origin, line, text, kind: "print" };
  const sentence = unchecked(say)(`script.${note.code}`, note.params as Params, text);
  return { origin, line, text: sentence, kind: "error" };
}
