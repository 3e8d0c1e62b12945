// These functions manage a tower's elements, designs and items.
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { add, counts, total } from "../counts.ts";
import { type Element, EPOCH, type Figures, INVENTIONS, type Invention } from "../figures.ts";
import type { Amounts, Design, Inside, Level } from "../types.ts";

/** Counts how many times `store` and `more` together can pay `cost`. */
function timesAffordable(store: Amounts, cost: Amounts, more: Amounts = {}): number {
  let times = Number.POSITIVE_INFINITY;
  for (const element of Object.keys(cost) as Element[]) {
    const held = (store[element] ?? 0) + (more[element] ?? 0);
    times = Math.min(times, Math.floor(held / (cost[element] ?? 1)));
  }
  return times;
}

/** Returns the first of the cheapest designs that the store can afford. */
export function bestDesign(store: Amounts, designs: Design[]): Design | undefined {
  const affordable = designs.filter(({ cost }) => timesAffordable(store, cost) > 0);
  return leastBy(affordable, ({ cost }) => total(cost));
}

export function designOf(inside: Inside, invention: Invention, level: Level): Design | null {
  const index = inside.known[invention];
  return index === undefined ? null : at(level.designs[invention], index);
}

/** Checks that the invention is known, and that the elements of its design have not run out. */
export function hasUsableDesign(inside: Inside, invention: Invention, level: Level): boolean {
  const design = designOf(inside, invention, level);
  return design !== null && timesAffordable(inside.store, design.cost, inside.deposits) > 0;
}

/** Counts how many items the store has the elements for. */
export function makeable(inside: Inside, invention: Invention, level: Level): number {
  const design = designOf(inside, invention, level);
  return design ? timesAffordable(inside.store, design.cost) : 0;
}

/** Counts the items in stock, and those that can be made on demand. */
export function available(inside: Inside, invention: Invention, level: Level): number {
  const onDemand = INVENTIONS[invention].epoch < EPOCH.factory;
  return (inside.items[invention] ?? 0) + (onDemand ? makeable(inside, invention, level) : 0);
}

export function makeItems(inside: Inside, invention: Invention, count: number, level: Level): void {
  for (const [element, amount] of counts(designOf(inside, invention, level)?.cost ?? {})) {
    add(inside.store, element, -amount * count);
  }
  add(inside.items, invention, count);
}

/** Takes items from the stock, and first makes those that it lacks. */
export function takeItems(inside: Inside, invention: Invention, count: number, level: Level): void {
  const lacking = count - (inside.items[invention] ?? 0);
  if (lacking > 0) makeItems(inside, invention, lacking, level);
  add(inside.items, invention, -count);
}

/** Returns men and their weapons to the tower. A weapon without a full crew is lost. */
export function returnMen(
  figures: Figures,
  inside: Inside,
  invention: Invention | "unarmed",
  men: number,
): void {
  inside.men += men;
  if (invention !== "unarmed")
    add(inside.items, invention, Math.floor(men / figures.arms[invention].crew));
}

/** Makes a copy to try `takeItems` on, because two weapons may need the same element. */
export function copyInventory(inside: Inside): Inside {
  return { ...inside, store: { ...inside.store }, items: { ...inside.items } };
}
