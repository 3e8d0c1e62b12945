// These functions read the values of a definition's entries: names, figures and models.
import { isPersonModel, MODELS } from "./models.ts";
import { numbersOf, wholeNumber } from "./numbers.ts";
import { reportUnknown } from "./suggest.ts";
import type { Entry, Item } from "./syntax.ts";
import { isResearch, walks } from "./tree.ts";
import type { Behaviour, Kind, Reporter } from "./types.ts";
import { FIGURE_RANGES, type Figure } from "./vocabulary.ts";

export interface Scope extends Reporter {
  resources: string[];
  units: string[];
  behaviours: Behaviour[];
  dropped: Set<string>;
  hasTooManyErrors(): boolean;
}

/**
 * Looks up the index of the resource or unit that an item names. `wanted` says which of them is
 * allowed.
 */
export function lookUp(
  { head }: Item,
  wanted: "resource" | "unit" | "name",
  scope: Scope,
  others: Iterable<string> = [],
): { resource?: number; kind?: number } {
  const resources = wanted === "unit" ? [] : scope.resources;
  const units = wanted === "resource" ? [] : scope.units;
  if (resources.includes(head.word)) return { resource: resources.indexOf(head.word) };
  if (units.includes(head.word)) return { kind: units.indexOf(head.word) };
  if (wanted === "resource" || !scope.dropped.has(head.word))
    reportUnknown(scope.fail, wanted, head, [...resources, ...units, ...others]);
  return {};
}

export function namesResearch(kind: number, { behaviours }: Scope): boolean {
  return isResearch({ behaviour: behaviours[kind] ?? "farm" });
}

/** Looks up a kind that can stand on the map. `others` are further words to suggest for a slip. */
export function lookUpOnMap(
  item: Item,
  scope: Scope,
  others: Iterable<string> = [],
): number | undefined {
  const { kind } = lookUp(item, "unit", scope, others);
  if (kind === undefined || !namesResearch(kind, scope)) return kind;
  scope.fail(item.head.line, "not_on_map", { word: item.head.text });
  return undefined;
}

export function isFigure(key: string): key is Figure {
  return Object.hasOwn(FIGURE_RANGES, key);
}

/** Returns null for a bad number, which it reports. */
export function figureOf(figure: Figure, { token, items }: Entry, scope: Scope): number | null {
  const [least, most] = FIGURE_RANGES[figure];
  const typed = items.map(({ text }) => text).join(",");
  const value = wholeNumber(typed, least, most);
  if (value === null)
    scope.fail(token.line, "bad_figure", { word: `${token.text}=${typed}`, least, most });
  return value;
}

export function readModel(unit: Kind, item: Item, scope: Scope): void {
  const { word, text, line } = item.head;
  const model = MODELS.get(word);
  numbersOf(item, "plain", scope);
  if (unit.model !== null) scope.fail(line, "given_twice", { word: text });
  else if (!model) reportUnknown(scope.fail, "model", item.head, MODELS.keys());
  else if (isPersonModel(model) === walks(unit)) unit.model = model;
  else scope.fail(line, walks(unit) ? "building_model" : "person_model", { word: text });
}
