import { at } from "../../../../sdk/game/json.ts";
import { total } from "../counts.ts";
import { BUILDING_KINDS, type BuildingKind, DEPOSIT, type Figures, fullHp } from "../figures.ts";
import type { Building, Inside, JobName, Level, Sector, Tower, Turret, World } from "../types.ts";

export function newBuilding(figures: Figures, kind: BuildingKind, epoch: number): Building {
  return {
    hp: fullHp(figures, kind, epoch),
    turrets: Array.from({ length: figures.buildings[kind].turrets }, () => null),
  };
}

export function newTower(
  level: Level,
  sector: number,
  owner: number,
  step: number,
  epoch = 0,
): Tower {
  const deposits = Object.fromEntries(
    at(level.sectors, sector).elements.map((name) => [name, DEPOSIT]),
  );
  return {
    owner,
    epoch,
    buildings: { tower: newBuilding(level.figures, "tower", epoch) },
    inside: {
      men: 0,
      births: 0,
      since: step,
      deposits,
      store: {},
      items: {},
      known: {},
      miners: {},
      research: null,
      construction: null,
      production: null,
      repairAt: 0,
      duties: { research: false, build: false, defend: false },
    },
  };
}

/** Returns the sector's tower if it belongs to the seat, and otherwise null. */
export function ownTower(sector: Sector | undefined, seat: number | null): Tower | null {
  const tower = sector?.tower;
  return tower?.owner === seat && tower.inside ? (tower as Tower) : null;
}

export function towersOf(world: World, seat: number | null): [number, Tower][] {
  const towers: [number, Tower][] = [];
  world.sectors.forEach((sector, id) => {
    const tower = ownTower(sector, seat);
    if (tower) towers.push([id, tower]);
  });
  return towers;
}

export function buildingsOf(tower: Tower<unknown>): [BuildingKind, Building][] {
  const standing: [BuildingKind, Building][] = [];
  for (const kind of BUILDING_KINDS) {
    const building = tower.buildings[kind];
    if (building) standing.push([kind, building]);
  }
  return standing;
}

export function crewsOf(tower: Tower<unknown>): Turret[] {
  return buildingsOf(tower).flatMap(([, { turrets }]) =>
    turrets.filter((turret) => turret !== null),
  );
}

/** Ends a job, and returns its men to the tower. */
export function endJob(inside: Inside, job: JobName): void {
  inside.men += inside[job]?.men ?? 0;
  inside[job] = null;
}

/** Counts all men of the tower, including those at work and on turrets. */
export function population(tower: Tower): number {
  const { men, miners, research, construction, production } = tower.inside;
  const teams = [research, construction, production, ...crewsOf(tower)];
  return teams.reduce((sum, team) => sum + (team?.men ?? 0), men + total(miners));
}
