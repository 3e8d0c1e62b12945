// What a bot works out from its view before it decides. It knows no name: it reads the tree.

import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { perTick } from "../rules/map/deposits.ts";
import type { Level, Me, SeenUnit, View } from "../rules/types.ts";
import { addTo, census } from "../rules/units.ts";

/** How a level of bot plays. */
export interface Style {
  workers: number;
  /** How many buildings may train soldiers at once. */
  barracks: number;
  /** How many it puts up at home, once it has half an army. */
  towers: number;
  /** Whether it builds collectors, moves workers between resources and climbs the tree. */
  thrifty: boolean;
  /** It attacks with between so many soldiers. */
  army: [least: number, most: number];
}

export type Mine = SeenUnit & { id: number };

export interface Survey {
  level: Level;
  view: View;
  me: Me;
  style: Style;
  home: number;
  own: Mine[];
  /** By kind. */
  owned: number[];
  /** By kind, with those on order. */
  planned: number[];
  /** By resource: outputs less upkeep, once all on order is there. */
  flow: number[];
}

export function survey(level: Level, view: View, me: Me, style: Style): Survey {
  const own = entries(view.units)
    .filter(([, { owner }]) => owner === me.seat)
    .map(([id, unit]) => ({ id, ...unit }));
  const planned = census(level, own, true);
  const flow = me.stock.map(() => 0);
  for (const [kind, { upkeep, outputs }] of level.economy.kinds.entries()) {
    addTo(flow, upkeep, -at(planned, kind));
    for (const rate of outputs)
      flow[rate.resource] = at(flow, rate.resource) + perTick(rate) * at(planned, kind);
  }
  const home = at(level.homes, me.seat);
  return { level, view, me, style, home, own, owned: census(level, own), planned, flow };
}
