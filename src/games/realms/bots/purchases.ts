// This module lists what a bot could buy, and estimates what each purchase is worth in stars.
import { allCells, entries, neighbours } from "../../../sdk/game/grid.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { LAND, MOUNTAIN, OCEAN, RESOURCE_CHANCE } from "../rules/figures.ts";
import {
  castlesOf,
  fullHp,
  incomeOf,
  portsOf,
  soldiersOf,
  structureAt,
} from "../rules/holdings.ts";
import { SOLDIER_KINDS } from "../rules/kinds.ts";
import { ownerOf } from "../rules/map/territory.ts";
import type { Castle, Command, ResourceKind, SoldierKind, Tech, Unit } from "../rules/types.ts";
import { threatToCapital } from "./assignments.ts";
import { Danger } from "./danger.ts";
import type { Simulation } from "./simulation.ts";

export interface Purchase {
  command: Command;
  value: number;
}

/** The bot aims for an army with these shares of each kind of soldier. */
export type Mix = Record<SoldierKind, number>;

interface Situation {
  simulation: Simulation;
  mix: Mix;
  danger: Danger;
  /** This many rounds will still pay income. */
  left: number;
  income: number;
  /** Enemies of this strength threaten the capital. */
  threat: number;
  castles: [number, Castle][];
  soldiers: [number, Unit][];
  land: number[];
}

/** A resource point is worth this many stars, for its score and for the upgrades that it buys. */
const POINT = 1.3;
/**
 * A point that needs a new technology is worth less, because the stars are spent now and the points
 * come later.
 */
const HARVESTED_POINT = 0.9;
/**
 * From this income on, castles far from any enemy recruit only cavalry, because nothing else
 * arrives in time.
 */
const RICH = 12;

export function possiblePurchases(simulation: Simulation, mix: Mix): Purchase[] {
  const { state, seat } = simulation;
  const danger = new Danger(state, seat);
  const situation: Situation = {
    simulation,
    mix,
    danger,
    left: state.options.rounds - state.round,
    income: incomeOf(state, seat),
    threat: threatToCapital(simulation, danger),
    castles: castlesOf(state, seat),
    soldiers: soldiersOf(state, seat),
    land: allCells(state.size).filter((cell) => ownerOf(state, cell) === seat),
  };
  return [research, recruits, growth, buildings].flatMap((list) => list(situation));
}

function research({
  simulation,
  mix,
  danger,
  left,
  income,
  land,
  castles,
  threat,
}: Situation): Purchase[] {
  const { state, realm } = simulation;
  const owned = (terrain: string): number =>
    land.filter((cell) => state.terrain[cell] === terrain).length;
  const harvest = (kind: ResourceKind): number => {
    const { points, terrain } = state.figures.resources[kind];
    const lying = land.filter((cell) => state.resources[cell] === kind).length;
    const growing = owned(terrain) * RESOURCE_CHANCE.eachRound * (terrain === LAND ? 0.5 : 1);
    return (lying + growing * Math.min(left, 10)) * points * HARVESTED_POINT;
  };
  const atWar = threat > 2 || danger.foes.filter(({ unit }) => unit.owner !== null).length > 2;
  const soldierTechValue = (kind: SoldierKind, value: number): number =>
    mix[kind] > 0 && left > 3 ? value : 0;
  const values: Record<Tech, number> = {
    hunting: harvest("game"),
    fishing: harvest("fish"),
    mining: harvest("ore"),
    climbing: harvest("ore") * 0.4 + (left > 3 ? Math.min(4, owned(MOUNTAIN)) + income / 3 : 0),
    navigation:
      Math.min(castles.length, owned(OCEAN)) *
      (left * state.figures.portIncome - 2 * state.figures.buildings.port.stars) *
      0.35,
    riding: soldierTechValue("cavalry", income * 1.2),
    archery: soldierTechValue(
      "archer",
      Math.max(threat * 2, atWar ? income * 0.5 : 0, threat > 0 ? realm.stars - RICH : 0),
    ),
    shields: soldierTechValue("guard", Math.max(threat * 1.5, atWar ? income * 0.35 : 0)),
  };
  return (Object.keys(values) as Tech[])
    .filter((tech) => !realm.techs.includes(tech))
    .map((tech) => ({ command: { type: "research", tech }, value: values[tech] }));
}

