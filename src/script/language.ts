import { compile, type Program } from "./compile.ts";
import { parse, type SyntaxFault } from "./parse.ts";
import type { Words } from "./words.ts";

/** In characters of source. All of an isolate's matches share the cache. */
const CACHE_SIZE = 256 * 1024;

/** The language with one game's words. States hold a program's source; this holds its steps. */
export class Language {
  readonly words: Words;
  readonly #compiled = new Map<string, Program>();
  #size = 0;

  constructor(words: Words) {
    this.words = words;
  }

  check(source: string): SyntaxFault | null {
    const tree = parse(source, this.words);
    return "refused" in tree ? tree : null;
  }

  /** For a source that passed `check`. */
  program(source: string): Program {
    const known = this.#compiled.get(source);
    if (known) return known;
    const tree = parse(source, this.words);
    if ("refused" in tree) throw new Error(`An unchecked program was run: ${tree.refused}`);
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
