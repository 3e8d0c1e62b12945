// A bot works out its situation from its view before it decides. It relies on the economy's
// dependency tree, and never on names.

import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { MOST_UNITS } from "../rules/figures.ts";
import { perTick } from "../rules/map/deposits.ts";
import type { Level, Me, SeenUnit, View } from "../rules/types.ts";
import { addTo, countHeld } from "../rules/units.ts";

export interface Limits {
  /** The bot does not start on its nth age before n times this many ticks. */
  ticksPerAge: number;
  /** It keeps at most n times this many soldiers in its nth age. */
  soldiersPerAge: number;
  /** It starts no attack before this tick. */
  firstAttack: number;
}

const NO_LIMITS: Limits = { ticksPerAge: 0, soldiersPerAge: MOST_UNITS, firstAttack: 0 };

/** A style describes how the bot of one difficulty plays. */
export interface Style {
  workers: number;
  /** This many buildings may train soldiers at once. */
  barracks: number;
  /** The bot builds this many towers at home, once it has half an army. */
  towers: number;
  /**
   * A bot that invests builds collectors and farms, buys upgrades, moves workers between resources
   * and unlocks later kinds.
   */
  invests: boolean;
  /** These limits hold a bot back in an economy with ages. Without them it goes as fast as it can. */
  limits?: Limits;
  /** The size of each attack is drawn from this range. It is smaller before the last age. */
  army: [least: number, most: number];
}

export type OwnUnit = SeenUnit & { id: number };

export interface Situation {
  level: Level;
  view: View;
  me: Me;
  style: Style;
  limits: Limits;
  home: number;
  own: OwnUnit[];
  /** `owned` counts the bot's units by kind. */
  owned: number[];
  /** `planned` also counts those that are on order. */
  planned: number[];
  /** `flow` holds each resource's output minus its upkeep, once all that is on order exists. */
  flow: number[];
}

export function situationOf(level: Level, view: View, me: Me, style: Style): Situation {
  const own = entries(view.units)
    .filter(([, { owner }]) => owner === me.seat)
    .map(([id, unit]) => ({ id, ...unit }));
  const planned = countHeld(level, me, own, true);
  const flow = me.stock.map(() => 0);
  for (const [kind, { upkeep, outputs }] of level.economy.kinds.entries()) {
    addTo(flow, upkeep, -at(planned, kind));
    for (const rate of outputs)
      flow[rate.resource] = at(flow, rate.resource) + perTick(rate) * at(planned, kind);
  }
  const hasAges = level.economy.kinds.some(({ behaviour }) => behaviour === "age");
  const limits = (hasAges && style.limits) || NO_LIMITS;
  const home = at(level.homes, me.seat);
  return {
    level,
    view,
    me,
    style,
    limits,
    home,
    own,
    owned: countHeld(level, me, own),
    planned,
    flow,
  };
}

export function mostSoldiers({ view, me, limits }: Situation): number {
  return limits.soldiersPerAge * (at(view.ages, me.seat) + 1);
}
