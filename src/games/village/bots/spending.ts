import { distance } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { cannotMake } from "../rules/commands/refusals.ts";
import { isBuilding, walks } from "../rules/economy/tree.ts";
import { homeSite, siteNear, takenCells } from "../rules/map/sites.ts";
import type { Command } from "../rules/types.ts";
import { addTo, kindOf, priceOf, productions, recipeOf } from "../rules/units.ts";
import type { Purchase } from "./prerequisites.ts";
import type { Situation } from "./situation.ts";

const FARTHEST_SITE = 14;

/**
 * Orders what the bot can afford. It saves for what it cannot yet afford before it spends on later
 * purchases.
 */
export function spend(situation: Situation, purchases: Purchase[], busy: Set<number>): Command[] {
  const { level, view, me, own, home } = situation;
  // What the goal asks for is never spent.
  const spare = me.stock.map((amount, resource) => amount - (level.goal?.stock[resource] ?? 0));
  const taken = takenCells(level, own, view.landmarks);
  const commands: Command[] = [];
  const considered = new Set<number>();

  for (const { kind, near = home } of purchases) {
    if (considered.has(kind)) continue;
    considered.add(kind);
    const makers = own.filter(
      (one) => recipeOf(level, one, kind) && !busy.has(one.id) && productions(one).length === 0,
    );
    const maker = leastBy(
      makers,
      (one) => distance(level.size, one.at, near) - 10 * kindOf(level, one).buildSpeed,
    );
    if (!maker) continue;
    const price = priceOf(level, maker, kind);
    const affordable = price.every((amount, one) => amount === 0 || amount <= at(spare, one));
    const fault = cannotMake(level, me, own, maker, kind);
    if (fault && fault.refused !== "needs_stock") continue;
    // The bot does not save for a resource of which it has no income.
    const unattainable = price.some(
      (amount, one) => amount > at(me.stock, one) && at(me.balance, one) <= 0,
    );
    if (!unattainable) addTo(spare, price, -1);
    if (!affordable) continue;

    if (!isBuilding(kindOf(level, { kind })))
      commands.push({ type: "produce", unit: maker.id, kind });
    else {
      const centre = walks(kindOf(level, maker)) ? near : maker.at;
      const site =
        centre === home && walks(kindOf(level, maker))
          ? homeSite(level, view.deposits, taken, home, FARTHEST_SITE)
          : siteNear(level, view.deposits, taken, centre, level.figures.collectorReach);
      if (site === undefined) continue;
      taken.push(site);
      commands.push({ type: "produce", unit: maker.id, kind, at: site });
    }
    busy.add(maker.id);
  }
  return commands;
}
