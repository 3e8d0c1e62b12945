// Settles late, and attacks from one tower at a time without counting the defenders.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { ownTower, towersOf } from "../rules/economy/towers.ts";
import { bestTroops, isContested } from "../rules/military/forces.ts";
import type { Command, EpochsTypes } from "../rules/types.ts";
import {
  hostileSectors,
  housekeeping,
  isUnclaimed,
  type Survey,
  stepTowards,
} from "./situation.ts";

const SETTLES_WITH = 250;
const ATTACKS_WITH = 400;
const PEACE_STEPS = 420;
const ACTS = 0.25;

function sally(survey: Survey): Command[] {
  const { view, level, seat, random } = survey;
  const towers = towersOf(view, seat);
  if (towers.length === 0 || !random.chance(ACTS)) return [];
  const [sector, { inside }] = random.pick(towers);
  const free = at(level.sectors, sector).neighbours.find((id) => isUnclaimed(survey, id));
  if (free !== undefined && inside.men >= SETTLES_WITH) {
    return [
      { type: "deploy", sector, to: free, troops: bestTroops(inside, inside.men >> 2, level) },
    ];
  }
  const to = stepTowards(survey, sector, hostileSectors(survey));
  if (to === undefined || inside.men < ATTACKS_WITH || view.step < PEACE_STEPS) return [];
  return [{ type: "deploy", sector, to, troops: bestTroops(inside, inside.men >> 1, level) }];
}

function goHome({ view, seat }: Survey): Command[] {
  return view.sectors.flatMap((here, sector): Command[] =>
    here.armies[seat] && ownTower(here, seat) && !isContested(view, here, seat)
      ? [{ type: "withdraw", sector }]
      : [],
  );
}

export const easy: Bot<EpochsTypes> = {
  every: 6,
  decide: (survey) => ({
    commands: [...housekeeping(survey), ...goHome(survey), ...sally(survey)],
  }),
};
