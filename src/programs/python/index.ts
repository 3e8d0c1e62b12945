import type { Runtime } from "../runtime.ts";
import { sandboxRuntime } from "../sandbox/runtime.ts";
import { microPython } from "./interpreter.ts";
import { pythonMistakes } from "./mistakes.ts";

export const python: Runtime = sandboxRuntime("python", microPython, pythonMistakes);
