// The rules, the bots and the board all use these functions to ask about units.
import { at } from "../../../sdk/game/json.ts";
import { hasHouses, total, walks } from "./economy/tree.ts";
import type { Kind, Recipe } from "./economy/types.ts";
import type { Level, Me, Placement, Production, SeenUnit } from "./types.ts";

export function kindOf(level: Level, { kind }: { kind: number }): Kind {
  return level.economy.kinds[kind] ?? at(level.economy.kinds, kind);
}

export function ownedBy<T extends Placement>(units: Record<number, T>, seat: number | null): T[] {
  return Object.values(units).filter(({ owner }) => owner === seat);
}

/** A seat is its own ally, and in `defence` all seats are allies. Null stands for the invaders. */
export function allied({ mode, teams }: Level, one: number | null, other: number | null): boolean {
  if (one === null || other === null) return one === other;
  return mode === "defence" || teams[one] === teams[other];
}

export function hostile(level: Level, one: number | null, other: number | null): boolean {
  return level.mode !== "prosperity" && !allied(level, one, other);
}

export function recipeOf(level: Level, maker: Placement, kind: number): Recipe | undefined {
  return kindOf(level, maker).makes.find((recipe) => recipe.kind === kind);
}

/** Returns how many units one order for `kind` makes. */
export function batchOf(level: Level, maker: Placement, kind: number): number {
  return recipeOf(level, maker, kind)?.count ?? 1;
}

export function priceOf(level: Level, maker: Placement, kind: number): number[] {
  return kindOf(level, { kind }).price.map((amount) => amount * batchOf(level, maker, kind));
}

export function productions({ orders = [] }: SeenUnit): Production[] {
  return orders.filter((order) => order.type === "produce");
}

/** Counts the units of each kind. `withOrders` adds those that are on order. */
export function countByKind(level: Level, units: SeenUnit[], withOrders = false): number[] {
  const counts = level.economy.kinds.map(() => 0);
  for (const unit of units) {
    counts[unit.kind] = at(counts, unit.kind) + 1;
    if (!withOrders) continue;
    for (const { kind } of productions(unit))
      counts[kind] = at(counts, kind) + batchOf(level, unit, kind);
  }
  return counts;
}

/** Counts a seat's units as `countByKind` does, and one of each kind that it has researched. */
export function countHeld(
  level: Level,
  { researched }: Pick<Me, "researched">,
  own: SeenUnit[],
  withOrders = false,
): number[] {
  const counts = countByKind(level, own, withOrders);
  for (const kind of researched) counts[kind] = 1;
  return counts;
}

/** Workers and soldiers take room from the moment of their order. A house gives it once it stands. */
export function populationOf(level: Level, own: SeenUnit[]): Me["population"] {
  if (!hasHouses(level.economy)) return null;
  const people = countByKind(level, own, true).filter((_, kind) => walks(kindOf(level, { kind })));
  return { used: total(people), room: total(own.map((unit) => kindOf(level, unit).houses)) };
}

/** Adds up the stock and the price of all that is owned, researched or paid for. */
export function worthOf(
  level: Level,
  village: Pick<Me, "stock" | "researched">,
  units: SeenUnit[],
): number {
  const prices = countHeld(level, village, units, true).map(
    (count, kind) => count * total(kindOf(level, { kind }).price),
  );
  return total(village.stock) + total(prices);
}

export function covers(stock: readonly number[], amounts: readonly number[]): boolean {
  return amounts.every((amount, resource) => amount <= (stock[resource] as number));
}

export function addTo(stock: number[], amounts: readonly number[], times = 1): void {
  for (let resource = 0; resource < amounts.length; resource++)
    stock[resource] = (stock[resource] as number) + (amounts[resource] as number) * times;
}

/** Checks whether the unit is a building that makes units which walk. */
export function hires(level: Level, unit: SeenUnit): boolean {
  const kind = kindOf(level, unit);
  return !walks(kind) && kind.makes.some((recipe) => walks(kindOf(level, recipe)));
}
