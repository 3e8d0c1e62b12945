// The list of runtimes. The engine reaches a language only through this file.
import type { CodeLanguage, Language } from "../sdk/game/programs.ts";
import { javascript } from "./javascript/index.ts";
import { LITERALS as JAVASCRIPT_LITERALS } from "./javascript/mistakes.ts";
import { python } from "./python/index.ts";
import { LITERALS as PYTHON_LITERALS } from "./python/mistakes.ts";
import type { Runtime } from "./runtime.ts";
import { codeLines } from "./sandbox/mistakes.ts";
import { script } from "./script/index.ts";

export { functionOf } from "./sandbox/words.ts";

const RUNTIMES: Record<Language, Runtime> = { script, python, javascript };

/** A program that names no language is a script. */
export function runtimeFor(language: Language = "script"): Runtime {
  return RUNTIMES[language];
}

/** Returns a source in which the comments and the texts in quotes have become blanks. */
export function codeOf(language: CodeLanguage, source: string): string {
  return codeLines(source, language === "python" ? PYTHON_LITERALS : JAVASCRIPT_LITERALS).join(
    "\n",
  );
}
