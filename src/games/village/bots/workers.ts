// Shares a bot's workers among the resources that its wishes need.
import { at } from "../../../sdk/game/json.ts";
import { power, square } from "../../../sdk/game/math.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { collectorsAmong, nearestDeposit, rateAt } from "../rules/map/deposits.ts";
import type { Command } from "../rules/types.ts";
import { addTo, kindOf } from "../rules/units.ts";
import type { Wish } from "./priorities.ts";
import type { Mine, Survey } from "./situation.ts";

/** How many ticks of a deficit count as a need. */
const FORESIGHT = 60;
/** A worker changes resource when another is this many times as pressing. */
const WORTH_THE_WALK = 2.5;

export function assignWorkers(survey: Survey, wishes: Wish[], busy: Set<number>): Command[] {
  const { level, view, me, own, home, flow, style } = survey;
  const needs = flow.map((net) => 10 + Math.max(0, -net) * FORESIGHT);
  for (const wish of wishes) addTo(needs, kindOf(level, wish).price);
  const sites = needs.map((_, resource) => nearestDeposit(level, view.deposits, resource, home));
  const collectors = collectorsAmong(level, own);

  const resourceOf = ({ orders = [] }: Mine): number | undefined =>
    orders[0]?.type === "harvest" ? level.deposits[orders[0].at] : undefined;
  const hands = needs.map(
    (_, resource) => own.filter((one) => resourceOf(one) === resource).length,
  );
  const urgency = (resource: number, more: number): number =>
    power(at(needs, resource), 3) /
    square(at(needs, resource) + at(me.stock, resource)) /
    (at(hands, resource) + more);
  const bestFor = (worker: Mine): number | undefined => {
    const possible = kindOf(level, worker).harvests.filter((resource) => {
      const site = sites[resource];
      return site !== undefined && rateAt(level, collectors, worker, site);
    });
    return leastBy(possible, (resource) => -urgency(resource, 1));
  };

  const commands: Command[] = [];
  let mayMove = style.thrifty || view.tick % FORESIGHT < 10;
  for (const worker of own) {
    const current = resourceOf(worker);
    const idle = worker.orders?.length === 0;
    if (busy.has(worker.id) || !(idle || (mayMove && current !== undefined))) continue;
    const best = bestFor(worker);
    const site = best === undefined ? undefined : sites[best];
    if (best === undefined || site === undefined) continue;
    if (current !== undefined) {
      if (urgency(best, 1) < WORTH_THE_WALK * urgency(current, 0)) continue;
      hands[current] = at(hands, current) - 1;
      mayMove = false;
    }
    hands[best] = at(hands, best) + 1;
    commands.push({ type: "harvest", units: [worker.id], at: site });
  }
  return commands;
}
