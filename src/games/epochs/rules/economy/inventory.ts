// A tower's elements, designs and items.
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { add, counts, total } from "../counts.ts";
import { type Element, EPOCH, INVENTIONS, type Invention } from "../figures.ts";
import type { Amounts, Design, Inside, Level } from "../types.ts";

/** How many times `cost` fits into the store, together with `more`. */
function timesAffordable(store: Amounts, cost: Amounts, more: Amounts = {}): number {
  let times = Number.POSITIVE_INFINITY;
  for (const element of Object.keys(cost) as Element[]) {
    const held = (store[element] ?? 0) + (more[element] ?? 0);
    times = Math.min(times, Math.floor(held / (cost[element] ?? 1)));
  }
  return times;
}

/** Of the designs that the store can afford, the first with the smallest total amount. */
export function bestDesign(store: Amounts, designs: Design[]): Design | undefined {
  const affordable = designs.filter(({ cost }) => timesAffordable(store, cost) > 0);
  return leastBy(affordable, ({ cost }) => total(cost));
}

export function designOf(inside: Inside, invention: Invention, level: Level): Design | null {
  const index = inside.known[invention];
  return index === undefined ? null : at(level.designs[invention], index);
}

/** Known, with a design whose elements have not run out. */
export function isCurrent(inside: Inside, invention: Invention, level: Level): boolean {
  const design = designOf(inside, invention, level);
  return design !== null && timesAffordable(inside.store, design.cost, inside.deposits) > 0;
}

/** How many the store has the elements for. */
export function makeable(inside: Inside, invention: Invention, level: Level): number {
  const design = designOf(inside, invention, level);
  return design ? timesAffordable(inside.store, design.cost) : 0;
}

/** Those in stock, and those that can be made on demand. */
export function available(inside: Inside, invention: Invention, level: Level): number {
  const onDemand = INVENTIONS[invention].epoch < EPOCH.factory;
  return (inside.items[invention] ?? 0) + (onDemand ? makeable(inside, invention, level) : 0);
}

export function make(inside: Inside, invention: Invention, count: number, level: Level): void {
  for (const [element, amount] of counts(designOf(inside, invention, level)?.cost ?? {})) {
    add(inside.store, element, -amount * count);
  }
  add(inside.items, invention, count);
}

/** Hands out items, making what the stock lacks. */
export function take(inside: Inside, invention: Invention, count: number, level: Level): void {
  const lacking = count - (inside.items[invention] ?? 0);
  if (lacking > 0) make(inside, invention, lacking, level);
  add(inside.items, invention, -count);
}

/** Men come home. A weapon that has lost part of its crew is lost too. */
export function takeIn(inside: Inside, invention: Invention | "unarmed", men: number): void {
  inside.men += men;
  if (invention !== "unarmed")
    add(inside.items, invention, Math.floor(men / INVENTIONS[invention].crew));
}

/** A copy to try `take` on, since two weapons may draw on one element. */
export function trialOf(inside: Inside): Inside {
  return { ...inside, store: { ...inside.store }, items: { ...inside.items } };
}
