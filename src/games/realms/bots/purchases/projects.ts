// This module rates the buildings, roads, walls and rewards of the Peoples edition. It lists them whether or
// not their technology is known, so that they also show what that technology is worth.
import { neighbours, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { roomForWorks, yieldAt } from "../../rules/economy/income.ts";
import { cellsToPave } from "../../rules/economy/roads.ts";
import { FOG, FOREST } from "../../rules/figures.ts";
import { buildingsOf } from "../../rules/holdings.ts";
import { BUILDABLE_KINDS } from "../../rules/kinds.ts";
import { ownerOf } from "../../rules/map/territory.ts";
import { buildingFigures, nextTierOf, required, unitFigures } from "../../rules/tables/lookup.ts";
import { isFriend } from "../../rules/teams.ts";
import type { BuildableKind, Reward, Tech } from "../../rules/types.ts";
import { strength } from "../evaluation.ts";
import type { Army } from "./army.ts";
import { isVacant, towers } from "./common.ts";
import { POINT, type Purchase, type Situation } from "./situation.ts";

export interface Project extends Purchase {
  needs: Tech | undefined;
}

/** Returns what one more star a round is worth. Stars that come late count less, and those of the last round buy little. */
function perRound({ left }: Situation): number {
  return 0.85 * Math.min(left - 1, 16);
}

function buildings(situation: Situation, kind: BuildableKind): Project[] {
  const { simulation, danger, castles, land, left } = situation;
  const { state, seat } = simulation;
  const { terrain, needs, yields } = buildingFigures(state, { kind, owner: seat });
  if (!yields && kind !== "port") return [];
  const each =
    yields?.of === "points"
      ? 0.6 * POINT * Math.min(left, 16) * Math.sqrt(situation.wealth)
      : perRound(situation);
  const wanted = yields
    ? roomForWorks(state, seat)
    : castles.length - buildingsOf(state, seat, kind).length;
  return land
    .filter(
      (cell) =>
        terrain.includes(state.terrain.charAt(cell)) &&
        isVacant(state, cell) &&
        danger.around(cell, 2) === 0,
    )
    .map((cell): Project => {
      const amount = yields ? yieldAt(state, seat, kind, cell) : state.figures.portIncome;
      return { command: { type: "build", at: cell, kind }, value: amount * each, needs };
    })
    .sort((a, b) => b.value - a.value)
    .slice(0, Math.max(0, wanted));
}

/** A forest stays if it feeds a sawmill or could feed one, or if it has game. */
function clearings({ simulation: { state }, land }: Situation): Project[] {
  const { needs } = required(state.figures.abilities).clear;
  const isUseful = (cell: number): boolean =>
    cell in state.resources ||
    neighbours(state.size, cell).some(
      (near) => state.terrain[near] === FOREST || state.buildings[near]?.kind === "sawmill",
    );
  return land
    .filter((cell) => state.terrain[cell] === FOREST && isVacant(state, cell) && !isUseful(cell))
    .map((cell) => ({
      command: { type: "clear", at: cell },
      value: required(state.figures.forest).timber,
      needs,
    }));
}

/** Besides its income, a road saves each slow soldier that uses it a round or two. */
function roads(situation: Situation): Project[] {
  const { simulation, castles, soldiers, left } = situation;
  const { state, seat, known } = simulation;
  const { needs } = required(state.figures.abilities).road;
  const slow = soldiers.filter(([, unit]) => unitFigures(state, unit).move === 1).length;
  const value =
    required(state.figures.roads).income * perRound(situation) +
    (left > 2 ? slow / castles.length : 0);
  return castles
    .filter(([cell]) => cellsToPave(known, seat, cell)?.length)
    .map(([cell]) => ({ command: { type: "road", at: cell }, value, needs }));
}

/** Walls are worth more the stronger the enemies are that could come within a round or two. */
function wallsValue(situation: Situation, cell: number): number {
  const {
    simulation: { state },
    danger,
    left,
  } = situation;
  const { capital, improvements } = at(state.castles, cell);
  if (left < 1 || improvements?.includes("walls")) return 0;
  return Math.min(6, danger.around(cell, 4)) * (capital ? 2.5 : 1.2) * situation.wealth;
}

function walls(situation: Situation): Project[] {
  const { needs } = required(situation.simulation.state.figures.abilities).fortify;
  return situation.castles.map(([cell]) => ({
    command: { type: "fortify", at: cell },
    value: wallsValue(situation, cell),
    needs,
  }));
}

/** The wave goes to the rival with the most castles in sight. It is one fight less at home, and one more for the rival. */
function lures(situation: Situation): Project[] {
  const { state, seat, realm } = situation.simulation;
  const { needs } = required(state.figures.abilities).lure;
  const owners = Object.values(state.castles).flatMap(({ owner }) =>
    owner === null || isFriend(state, seat, owner) ? [] : owner,
  );
  const count = (rival: number): number => owners.filter((owner) => owner === rival).length;
  const [rival] = [...owners].sort((a, b) => count(b) - count(a));
  if (rival === undefined || !realm.wave) return [];
  const force = realm.wave.monsters
    .map((kind) =>
      strength(state, { kind, owner: null, hp: unitFigures(state, { kind, owner: null }).hp }),
    )
    .reduce((sum, one) => sum + one, 0);
  return [{ command: { type: "lure", seat: rival }, value: 4 * force * situation.wealth, needs }];
}

export function projects(situation: Situation): Project[] {
  const { state, seat } = situation.simulation;
  const { needs } = buildingFigures(state, { kind: "tower", owner: seat });
  return [
    ...BUILDABLE_KINDS.flatMap((kind) => buildings(situation, kind)),
    ...towers(situation).map((tower) => ({ ...tower, needs })),
    ...[clearings, roads, walls, lures].flatMap((list) => list(situation)),
  ];
}

export function rewardValue(
  situation: Situation,
  army: Army,
  cell: number,
  reward: Reward,
): number {
  const { state } = situation.simulation;
  const { workshop, survey, purse, land } = required(state.figures.rewards);
  switch (reward) {
    case "workshop":
      return workshop * perRound(situation);
    case "survey":
      return (
        0.15 * within(state.size, cell, survey).filter((near) => state.terrain[near] === FOG).length
      );
    case "purse":
      return purse;
    case "walls":
      return wallsValue(situation, cell);
    case "land": {
      const radius = required(nextTierOf(state, at(state.castles, cell))).radius + land;
      return (
        0.4 *
        within(state.size, cell, radius).filter((near) => ownerOf(state, near) === null).length
      );
    }
    case "champion":
      return army.value("champion", cell);
  }
}
