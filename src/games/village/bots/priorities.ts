// This module lists what a bot wants to buy next, with the most urgent first.
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { kindsWhere, total } from "../rules/economy/tree.ts";
import type { Kind } from "../rules/economy/types.ts";
import { MOST_UNITS } from "../rules/figures.ts";
import { collectorsAmong, perTick, rateAt } from "../rules/map/deposits.ts";
import { kindOf, productions } from "../rules/units.ts";
import {
  agePurchases,
  farmPurchases,
  goalPurchases,
  housePurchases,
  upgradePurchases,
} from "./growth.ts";
import { isOpen, type Purchase, towards, towardsWithinAge, treeOf } from "./prerequisites.ts";
import { soldierPurchases, towerPurchases } from "./recruiting.ts";
import type { Situation } from "./situation.ts";

/**
 * The bot keeps this surplus in each resource that pays upkeep, unless it has this much in stock.
 */
const MARGIN = { flow: 3, stock: 600 };
/** A collector is worth its price once it would serve this many workers. */
const BUSY = 3;
/**
 * Once the bot has hired these shares of its workers, it puts investments first, and starts an
 * army.
 */
const INVESTS_AT = 0.3;
const ARMS_AT = 0.6;

function netOutput({ outputs, upkeep }: Kind, resource: number): number {
  const made = outputs.filter((rate) => rate.resource === resource).map(perTick);
  return total(made) - at(upkeep, resource);
}

/**
 * Lists the sources of a resource, the best value first. A large output counts extra, because the
 * number of units is capped.
 */
function sourcesOf({ level }: Situation, resource: number): number[] {
  const value = (kind: number): number => {
    const source = kindOf(level, { kind });
    return netOutput(source, resource) / (total(source.price) + 100);
  };
  return treeOf(level)
    .reachable.filter((kind) => value(kind) > 0)
    .sort((a, b) => value(b) - value(a));
}

function upkeepSources(situation: Situation): Purchase[] {
  const { level, flow, me } = situation;
  return flow.flatMap((net, resource) => {
    const eaten = level.economy.kinds.some(({ upkeep }) => at(upkeep, resource) > 0);
    const enough = at(me.stock, resource) > MARGIN.stock ? -MARGIN.flow : MARGIN.flow;
    if (!eaten || net >= enough) return [];
    const sources = sourcesOf(situation, resource);
    const open = sources.find((kind) => isOpen(situation, kind));
    return towards(situation, open ?? sources[0]);
  });
}

/**
 * Lists better sources of the resources that pay upkeep or cannot be harvested, or the steps that
 * lead to them.
 */
function betterSources(situation: Situation): Purchase[] {
  const { level, me, planned } = situation;
  return [...me.stock.keys()].flatMap((resource) => {
    const [best] = sourcesOf(situation, resource);
    const harvested = level.economy.kinds.some(
      ({ harvests }, kind) => harvests.includes(resource) && at(planned, kind) > 0,
    );
    if (best === undefined) return [];
    const lacking = !harvested && at(me.stock, resource) < MARGIN.stock / 4;
    if (lacking || level.mode === "prosperity") return towards(situation, best);
    return isOpen(situation, best) || harvested ? [] : towards(situation, best);
  });
}

function collectors(situation: Situation): Purchase[] {
  const { level, own } = situation;
  const coming = own
    .flatMap(productions)
    .map(({ kind, at: site }) => ({ kind, owner: null, at: site ?? 0 }));
  const standing = collectorsAmong(level, [...own, ...coming]);
  const harvesting = own.flatMap((worker) => {
    const [order] = worker.orders ?? [];
    return order?.type === "harvest" ? { worker, cell: order.at } : [];
  });
  return [...situation.me.stock.keys()].flatMap((resource) => {
    const yieldOf = ({ yields, collects, root }: Kind): number =>
      collects && !root ? total(yields.filter((one) => one.resource === resource).map(perTick)) : 0;
    const best = leastBy(treeOf(level).reachable, (kind) => -yieldOf(kindOf(level, { kind }))) ?? 0;
    const underserved = harvesting.filter(({ worker, cell }) => {
      const rate = level.deposits[cell] === resource && rateAt(level, standing, worker, cell);
      return rate && perTick(rate) < yieldOf(kindOf(level, { kind: best }));
    });
    return underserved.length >= BUSY
      ? towardsWithinAge(situation, best, underserved[0]?.cell)
      : [];
  });
}

export function wantedPurchases(
  situation: Situation,
  threatened: boolean,
  enemies: number[],
): Purchase[] {
  const { level, planned, style } = situation;
  const { reachable } = treeOf(level);
  const peaceful = level.mode === "prosperity";
  const harvesters = kindsWhere(level.economy, ({ harvests }) => harvests.length > 0);
  const workers = total(harvesters.map((kind) => at(planned, kind)));
  const wanted = Math.min(peaceful ? 2 * style.workers : style.workers, MOST_UNITS * 0.6);
  const mostVersatile = leastBy(
    harvesters.filter((kind) => reachable.includes(kind)),
    (kind) => -kindOf(level, { kind }).harvests.length,
  );
  const arming =
    !peaceful && (threatened || workers >= wanted * ARMS_AT || mostVersatile === undefined);
  const soldiers =
    arming || (!peaceful && situation.view.tick > level.limit / 6)
      ? soldierPurchases(situation, enemies)
      : [];
  const hires = workers < wanted ? towards(situation, mostVersatile) : [];
  const investments = style.invests ? [...betterSources(situation), ...collectors(situation)] : [];
  const improvements = style.invests
    ? [...farmPurchases(situation, workers), ...upgradePurchases(situation)]
    : [];
  const army = total(treeOf(level).soldiers.map((kind) => at(planned, kind)));
  const ages = agePurchases(situation, workers / wanted, peaceful ? 1 : army / style.army[0]);
  return [
    ...upkeepSources(situation),
    ...housePurchases(situation),
    ...(threatened ? soldiers : []),
    ...goalPurchases(situation),
    ...ages,
    ...(workers < wanted * INVESTS_AT ? [...hires, ...investments] : [...investments, ...hires]),
    ...improvements,
    ...(threatened ? [] : [...towerPurchases(situation), ...soldiers]),
  ];
}
