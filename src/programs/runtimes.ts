// The list of runtimes. The engine reaches a language only through this file.
import type { Runtime } from "./runtime.ts";
import { script } from "./script/index.ts";

const RUNTIMES = { script } satisfies Record<string, Runtime>;

/** A program that names no language is a script. */
export function runtimeFor(language: keyof typeof RUNTIMES = "script"): Runtime {
  return RUNTIMES[language];
}
