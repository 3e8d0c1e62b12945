import { entries } from "../../../../sdk/game/grid.ts";
import { add, counts, total } from "../counts.ts";
import { buildingsOf, crewsOf } from "../economy/towers.ts";
import { type BuildingKind, EPOCH, type Figures, INVENTIONS, tierOf } from "../figures.ts";
import type { TickContext } from "../tick-context.ts";
import type { Inside, Sector, State, Tower } from "../types.ts";
import { areFoes, fieldStrength, siegeStrength, teamOf, turretStrength } from "./forces.ts";
import { landMissiles } from "./nukes.ts";

/**
 * Rounds down. Strengths are sums of thirds and tenths, so a whole number can come out slightly too
 * low.
 */
function floorWithTolerance(value: number): number {
  return Math.floor(value + 1e-9);
}

/**
 * Spreads deaths evenly over the groups. What a small group cannot absorb goes to the others.
 * Returns the deaths that are left over.
 */
function spreadDeaths<Group extends { men: number }>(
  groups: Group[],
  deaths: number,
  kill: (group: Group, men: number) => void,
): number {
  let left = deaths;
  for (const [index, group] of [...groups].sort((a, b) => a.men - b.men).entries()) {
    const share = Math.min(group.men, Math.floor(left / (groups.length - index)));
    kill(group, share);
    left -= share;
  }
  return left;
}

/**
 * Kills a team's armies first, and then its turret crews. It counts the dead by seat in `losses`.
 */
function applyDeaths(
  state: State,
  sector: Sector<Inside>,
  team: number,
  deaths: number,
  losses: number[],
): void {
  const groups = entries(sector.armies)
    .filter(([seat]) => teamOf(state, seat) === team)
    .flatMap(([seat, troops]) => counts(troops).map(([arm, men]) => ({ seat, troops, arm, men })));
  const left = spreadDeaths(groups, deaths, ({ seat, troops, arm }, men) => {
    add(troops, arm, -men);
    losses[seat] = (losses[seat] ?? 0) + men;
    if (total(troops) === 0) delete sector.armies[seat];
  });
  const { tower } = sector;
  if (left === 0 || !tower || teamOf(state, tower.owner) !== team) return;
  spreadDeaths(crewsOf(tower), left, (crew, men) => {
    crew.men -= men;
    losses[tower.owner] = (losses[tower.owner] ?? 0) + men;
  });
  for (const [, building] of buildingsOf(tower)) {
    building.turrets = building.turrets.map((turret) => (turret?.men ? turret : null));
  }
}

/** Removes a building. The men who work in it die with it. */
function destroy({ buildings, inside }: Tower, kind: BuildingKind): void {
  delete buildings[kind];
  if (kind === "factory") inside.production = null;
  if (kind === "lab" && inside.research && INVENTIONS[inside.research.invention].epoch >= EPOCH.lab)
    inside.research = null;
  if (kind !== "mine") return;
  for (const [element] of counts(inside.miners)) {
    if (tierOf(element).source === "mine") delete inside.miners[element];
  }
}

function strengthsByTeam(
  figures: Figures,
  state: State,
  { armies, tower }: Sector<Inside>,
): Map<number, number> {
  const strengths = new Map<number, number>();
  const join = (seat: number, strength: number): void => {
    const team = teamOf(state, seat);
    strengths.set(team, (strengths.get(team) ?? 0) + strength);
  };
  for (const [seat, troops] of entries(armies)) join(seat, fieldStrength(figures, troops));
  if (tower) join(tower.owner, turretStrength(figures, tower));
  return strengths;
}

/** Returns the damage that the buildings take in each step. */
export function siegeDamage(figures: Figures, attack: number, tower: Tower<unknown>): number {
  return Math.max(0, floorWithTolerance(attack - turretStrength(figures, tower)));
}

function fightIn(
  { state, level, random, events }: TickContext,
  sector: Sector<Inside>,
  id: number,
): void {
  const strengths = strengthsByTeam(level.figures, state, sector);
  if (strengths.size < 2) return;
  const { tower } = sector;
  const attack = entries(sector.armies)
    .filter(([seat]) => tower && areFoes(state, seat, tower.owner))
    .reduce((sum, [, troops]) => sum + siegeStrength(level.figures, troops), 0);
  const damage = tower ? siegeDamage(level.figures, attack, tower) : 0;

  const losses = state.seats.map(() => 0);
  for (const [team, own] of strengths) {
    if (own === 0) continue;
    const enemy = [...strengths].reduce(
      (sum, [other, theirs]) => (other === team ? sum : sum + theirs),
      0,
    );
    const rate = enemy / own;
    applyDeaths(
      state,
      sector,
      team,
      floorWithTolerance(rate) || Number(random.chance(rate)),
      losses,
    );
  }

  const [kind = null, building] = tower && damage > 0 ? random.pick(buildingsOf(tower)) : [];
  events.push({ type: "fought", sector: id, losses, building: kind, damage });
  if (!tower || !kind || !building) return;
  building.hp -= damage;
  if (building.hp > 0) return;
  if (kind === "tower") sector.tower = null;
  else destroy(tower, kind);
  events.push({ type: "destroyed", seat: tower.owner, sector: id, building: kind });
}

export function fight(context: TickContext): void {
  landMissiles(context);
  context.state.sectors.forEach((sector, id) => {
    if (Object.keys(sector.armies).length > 0) fightIn(context, sector, id);
  });
}
