// This module turns the entries of each unit's definition into a `Kind`.
import type { Names } from "./names.ts";
import { ALWAYS, numbersOf } from "./numbers.ts";
import { fitsBehaviour, improvementOf, isImprovable, readImproved, readYield } from "./research.ts";
import { reportUnknown } from "./suggest.ts";
import type { Entry, Item } from "./syntax.ts";
import { isResearch, walks } from "./tree.ts";
import type { Behaviour, Kind, Reporter } from "./types.ts";
import {
  figureOf,
  isFigure,
  lookUp,
  lookUpOnMap,
  namesResearch,
  readModel,
  type Scope,
} from "./values.ts";
import {
  ALL_BUILDINGS,
  BEHAVIOURS,
  DEFAULT_FIGURES,
  DEFAULT_TICKS,
  type Figure,
} from "./vocabulary.ts";

function behaviourOf(
  { label, line, entries }: Names["units"][number],
  { fail }: Reporter,
): Behaviour {
  const [item, extra] = entries.flatMap(({ key, items }) => (key === "behaviour" ? items : []));
  const behaviour = item && BEHAVIOURS.get(item.head.word);
  if (!item) fail(line, "no_behaviour", { word: label });
  else if (!behaviour) reportUnknown(fail, "behaviour", item.head, BEHAVIOURS.keys());
  else if (extra) fail(extra.head.line, "given_twice", { word: extra.text });
  else numbersOf(item, "plain", { fail, warn: fail });
  return behaviour ?? "farm";
}

function readProduct(unit: Kind, item: Item, scope: Scope): void {
  const { resource, kind } = lookUp(item, "name", scope);
  const { amount = 1, ticks } = numbersOf(item, "rate", scope);
  const { line } = item.head;
  if (resource !== undefined) unit.outputs.push({ resource, amount, ticks: Math.abs(ticks ?? 1) });
  if (kind === undefined) return;
  if (ticks === ALWAYS) scope.fail(line, "unit_without_order", { word: item.text });
  else if (amount > 1 && namesResearch(kind, scope))
    scope.fail(line, "researched_once", { word: item.text });
  else if (amount > 1 && !walks({ behaviour: scope.behaviours[kind] ?? "farm" }))
    scope.fail(line, "one_building", { word: item.text });
  else unit.makes.push({ kind, count: amount, ticks: ticks ?? DEFAULT_TICKS });
}

function readHarvest(unit: Kind, item: Item, scope: Scope): void {
  const { resource } = lookUp(item, "resource", scope);
  const { amount, ticks = 1 } = numbersOf(item, "rate", scope);
  if (resource === undefined) return;
  if (walks(unit)) unit.harvests.push(resource);
  else if (item.numbers.every(({ mark }) => mark !== "."))
    scope.fail(item.head.line, "needs_yield", { word: item.head.text });
  if (amount !== undefined) unit.yields.push({ resource, amount, ticks: Math.abs(ticks) });
}

function readBonus(unit: Kind, item: Item, scope: Scope): void {
  const { word, text, line } = item.head;
  const isClass = ALL_BUILDINGS.has(word) && !scope.units.includes(word);
  const against = isClass ? "buildings" : lookUpOnMap(item, scope, ALL_BUILDINGS);
  const { amount } = numbersOf(item, "amount", scope);
  if (item.numbers.length === 0) scope.fail(line, "needs_amount", { word: text });
  if (against !== undefined && amount) unit.bonuses.push({ against, amount });
}

function readItem(unit: Kind, key: Entry["key"], item: Item, scope: Scope): void {
  if (key === "price" || key === "upkeep" || key === "consumes") {
    const { resource } = lookUp(item, "resource", scope);
    const { amount = 1 } = numbersOf(item, "amount", scope);
    if (resource !== undefined) unit[key][resource] = amount;
  } else if (key === "requires") {
    const { kind } = lookUp(item, "unit", scope);
    const { amount: count = 1 } = numbersOf(item, "amount", scope);
    if (kind === undefined || count === 0) return;
    if (count > 1 && namesResearch(kind, scope))
      scope.fail(item.head.line, "researched_once", { word: item.text });
    else unit.requires.push({ kind, count });
  } else if (key === "visits") {
    const { resource, kind } = lookUp(item, "name", scope);
    numbersOf(item, "plain", scope);
    unit.visits ??= { resources: [], kinds: [] };
    if (resource !== undefined) unit.visits.resources.push(resource);
    if (kind !== undefined) unit.visits.kinds.push(kind);
  } else if (key === "makes") readProduct(unit, item, scope);
  else if (key === "harvests") readHarvest(unit, item, scope);
  else if (key === "bonuses") readBonus(unit, item, scope);
  else if (key === "model") readModel(unit, item, scope);
  else if (key === "improves") readImproved(unit, item, scope);
  else if (key === "yields") readYield(unit, item, scope);
}

function readUnitFigure(unit: Kind, figure: Figure, entry: Entry, scope: Scope): void {
  const value = figureOf(figure, entry, scope);
  if (value === null) return;
  if (isResearch(unit) && isImprovable(figure)) improvementOf(unit)[figure] = value;
  else unit[figure] = value;
}

function readKind(definition: Names["units"][number], behaviour: Behaviour, scope: Scope): Kind {
  const nothing = (): number[] => scope.resources.map(() => 0);
  const unit: Kind = {
    name: definition.name,
    label: definition.label,
    behaviour,
    model: null,
    root: false,
    collects: false,
    price: nothing(),
    upkeep: nothing(),
    consumes: nothing(),
    requires: [],
    makes: [],
    outputs: [],
    harvests: [],
    yields: [],
    stops: false,
    visits: null,
    bonuses: [],
    improves: null,
    ...DEFAULT_FIGURES[behaviour],
  };
  const given = new Set<string>();
  const isNew = (what: string, { word, line }: { word: string; line: number }): boolean => {
    if (given.has(what)) scope.fail(line, "given_twice", { word });
    return given.size < given.add(what).size;
  };
  for (const entry of definition.entries) {
    const { key, token, items } = entry;
    if (!fitsBehaviour(unit, entry, scope)) continue;
    if (key === "root" || key === "collects" || key === "stops") unit[key] = true;
    else if (isFigure(key)) {
      if (isNew(key, token)) readUnitFigure(unit, key, entry, scope);
    } else if (key !== "behaviour") {
      for (const item of items) {
        if (!scope.hasTooManyErrors() && isNew(`${key} ${item.head.word}`, item.head))
          readItem(unit, key, item, scope);
      }
    }
  }
  return unit;
}

export function readKinds(
  names: Names,
  reporter: Reporter,
  hasTooManyErrors: () => boolean,
): Kind[] {
  const scope: Scope = {
    ...reporter,
    hasTooManyErrors,
    resources: names.resources.map(({ name }) => name),
    units: names.units.map(({ name }) => name),
    behaviours: names.units.map((unit) => behaviourOf(unit, reporter)),
    dropped: names.dropped,
  };
  return names.units.map((unit, kind) => readKind(unit, scope.behaviours[kind] ?? "farm", scope));
}
