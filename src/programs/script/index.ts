// The script language as a runtime. A stored program holds its source, and its compiled form is cached.
import type { Words } from "../../sdk/game/programs.ts";
import { type CacheEntry, programCache } from "../cache.ts";
import type { Runtime, SyntaxFault } from "../runtime.ts";
import { type CompiledScript, compile } from "./compile.ts";
import { interpret, type Memory } from "./interpreter.ts";
import { parse } from "./parse.ts";
import { scriptMessages } from "./text/en.ts";

/** A compiled script takes at most about this many bytes in workerd, if it is all short statements. */
const COMPILED_BYTES = { fixed: 1000, perCharacter: 16 };
/** `precompile` compiles this many characters in one call. */
const COMPILED_AT_ONCE = 96 * 1024;

interface Cached extends CacheEntry {
  words: Words;
  compiled: CompiledScript;
}

function cached(source: string, words: Words): CompiledScript | undefined {
  const entry = programCache.get(source) as Cached | undefined;
  return entry?.words === words ? entry.compiled : undefined;
}

function load(source: string, words: Words): CompiledScript | SyntaxFault {
  const known = cached(source, words);
  if (known) return known;
  const tree = parse(source, words);
  if ("refused" in tree) return tree;
  const bytes = COMPILED_BYTES.fixed + COMPILED_BYTES.perCharacter * source.length;
  const entry: Cached = { words, compiled: compile(tree), bytes };
  programCache.set(source, entry);
  return entry.compiled;
}

export const script: Runtime = {
  messages: scriptMessages,

  check(source, words) {
    const loaded = load(source, words);
    return "refused" in loaded ? loaded : null;
  },

  precompile(programs, words) {
    const missing = programs.map(({ source }) => source).filter((source) => !cached(source, words));
    if (missing.reduce((sum, { length }) => sum + length, 0) <= COMPILED_AT_ONCE) return true;
    let left = COMPILED_AT_ONCE;
    for (const source of missing) {
      if (left <= 0) break;
      left -= source.length;
      load(source, words);
    }
    return false;
  },

  run({ source, memory }, words, environment, meter) {
    const loaded = load(source, words);
    if ("refused" in loaded) throw new Error(`An unchecked program was run: ${loaded.refused}`);
    return interpret(loaded, memory as Memory | null, environment, meter);
  },
};
