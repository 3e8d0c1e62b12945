// The list of runtimes. The engine reaches a language only through this file.
import type { Language } from "../sdk/game/programs.ts";
import { javascript } from "./javascript/index.ts";
import { python } from "./python/index.ts";
import type { Runtime } from "./runtime.ts";
import { script } from "./script/index.ts";

const RUNTIMES: Record<Language, Runtime> = { script, python, javascript };

/** A program that names no language is a script. */
export function runtimeFor(language: Language = "script"): Runtime {
  return RUNTIMES[language];
}
