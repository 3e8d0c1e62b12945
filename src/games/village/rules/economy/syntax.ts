// This module groups the tokens of an economy file into lists and definitions. It does not resolve
// names.
import { MODELS } from "./models.ts";
import { reportUnknown } from "./suggest.ts";
import { isName, isNumeric, type Token } from "./tokens.ts";
import type { Report } from "./types.ts";
import { FLAGS, KEYS, SECTIONS, UNRESERVED_KEYS } from "./vocabulary.ts";

type MeaningIn<Table> = Table extends Map<string, infer Meaning> ? Meaning : never;

/** An item is a `head` followed by any number of `.N` and `:N`. */
export interface Item {
  head: Token;
  numbers: { mark: string; word: string }[];
  text: string;
}

export interface Entry {
  key: MeaningIn<typeof KEYS | typeof UNRESERVED_KEYS | typeof FLAGS>;
  token: Token;
  items: Item[];
}

export interface Definition {
  line: number;
  name: Token[];
  entries: Entry[];
}

export interface Outline {
  resources: Item[];
  units: Item[];
  deposits: Item[];
  definitions: Definition[];
}

const END: Token = { word: "", text: "", line: 0 };

class Cursor {
  readonly #tokens: Token[];
  #index = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#index + ahead] ?? END;
  }

  next(): Token {
    return this.#tokens[this.#index++] ?? END;
  }

  skip(word: string): boolean {
    const found = this.peek().word === word;
    if (found) this.#index++;
    return found;
  }

  get atSection(): boolean {
    return /^\[.*\]$/.test(this.peek().word);
  }

  /** Checks whether the next token is a word that does not start a `key=`. */
  get atValue(): boolean {
    return (isName(this.peek()) || isNumeric(this.peek())) && this.peek(1).word !== "=";
  }

  /** Checks whether the next token is a keyword, such as `racine` or a bare `deplace`. */
  get atKeyword(): boolean {
    return FLAGS.has(this.peek().word) || KEYS.has(this.peek().word);
  }
}

function readItem(cursor: Cursor): Item {
  const head = cursor.next();
  const item: Item = { head, numbers: [], text: head.text };
  while (cursor.peek().word === "." || cursor.peek().word === ":") {
    const mark = cursor.next().word;
    const { word, text } = cursor.atValue && !cursor.atKeyword ? cursor.next() : END;
    item.numbers.push({ mark, word });
    item.text += mark + text;
  }
  // A decimal comma or a space between thousands is kept, so that the error can quote the whole
  // number.
  for (;;) {
    const mark = cursor.peek().word === "," ? "," : " ";
    if (!isNumeric(cursor.peek(mark === "," ? 1 : 0))) return item;
    cursor.skip(",");
    const { word, text } = cursor.next();
    item.numbers.push({ mark, word });
    item.text += mark + text;
  }
}

function readItems(cursor: Cursor, declared: Pick<Set<string>, "has">): Item[] {
  const items: Item[] = [];
  const named = (): boolean => declared.has(cursor.peek().word);
  let expected = true;
  // A declared name carries on a list even where its comma was forgotten.
  while (
    cursor.atValue &&
    (expected ? named() || !cursor.atKeyword : named() && !cursor.atKeyword)
  ) {
    items.push(readItem(cursor));
    expected = false;
    while (cursor.skip(",")) expected = true;
  }
  return items;
}

function readName(cursor: Cursor): Token[] {
  const words = cursor.atValue ? [cursor.next()] : [];
  const standsAlone = ({ word }: Token): boolean => FLAGS.has(word) || KEYS.get(word) === "visits";
  while (cursor.atValue && cursor.peek().line === words[0]?.line && !standsAlone(cursor.peek()))
    words.push(cursor.next());
  return words;
}

function readEntry(cursor: Cursor, unit: Definition, declared: Set<string>, fail: Report): void {
  const token = cursor.next();
  const flag = FLAGS.get(token.word);
  const key = KEYS.get(token.word) ?? UNRESERVED_KEYS.get(token.word);
  const valued = cursor.skip("=");
  if (key === "name" && valued) {
    if (unit.name.length > 0) fail(token.line, "second_name");
    const name = readName(cursor);
    if (unit.name.length === 0) unit.name = name;
    return;
  }
  const items = valued ? readItems(cursor, key === "model" ? MODELS : declared) : [];
  if (flag && valued) fail(token.line, "takes_no_value", { word: token.text });
  else if (flag) unit.entries.push({ key: flag, token, items });
  else if (key && (items.length > 0 || key === "visits")) unit.entries.push({ key, token, items });
  else if (key) fail(token.line, "needs_value", { word: token.text });
  else if (!isName(token)) fail(token.line, "stray", { word: token.text });
  else
    reportUnknown(fail, "keyword", token, [
      ...KEYS.keys(),
      ...FLAGS.keys(),
      ...UNRESERVED_KEYS.keys(),
    ]);
  // What follows a wrong word on its line would only repeat the error.
  if (flag || valued || key === "visits") return;
  while (cursor.peek().line === token.line && !cursor.atSection && !cursor.atKeyword) {
    if (cursor.peek(1).word === "=") break;
    cursor.next();
  }
}

export function parseOutline(
  tokens: Token[],
  fail: Report,
  hasTooManyErrors: () => boolean,
): Outline {
  const found: Outline = { resources: [], units: [], deposits: [], definitions: [] };
  const declared = new Set<string>();
  const cursor = new Cursor(tokens);
  let list: Item[] | null = null;
  let unit: Definition | undefined;

  while (cursor.peek() !== END && !hasTooManyErrors()) {
    const token = cursor.peek();
    if (cursor.atSection) {
      const word = cursor.next().word.slice(1, -1);
      const section = SECTIONS.get(word);
      list = null;
      if (section === "unit") {
        unit = { line: token.line, name: [], entries: [] };
        found.definitions.push(unit);
      } else if (!section) {
        // A title may hold brackets, as in "Our economy [5B]".
        if (declared.size === 0 && cursor.peek(-2).line === token.line) continue;
        reportUnknown(fail, "section", { ...token, word }, SECTIONS.keys());
        while (cursor.peek() !== END && !cursor.atSection) cursor.next();
      } else if (section !== "commands") {
        list = found[section];
        unit = undefined;
        cursor.skip(":");
      }
    } else if (cursor.skip(",")) continue;
    else if (unit) readEntry(cursor, unit, declared, fail);
    else if (KEYS.has(token.word) && cursor.peek(1).word === "=") {
      fail(token.line, "outside_unit", { word: token.text });
      unit = { line: token.line, name: [], entries: [] };
      found.definitions.push(unit);
    } else if (list && isName(token)) {
      declared.add(token.word);
      list.push(readItem(cursor));
    } else {
      // Text above the first section is a title, but a lone bracket there is a mistyped section.
      if (list || /[[\]]/.test(token.word)) fail(token.line, "stray", { word: token.text });
      cursor.next();
    }
  }
  return found;
}
