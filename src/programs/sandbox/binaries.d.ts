// Each platform gets the compiled interpreters in its own way. `#interpreters` in package.json chooses the file.
import type { CodeLanguage } from "../../sdk/game/programs.ts";

export function binaryOf(language: CodeLanguage): WebAssembly.Module;
