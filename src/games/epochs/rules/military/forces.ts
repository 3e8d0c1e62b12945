// These functions find which armies stand where, and compute their strength.

import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { add, counts } from "../counts.ts";
import { available, copyInventory, takeItems } from "../economy/inventory.ts";
import { crewsOf } from "../economy/towers.ts";
import { ARMS, type Arm, type Figures, INVENTIONS, isAircraft, WEAPONS } from "../figures.ts";
import type { Inside, Level, Sector, Tower, Troops, World } from "../types.ts";

export function teamOf(world: World, seat: number): number {
  return at(world.seats, seat).team;
}

export function areFoes(world: World, a: number, b: number): boolean {
  return teamOf(world, a) !== teamOf(world, b);
}

export function strength(figures: Figures, arm: Arm, men: number): number {
  const { damage, crew } = figures.arms[arm];
  return (damage * men) / crew;
}

/** Returns the strength against buildings, to which unarmed men add nothing. */
export function siegeStrength(figures: Figures, troops: Troops): number {
  return WEAPONS.reduce((sum, weapon) => sum + strength(figures, weapon, troops[weapon] ?? 0), 0);
}

export function fieldStrength(figures: Figures, troops: Troops): number {
  return siegeStrength(figures, troops) + strength(figures, "unarmed", troops.unarmed ?? 0);
}

export function turretStrength(figures: Figures, tower: Tower<unknown>): number {
  return crewsOf(tower).reduce((sum, { weapon, men }) => sum + strength(figures, weapon, men), 0);
}

export function hostileArmies(world: World, sector: Sector, seat: number): Troops[] {
  return entries(sector.armies)
    .filter(([other]) => areFoes(world, seat, other))
    .map(([, troops]) => troops);
}

/** Checks whether the seat's men would be in a fight in that sector. */
export function isContested(world: World, sector: Sector, seat: number): boolean {
  if (sector.tower && areFoes(world, seat, sector.tower.owner)) return true;
  return hostileArmies(world, sector, seat).length > 0;
}

/** Lists the enemy armies that stand in a sector or are on their way to it. */
export function threatsTo(world: World, id: number, seat: number): Troops[] {
  const coming = Object.values(world.marches).filter(
    (march) => march.to === id && areFoes(world, seat, march.seat),
  );
  return [
    ...hostileArmies(world, at(world.sectors, id), seat),
    ...coming.map(({ troops }) => troops),
  ];
}

export function flies(troops: Troops): boolean {
  return counts(troops).every(([arm]) => isAircraft(arm));
}

export function station(sector: Sector, seat: number, troops: Troops): void {
  for (const [arm, men] of counts(troops)) {
    sector.armies[seat] ??= {};
    add(sector.armies[seat], arm, men);
  }
}

/** Returns the strongest army of at most `men` that the tower can arm, in whole crews. */
export function bestTroops(inside: Inside, men: number, level: Level, arms: Arm[] = ARMS): Troops {
  const troops: Troops = {};
  const inventory = copyInventory(inside);
  let left = men;
  for (const arm of arms) {
    const { crew } = level.figures.arms[arm];
    const stock = arm === "unarmed" ? left : available(inventory, arm, level);
    const count = Math.min(stock, Math.floor(left / crew));
    if (count === 0) continue;
    add(troops, arm, count * crew);
    left -= count * crew;
    if (arm !== "unarmed") takeItems(inventory, arm, count, level);
  }
  return troops;
}

export const AIRCRAFT = WEAPONS.filter((weapon) => INVENTIONS[weapon].flies);
