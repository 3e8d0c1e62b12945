// Every estimate of a purchase starts from these facts. A value is counted in stars.

import { allCells } from "../../../../sdk/game/grid.ts";
import { clamp } from "../../../../sdk/game/math.ts";
import { incomeOf } from "../../rules/economy/income.ts";
import { RESOURCE_CHANCE } from "../../rules/figures.ts";
import { castlesOf, hasRoom, soldiersOf } from "../../rules/holdings.ts";
import { RESOURCE_KINDS } from "../../rules/kinds.ts";
import { ownerOf } from "../../rules/map/territory.ts";
import type { Castle, Command, ResourceKind, SoldierKind, Unit } from "../../rules/types.ts";
import { threatToCapital } from "../assignments.ts";
import { Danger } from "../danger.ts";
import type { Simulation } from "../simulation.ts";

export interface Purchase {
  command: Command;
  value: number;
  /** The value comes only once this many more stars are spent, which it already allows for. */
  outlay?: number;
}

/** In the classic edition, the bot aims for an army with these shares. In any edition, it never recruits a kind whose share is 0. */
export type Mix = Partial<Record<SoldierKind, number>>;

export interface Situation {
  simulation: Simulation;
  mix: Mix;
  danger: Danger;
  /** This many rounds will still pay income. */
  left: number;
  income: number;
  /** Strength and score are worth this many times their usual stars, because a rich seat is short of room for recruits rather than of stars. */
  wealth: number;
  /** Enemies of this strength threaten the capital. */
  threat: number;
  castles: [number, Castle][];
  soldiers: [number, Unit][];
  land: number[];
}

/** A resource point is worth this many stars, for its score and for the upgrades that it buys. */
export const POINT = 1.3;
/** A point that needs a new technology is worth less, because the stars are spent now and the points come later. */
const HARVESTED_POINT = 0.9;

export function situationOf(simulation: Simulation, mix: Mix): Situation {
  const { state, seat } = simulation;
  const danger = new Danger(state, seat);
  const [income, castles] = [incomeOf(state, seat), castlesOf(state, seat)];
  const places = castles.filter(([cell]) => hasRoom(state, cell)).length;
  const starsPerPlace = Math.max(income, simulation.realm.stars) / (2 + places);
  return {
    wealth: clamp(starsPerPlace / 7, 0.4, 2.5),
    simulation,
    mix,
    danger,
    left: state.options.rounds - state.round,
    income,
    threat: threatToCapital(simulation, danger),
    castles,
    soldiers: soldiersOf(state, seat),
    land: allCells(state.size).filter((cell) => ownerOf(state, cell) === seat),
  };
}

/** Counts the seat's cells whose terrain is among these characters. */
export function ownedCount({ simulation: { state }, land }: Situation, terrain: string): number {
  return land.filter((cell) => terrain.includes(state.terrain.charAt(cell))).length;
}

/** Estimates the worth of the resources of one kind that lie in the seat's territory, or will appear there within `rounds`. */
export function harvestValue(situation: Situation, kind: ResourceKind, rounds: number): number {
  const { simulation, land, left } = situation;
  const { resources } = simulation.state.figures;
  const { points, terrain } = resources[kind];
  const lying = land.filter((cell) => simulation.state.resources[cell] === kind).length;
  const sharing = RESOURCE_KINDS.filter((other) => resources[other].terrain === terrain).length;
  const growing = (ownedCount(situation, terrain) * RESOURCE_CHANCE.eachRound) / sharing;
  return (lying + growing * Math.min(left, rounds)) * points * HARVESTED_POINT;
}
