// This module decides which resources exist, and which definition belongs to which listed unit.
import { numbersOf } from "./numbers.ts";
import { reportUnknown } from "./suggest.ts";
import type { Definition, Item, Outline } from "./syntax.ts";
import type { Token } from "./tokens.ts";
import type { Named, Reporter, Resource } from "./types.ts";
import { DEFAULT_DEPOSIT, DEFAULT_STOCK, FORMAT_LIMITS, LINKING_WORDS } from "./vocabulary.ts";

export interface Names {
  resources: Resource[];
  units: (Named & Omit<Definition, "name">)[];
  /** These units are listed but never defined. */
  dropped: Set<string>;
}

function labelOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/([^_])_(?=[^_])/g, "$1 ")
    .replace(/^./u, (first) => first.toUpperCase());
}

function wordsOf(name: string): string[] {
  return name.split(/[_'-]/);
}

function withoutLinkingWords(name: string): string {
  return wordsOf(name)
    .filter((word) => !LINKING_WORDS.has(word))
    .join("_");
}

function joined(words: Token[]): Token {
  return {
    word: words.map(({ word }) => word).join("_"),
    text: words.map(({ text }) => text).join(" "),
    line: words[0]?.line ?? 1,
  };
}

/** Drops repeats, names that are too long and those past `most`. */
function validNames(items: Item[], most: number, taken: Set<string>, { fail }: Reporter): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    const { word, text, line } = item.head;
    if (kept.length === most) {
      fail(line, "too_many", { word: text, most });
      break;
    }
    if (word.length > FORMAT_LIMITS.name) fail(line, "long_name", { most: FORMAT_LIMITS.name });
    else if (taken.has(word)) fail(line, "listed_twice", { word: text });
    else kept.push(item);
    taken.add(word);
  }
  return kept;
}

function readResources(file: Outline, taken: Set<string>, reporter: Reporter): Resource[] {
  const resources = validNames(file.resources, FORMAT_LIMITS.resources, taken, reporter).map(
    (item) => ({
      name: item.head.word,
      label: labelOf(item.head.text),
      start: numbersOf(item, "amount", reporter).amount ?? DEFAULT_STOCK,
      deposit: DEFAULT_DEPOSIT,
    }),
  );
  const names = resources.map(({ name }) => name);
  for (const item of file.deposits.slice(0, FORMAT_LIMITS.findings)) {
    const resource = resources[names.indexOf(item.head.word)];
    const { amount = DEFAULT_DEPOSIT } = numbersOf(item, "amount", reporter);
    if (!resource) reportUnknown(reporter.fail, "resource", item.head, names);
    else if (amount === 0) reporter.fail(item.head.line, "empty_deposit", { word: item.text });
    else resource.deposit = amount;
  }
  return resources;
}

export function readNames(file: Outline, reporter: Reporter): Names {
  const { warn, fail } = reporter;
  const taken = new Set<string>();
  const resources = readResources(file, taken, reporter);
  const definitions = file.definitions.slice(0, 2 * FORMAT_LIMITS.kinds);
  // With no list of units, the definitions are the list.
  const implied = definitions
    .filter(({ name }) => name.length > 0)
    .map(({ name }) => ({ head: joined(name), numbers: [], text: "" }));
  const items = file.units.length > 0 ? file.units : implied;
  const listed = validNames(items, FORMAT_LIMITS.kinds, taken, reporter);
  const names = listed.map(({ head }) => head.word);
  const defined = new Map<string, Names["units"][number]>();

  for (const { name: words, entries, line } of definitions) {
    const typed = joined(words);
    const exact = names.find((name) => wordsOf(name).join() === wordsOf(typed.word).join());
    const name =
      exact ??
      names.find((other) => withoutLinkingWords(other) === withoutLinkingWords(typed.word));
    if (words.length === 0) fail(line, "no_name");
    else if (name === undefined) reportUnknown(fail, "unit", typed, names);
    else if (defined.has(name)) fail(typed.line, "defined_twice", { word: typed.text });
    else {
      if (!exact) warn(typed.line, "taken_for", { word: typed.text, name });
      defined.set(name, { name, label: labelOf(typed.text), line: typed.line, entries });
    }
  }
  for (const item of listed) {
    numbersOf(item, "plain", reporter);
    const { word, line } = item.head;
    if (!defined.has(word)) warn(line, "never_defined", { name: word });
  }
  return {
    resources,
    units: names.flatMap((name) => defined.get(name) ?? []),
    dropped: new Set(names.filter((name) => !defined.has(name))),
  };
}