function recruits({
  simulation,
  mix,
  danger,
  left,
  income,
  castles,
  soldiers,
  threat,
}: Situation): Purchase[] {
  const { state } = simulation;
  const { techs, stars } = simulation.realm;
  const count: Mix = { infantry: 0, archer: 0, guard: 0, cavalry: 0 };
  for (const kind of SOLDIER_KINDS)
    count[kind] = soldiers.filter(([, unit]) => unit.kind === kind).length;
  const kinds = SOLDIER_KINDS.filter((kind) => {
    const { needs } = state.figures.units[kind];
    return mix[kind] > 0 && (!needs || techs.includes(needs));
  });
  return castles.map(([cell, { capital }]) => {
    const threatened = capital ? threat > 0 : danger.around(cell, 3) > 0;
    const affordable = kinds.filter(
      (kind) => state.figures.units[kind].stars <= stars + (threatened ? 0 : income / 2),
    );
    const choose = (): SoldierKind => {
      // In the last round a soldier only counts for the score.
      if (left === 0) return "infantry";
      if (income >= RICH && danger.around(cell, 3) === 0 && kinds.includes("cavalry"))
        return "cavalry";
      if (danger.around(cell, 2) > 1 && affordable.includes("guard")) return "guard";
      return leastBy(affordable, (kind) => (count[kind] + 1) / mix[kind]) ?? "infantry";
    };
    const kind = choose();
    count[kind]++;
    const need = threatened ? (capital ? 6 : 3.5) : soldiers.length < 4 || left === 0 ? 3 : 1.6;
    return {
      command: { type: "recruit", at: cell, kind },
      value: need * state.figures.units[kind].stars,
    };
  });
}

function growth({ simulation, danger, left, castles, soldiers }: Situation): Purchase[] {
  const { state } = simulation;
  const all: Purchase[] = [];
  for (const [cell, castle] of castles) {
    const { level: tier, hp, capital } = castle;
    if (state.figures.castles[tier + 1])
      all.push({ command: { type: "upgrade", at: cell }, value: left * 1.3 + 2 });
    if (hp < fullHp(state.figures, castle))
      all.push({ command: { type: "repair", at: cell }, value: capital || hp === 0 ? 5 : 2 });
  }
  for (const [cell, { ready }] of soldiers) {
    if (ready && danger.around(cell, 3) === 0)
      all.push({ command: { type: "found", at: cell }, value: 40 + left });
  }
  for (const [cell, kind] of entries(state.resources)) {
    all.push({
      command: { type: "collect", at: cell },
      value: state.figures.resources[kind].points * POINT,
    });
  }
  return all;
}

function buildings({ simulation, danger, left, castles, land, threat }: Situation): Purchase[] {
  const { state, seat, realm } = simulation;
  const all: Purchase[] = [];
  const isFree = (cell: number, terrain: string): boolean =>
    state.terrain[cell] === terrain && !structureAt(state, cell) && !state.units[cell];
  if (realm.techs.includes("navigation")) {
    const wanted = castles.length - portsOf(state, seat);
    const portSites = land.filter((cell) => isFree(cell, OCEAN) && danger.around(cell, 3) === 0);
    for (const cell of portSites.slice(0, Math.max(0, wanted)))
      all.push({
        command: { type: "build", at: cell, kind: "port" },
        value: left * state.figures.portIncome,
      });
  }
  if (!realm.techs.includes("archery") || left < 2) return all;
  for (const [castle, { capital, level: tier }] of castles) {
    const enemy = capital ? threat : danger.around(castle, 3);
    const beside = neighbours(state.size, castle);
    const towers = beside.filter((cell) => state.buildings[cell]?.kind === "tower").length;
    if (enemy < 1 + towers * 1.5 || towers > tier) continue;
    const site = leastBy(
      beside.filter((cell) => isFree(cell, LAND)),
      (cell) => danger.around(cell, 1) * 2 - danger.around(cell, 3),
    );
    if (site !== undefined)
      all.push({
        command: { type: "build", at: site, kind: "tower" },
        value: capital ? 14 : 10,
      });
  }
  return all;
}
