// This module divides a bot's workers among the resources that its purchases need.
import { at } from "../../../sdk/game/json.ts";
import { power, square } from "../../../sdk/game/math.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { collectorsAmong, nearestDeposit, rateAt } from "../rules/map/deposits.ts";
import type { Command } from "../rules/types.ts";
import { addTo, kindOf } from "../rules/units.ts";
import type { Purchase } from "./prerequisites.ts";
import type { OwnUnit, Situation } from "./situation.ts";

/** A deficit counts as a need for this many ticks ahead. */
const LOOKAHEAD_TICKS = 60;
/** A worker changes resource when another is this many times as pressing. */
const SWITCH_RATIO = 2.5;

export function assignWorkers(
  situation: Situation,
  purchases: Purchase[],
  busy: Set<number>,
): Command[] {
  const { level, view, me, own, home, flow, style } = situation;
  const needs = flow.map((net) => 10 + Math.max(0, -net) * LOOKAHEAD_TICKS);
  for (const purchase of purchases) addTo(needs, kindOf(level, purchase).price);
  addTo(needs, level.goal?.stock ?? []);
  const sites = needs.map((_, resource) => nearestDeposit(level, view.deposits, resource, home));
  const collectors = collectorsAmong(level, own);

  const resourceOf = ({ orders = [] }: OwnUnit): number | undefined =>
    orders[0]?.type === "harvest" ? level.deposits[orders[0].at] : undefined;
  const harvesters = needs.map(
    (_, resource) => own.filter((one) => resourceOf(one) === resource).length,
  );
  const urgency = (resource: number, more: number): number =>
    power(at(needs, resource), 3) /
    square(at(needs, resource) + at(me.stock, resource)) /
    (at(harvesters, resource) + more);
  const bestFor = (worker: OwnUnit): number | undefined => {
    const possible = kindOf(level, worker).harvests.filter((resource) => {
      const site = sites[resource];
      return site !== undefined && rateAt(level, collectors, worker, site);
    });
    return leastBy(possible, (resource) => -urgency(resource, 1));
  };

  const commands: Command[] = [];
  let mayMove = style.invests || view.tick % LOOKAHEAD_TICKS < 10;
  for (const worker of own) {
    const current = resourceOf(worker);
    const idle = worker.orders?.length === 0;
    if (busy.has(worker.id) || !(idle || (mayMove && current !== undefined))) continue;
    const best = bestFor(worker);
    const site = best === undefined ? undefined : sites[best];
    if (best === undefined || site === undefined) continue;
    if (current !== undefined) {
      if (urgency(best, 1) < SWITCH_RATIO * urgency(current, 0)) continue;
      harvesters[current] = at(harvesters, current) - 1;
      mayMove = false;
    }
    harvesters[best] = at(harvesters, best) + 1;
    commands.push({ type: "harvest", units: [worker.id], at: site });
  }
  return commands;
}
