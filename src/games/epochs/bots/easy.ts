// This bot expands late, and attacks from one tower at a time without counting the defenders.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { ownTower, towersOf } from "../rules/economy/towers.ts";
import { bestTroops, isContested } from "../rules/military/forces.ts";
import type { Command, EpochsTypes } from "../rules/types.ts";
import { botWith } from "./routine.ts";
import { hostileSectors, isUnclaimed, type Situation, stepTowards } from "./situation.ts";

/** A tower settles and attacks once it has this many idle men, and never attacks in the first steps. */
const TACTICS = {
  classic: { settlesWith: 250, attacksWith: 400, peaceSteps: 420 },
  brisk: { settlesWith: 110, attacksWith: 120, peaceSteps: 120 },
};
const CHANCE_TO_ACT = 0.25;

function expandOrAttack(situation: Situation): Command[] {
  const { view, level, seat, random } = situation;
  const { settlesWith, attacksWith, peaceSteps } = TACTICS[view.options.pace];
  const towers = towersOf(view, seat);
  if (towers.length === 0 || !random.chance(CHANCE_TO_ACT)) return [];
  const [sector, { inside }] = random.pick(towers);
  const free = at(level.sectors, sector).neighbours.find((id) => isUnclaimed(situation, id));
  if (free !== undefined && inside.men >= settlesWith) {
    return [
      { type: "deploy", sector, to: free, troops: bestTroops(inside, inside.men >> 2, level) },
    ];
  }
  const to = stepTowards(situation, sector, hostileSectors(situation));
  if (to === undefined || inside.men < attacksWith || view.step < peaceSteps) return [];
  return [{ type: "deploy", sector, to, troops: bestTroops(inside, inside.men >> 1, level) }];
}

function withdrawIdleArmies({ view, seat }: Situation): Command[] {
  return view.sectors.flatMap((here, sector): Command[] =>
    here.armies[seat] && ownTower(here, seat) && !isContested(view, here, seat)
      ? [{ type: "withdraw", sector }]
      : [],
  );
}

export const easy: Bot<EpochsTypes> = botWith(6, (situation) => [
  ...withdrawIdleArmies(situation),
  ...expandOrAttack(situation),
]);
