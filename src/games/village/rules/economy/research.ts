// This module reads what is particular to the definitions of ages and upgrades.
import { numbersOf } from "./numbers.ts";
import type { Entry, Item } from "./syntax.ts";
import { isResearch } from "./tree.ts";
import type { Improvable, Improvement, Kind } from "./types.ts";
import { lookUp, lookUpOnMap, type Scope } from "./values.ts";
import { IMPROVABLE } from "./vocabulary.ts";

const ONLY_FOR_RESEARCH = new Set<Entry["key"]>(["improves", "yields"]);
const FOR_BOTH = new Set<Entry["key"]>(["behaviour", "price", "requires", ...IMPROVABLE]);

export function isImprovable(key: string): key is Improvable {
  return IMPROVABLE.some((figure) => figure === key);
}

/** Reports an entry that means nothing for the kind's behaviour. */
export function fitsBehaviour(unit: Kind, { key, token }: Entry, { fail }: Scope): boolean {
  const research = isResearch(unit);
  if (FOR_BOTH.has(key) || ONLY_FOR_RESEARCH.has(key) === research) return true;
  fail(token.line, research ? "not_for_research" : "only_for_research", { word: token.text });
  return false;
}

/** Returns the kind's improvement, which starts empty. */
export function improvementOf(unit: Kind): Improvement {
  const yields = unit.price.map(() => 0);
  unit.improves ??= { kinds: [], attack: 0, armour: 0, range: 0, speed: 0, buildSpeed: 0, yields };
  return unit.improves;
}

export function readImproved(unit: Kind, item: Item, scope: Scope): void {
  const kind = lookUpOnMap(item, scope);
  numbersOf(item, "plain", scope);
  if (kind !== undefined) improvementOf(unit).kinds.push(kind);
}

export function readYield(unit: Kind, item: Item, scope: Scope): void {
  const { resource } = lookUp(item, "resource", scope);
  const { amount = 0 } = numbersOf(item, "amount", scope);
  if (item.numbers.length === 0)
    scope.fail(item.head.line, "needs_amount", { word: item.head.text });
  if (resource !== undefined) improvementOf(unit).yields[resource] = amount;
}
