// Checks a program's syntax as it is typed, with the runtime that will run it.
import { useEffect, useState } from "preact/hooks";
import type { OutputLine } from "../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import type { Source } from "../../../sdk/game/programs.ts";
import type { EditorGame } from "./game.ts";
import { checkSyntax } from "./worker/client.ts";

/** The check waits until typing has paused for this many milliseconds. */
const PAUSE_MS = 250;

export interface SourceError {
  /** Lines and columns count from 1. */
  line: number;
  column: number;
  /** The message is a whole sentence that names the line. */
  message: string;
}

export interface Checked extends Required<Source> {
  error: SourceError | null;
}

/** This is what a trial of a source printed and noted. */
export interface Tried {
  source: string;
  output: OutputLine[];
}

/** A text with no syntax error shows the first error of its trial, until it is changed. */
export function withTrialError(checked: Checked | null, tried: Tried | null): Checked | null {
  if (!checked || checked.error || checked.source !== tried?.source) return checked;
  const { line, text } = tried.output.find(({ kind }) => kind === "error") ?? {};
  if (text === undefined) return checked;
  const message = line ? t("script.at", { line, text }) : text;
  return { ...checked, error: { line: line || 1, column: 1, message } };
}

export async function findError(
  { programs, say }: EditorGame,
  { language, source }: Required<Source>,
): Promise<SourceError | null> {
  const fault = await checkSyntax({ language, source, words: programs.words });
  if (!fault) return null;
  const { refused, params } = fault;
  const message = unchecked(say)(`refusal.${refused}`, params);
  return { line: params.line, column: params.column, message };
}

/** Returns the latest check in this language, which may be of an earlier text, or null if there is none. */
export function useCheck(game: EditorGame, { language, source }: Required<Source>): Checked | null {
  const [checked, setChecked] = useState<Checked | null>(null);
  useEffect(() => {
    let wanted = true;
    const check = async (): Promise<void> => {
      // Offline there may be no check. The server makes its own when it gets the program.
      const error = await findError(game, { language, source }).catch(() => undefined);
      if (wanted) setChecked(error === undefined ? null : { language, source, error });
    };
    const timer = setTimeout(check, checked ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [language, source]);
  return checked?.language === language ? checked : null;
}
