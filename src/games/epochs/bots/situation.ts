// Both bots read the island with these functions, which use only what the seat can see.
import { at } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { buildingsOf } from "../rules/economy/towers.ts";
import { BUILDING_KINDS, DEFENCES, type Figures, INVENTIONS } from "../rules/figures.ts";
import { areFoes, isContested, strength, turretStrength } from "../rules/military/forces.ts";
import { waysTo } from "../rules/military/marches.ts";
import type { Level, Tower, View } from "../rules/types.ts";

export interface Situation {
  view: View;
  level: Level;
  seat: number;
  random: Random;
}

/** Checks that the sector is empty, and that no army of the bot's team is on its way there. */
export function isUnclaimed({ view, seat }: Situation, id: number): boolean {
  const { tower, closed, armies } = at(view.sectors, id);
  if (tower || closed || Object.keys(armies).length > 0) return false;
  return !Object.values(view.marches).some(
    (march) => march.to === id && !areFoes(view, seat, march.seat),
  );
}

export function hostileSectors({ view, seat }: Situation): number[] {
  return [...view.sectors.keys()].filter((id) => isContested(view, at(view.sectors, id), seat));
}

/** Returns the neighbour that lies on a shortest route to one of `goals`. */
export function stepTowards(
  { view, level }: Situation,
  from: number,
  goals: number[],
): number | undefined {
  const ways = waysTo(level, goals, (id) => !at(view.sectors, id).closed);
  return [...ways.keys()].find((id) => at(level.sectors, id).neighbours.includes(from));
}

/**
 * Estimates the strength of the tower's turrets once they are manned. Weapons that need a factory
 * come an epoch late.
 */
function expectedDefence(figures: Figures, tower: Tower<unknown>): number {
  const epoch = tower.epoch === 0 ? 1 : tower.buildings.factory ? tower.epoch : 3;
  const weapon = DEFENCES.find((name) => INVENTIONS[name].epoch <= epoch) ?? "stick";
  const turrets = buildingsOf(tower).reduce(
    (sum, [, building]) => sum + building.turrets.length,
    0,
  );
  return Math.max(
    turretStrength(figures, tower),
    turrets * strength(figures, weapon, figures.turretMen),
  );
}

/**
 * Returns the strength that destroys a tower in `steps`. The damage is spread over its other
 * buildings too.
 */
export function siegeNeeds(figures: Figures, tower: Tower<unknown>, steps: number): number {
  const hp = BUILDING_KINDS.reduce((sum, kind) => sum + (tower.buildings[kind]?.hp ?? 0), 0);
  return expectedDefence(figures, tower) + hp / steps;
}
