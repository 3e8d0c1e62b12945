// These stages open each tick. They add outputs and harvests to the stock, and pay upkeep.
import { at } from "../../../sdk/game/json.ts";
import { collectorsAmong, perTick, rateAt } from "./map/deposits.ts";
import { figuresOf, type TickContext } from "./tick-context.ts";
import type { Level, Unit, Village } from "./types.ts";
import { addTo, covers, kindOf } from "./units.ts";
import { upgradedKinds, upgradedRate } from "./upgrades.ts";

function receive(village: Village, resource: number, amount: number): void {
  village.stock[resource] = at(village.stock, resource) + amount;
  village.gathered += amount;
}

export function collectOutputs(context: TickContext): void {
  const { state, units } = context;
  for (const unit of units) {
    const { outputs, consumes } = figuresOf(context, unit);
    if (unit.owner === null || outputs.length === 0) continue;
    const village = at(state.villages, unit.owner);
    const due = outputs.filter(({ ticks }) => state.tick % (unit.hungry ? 2 * ticks : ticks) === 0);
    if (due.length === 0 || !covers(village.stock, consumes)) continue;
    addTo(village.stock, consumes, -1);
    for (const { resource, amount } of due) receive(village, resource, amount);
  }
}

export function collectHarvests({ state, units }: TickContext): void {
  for (const unit of units) {
    if (unit.owner === null || unit.load === 0) continue;
    receive(at(state.villages, unit.owner), unit.carries, unit.load);
    unit.load = 0;
  }
}

/** A unit's upkeep is paid in full or not at all. */
export function payUpkeep({ state, level, units }: TickContext): void {
  for (const { short } of state.villages) short.fill(false);
  for (const unit of units) {
    if (unit.owner === null) continue;
    const { stock, short } = at(state.villages, unit.owner);
    const { upkeep } = kindOf(level, unit);
    unit.hungry = !covers(stock, upkeep);
    if (!unit.hungry) addTo(stock, upkeep, -1);
    else for (const [one, amount] of upkeep.entries()) short[one] ||= amount > at(stock, one);
  }
}

/**
 * Returns for each resource what a seat's units bring in minus what they use, averaged per tick.
 */
export function balanceOf(level: Level, { stock, researched }: Village, own: Unit[]): number[] {
  const kinds = upgradedKinds(level, researched);
  const balance = stock.map(() => 0);
  const collectors = collectorsAmong(level, own);
  for (const unit of own) {
    const { upkeep, outputs, consumes } = at(kinds, unit.kind);
    const speed = unit.hungry ? 0.5 : 1;
    const made = covers(stock, consumes) ? outputs : [];
    const harvest =
      unit.doing === "harvest" && unit.aim !== null && rateAt(level, collectors, unit, unit.aim);
    for (const rate of harvest
      ? [upgradedRate(level, researched, unit.kind, harvest), ...made]
      : made)
      balance[rate.resource] = at(balance, rate.resource) + perTick(rate) * speed;
    if (made.length > 0)
      addTo(balance, consumes, -speed / Math.min(...made.map((one) => one.ticks)));
    addTo(balance, upkeep, -1);
  }
  // Adding 0 turns -0, which JSON lacks, into 0.
  return balance.map((change) => Math.round(change * 10) / 10 + 0);
}
