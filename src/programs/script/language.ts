import { compile, type Program } from "./compile.ts";
import { parse, type SyntaxFault } from "./parse.ts";
import type { Words } from "./words.ts";

/** In characters of source. All of an isolate's matches share the cache, and the largest match fits it. */
const CACHE_SIZE = 2 * 1024 * 1024;
/** The characters that `prepare` compiles in one go. */
const PREPARED_AT_ONCE = 96 * 1024;

/** The language with one game's words. States hold a program's source; this holds its steps. */
export class Language {
  readonly words: Words;
  /** The least recently used first. */
  readonly #compiled = new Map<string, Program>();
  #size = 0;

  constructor(words: Words) {
    this.words = words;
  }

  check(source: string): SyntaxFault | null {
    const outcome = this.#load(source);
    return "refused" in outcome ? outcome : null;
  }

  /** For a source that passed `check`. */
  program(source: string): Program {
    const outcome = this.#load(source);
    if ("refused" in outcome) throw new Error(`An unchecked program was run: ${outcome.refused}`);
    return outcome;
  }

  /** True if what is missing of these programs is quick to compile. Otherwise it compiles some. */
  prepare(sources: string[]): boolean {
    const missing = sources.filter((source) => !this.#recall(source));
    if (missing.reduce((sum, { length }) => sum + length, 0) <= PREPARED_AT_ONCE) return true;
    let left = PREPARED_AT_ONCE;
    for (const source of missing) {
      if (left <= 0) break;
      left -= source.length;
      this.#load(source);
    }
    return false;
  }

  #recall(source: string): Program | undefined {
    const known = this.#compiled.get(source);
    if (known && this.#compiled.delete(source)) this.#compiled.set(source, known);
    return known;
  }

  #load(source: string): Program | SyntaxFault {
    const known = this.#recall(source);
    if (known) return known;
    const tree = parse(source, this.words);
    if ("refused" in tree) return tree;
    this.#size += source.length;
    for (const oldest of this.#compiled.keys()) {
      if (this.#size <= CACHE_SIZE) break;
      this.#compiled.delete(oldest);
      this.#size -= oldest.length;
    }
    const program = compile(tree);
    this.#compiled.set(source, program);
    return program;
  }
}
