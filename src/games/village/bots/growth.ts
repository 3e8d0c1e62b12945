// This module decides when a bot wants houses, farms, ages, upgrades and what the goal asks for.
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { isBuilding, total } from "../rules/economy/tree.ts";
import type { Kind } from "../rules/economy/types.ts";
import { hires, kindOf } from "../rules/units.ts";
import { isOpen, type Purchase, towards, towardsWithinAge, treeOf } from "./prerequisites.ts";
import type { Situation } from "./situation.ts";

/** An upgrade is worth its price once it would improve this many units. */
const IMPROVED = 8;
/** The bot keeps one farm for this many workers. */
const WORKERS_PER_FARM = 4;
/** It builds no farm while it has this much of what the farm makes. */
const PLENTY = 300;

function openKinds(situation: Situation, test: (kind: Kind) => boolean): number[] {
  const { level } = situation;
  return treeOf(level).reachable.filter(
    (kind) => test(kindOf(level, { kind })) && isOpen(situation, kind),
  );
}

/** The bot keeps two free places for each building that hires. */
export function housePurchases(situation: Situation): Purchase[] {
  const { level, me, own, planned } = situation;
  if (!me.population) return [];
  const room = total(planned.map((count, kind) => count * kindOf(level, { kind }).houses));
  const wanted = me.population.used + 2 * own.filter((unit) => hires(level, unit)).length;
  if (room > wanted) return [];
  const givesRoom = (kind: Kind): boolean => kind.houses > 0 && isBuilding(kind);
  const open = openKinds(situation, givesRoom);
  const all = treeOf(level).reachable.filter((kind) => givesRoom(kindOf(level, { kind })));
  const cheapest = leastBy(open.length > 0 ? open : all, (kind) => {
    const { price, houses } = kindOf(level, { kind });
    return total(price) / houses;
  });
  return towards(situation, cheapest);
}

/** Lists buildings that make a resource which is spent on prices. Upkeep has a rule of its own. */
export function farmPurchases(situation: Situation, workers: number): Purchase[] {
  const { level, me, planned } = situation;
  const isWanted = (resource: number): boolean =>
    at(me.stock, resource) < PLENTY &&
    level.economy.kinds.every(({ upkeep }) => at(upkeep, resource) === 0);
  return openKinds(
    situation,
    (kind) =>
      isBuilding(kind) && !kind.root && kind.outputs.some(({ resource }) => isWanted(resource)),
  )
    .filter((kind) => (at(planned, kind) + 1) * WORKERS_PER_FARM <= workers)
    .map((kind) => ({ kind }));
}

/**
 * The first age is due once the bot has half of its workers. Each later one waits for all of them,
 * and for some soldiers. `grown` and `armed` are the shares that it has of its workers and its army.
 */
export function agePurchases(situation: Situation, grown: number, armed: number): Purchase[] {
  const { level, owned, planned, limits, view } = situation;
  const { ages } = treeOf(level);
  const index = ages.findIndex((kind) => at(owned, kind) === 0);
  const next = ages[index];
  if (next === undefined || at(planned, next) > 0 || view.tick < (index + 1) * limits.ticksPerAge)
    return [];
  const isDue = index === 0 ? grown >= 0.5 : grown >= 0.9 && armed >= 0.7;
  return isDue ? towards(situation, next) : [];
}

/** Lists the upgrades that would improve enough units, or the buildings that they need. */
export function upgradePurchases(situation: Situation): Purchase[] {
  const { level, planned } = situation;
  return treeOf(level).reachable.flatMap((kind) => {
    const { behaviour, improves } = kindOf(level, { kind });
    if (behaviour !== "upgrade" || !improves || at(planned, kind) > 0) return [];
    const improved = total(improves.kinds.map((one) => at(planned, one)));
    return improved >= IMPROVED ? towardsWithinAge(situation, kind) : [];
  });
}

export function goalPurchases(situation: Situation): Purchase[] {
  const { level, planned } = situation;
  return (level.goal?.counts ?? []).flatMap((count, kind) =>
    at(planned, kind) < count ? towards(situation, kind) : [],
  );
}
