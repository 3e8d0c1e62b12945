import type { Runtime } from "../runtime.ts";
import { sandboxRuntime } from "../sandbox/runtime.ts";
import { quickJs } from "./interpreter.ts";
import { javascriptMistakes } from "./mistakes.ts";

export const javascript: Runtime = sandboxRuntime("javascript", quickJs, javascriptMistakes);
