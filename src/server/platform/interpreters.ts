// A Worker cannot compile WebAssembly, so it imports the interpreters as modules that are already compiled.

import javascript from "../../../dist/interpreters/javascript.wasm";
import python from "../../../dist/interpreters/python.wasm";
import type { CodeLanguage } from "../../sdk/game/programs.ts";

export function binaryOf(language: CodeLanguage): WebAssembly.Module {
  return { javascript, python }[language];
}
