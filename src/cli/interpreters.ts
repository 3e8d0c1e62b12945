// Node reads the interpreters that the build has made.
import { readFileSync } from "node:fs";
import type { CodeLanguage } from "../sdk/game/programs.ts";

export function binaryOf(language: CodeLanguage): WebAssembly.Module {
  return new WebAssembly.Module(
    readFileSync(new URL(import.meta.resolve(`#dist/interpreters/${language}.wasm`))),
  );
}
