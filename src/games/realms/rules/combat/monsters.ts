// At the end of a round, watchtowers and lairs strike, and then each monster moves or attacks.
import { entries, neighbours, within } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { flood, pathTo } from "../../../../sdk/game/paths.ts";
import { isLand } from "../figures.ts";
import { capitalOf, publicUnitOf, soldiersOf, structureAt } from "../holdings.ts";
import { buildingFigures, unitFigures } from "../tables/lookup.ts";
import { isFriend } from "../teams.ts";
import type { Event, State, Unit } from "../types.ts";
import { besiege, damageUnit, fight } from "./attacks.ts";

/** A lair strikes any soldier. A watchtower strikes monsters, and the rivals that its owner is in contact with. */
function isShotAt(state: State, shooter: number | null, owner: number | null): boolean {
  if (shooter === null || owner === null) return shooter !== owner;
  return !isFriend(state, shooter, owner) && state.groups[shooter] === state.groups[owner];
}

export function buildingsShoot(state: State, events: Event[]): void {
  for (const [from, building] of entries(state.buildings)) {
    const { shoots } = buildingFigures(state, building);
    if (!shoots) continue;
    const enemies = within(state.size, from, shoots.range).filter(
      (cell) => state.units[cell] && isShotAt(state, building.owner, state.units[cell].owner),
    );
    const target = leastBy(enemies, (cell) => state.units[cell]?.hp ?? 0);
    if (target !== undefined)
      damageUnit(state, { from, by: building.owner, damage: shoots.damage }, target, events);
  }
}

export function monstersAct(state: State, events: Event[]): void {
  for (const [cell, monster] of entries(state.units)) {
    const { prey } = monster;
    if (prey === undefined || state.units[cell] !== monster || state.ended) continue;
    const goal = capitalOf(state, prey) ?? soldiersOf(state, prey)[0]?.[0];
    const target = chooseTarget(state, cell, goal);
    if (target === undefined) {
      if (goal !== undefined) advance(state, cell, monster, goal, events);
    } else if (state.units[target]) fight(state, cell, target, false, events);
    else besiege(state, cell, target, events);
  }
}

/**
 * Chooses the capital if it is adjacent, and otherwise the weakest adjacent soldier or building of
 * any seat.
 */
function chooseTarget(state: State, cell: number, goal: number | undefined): number | undefined {
  const victim = (near: number): { owner: number | null; hp: number } | undefined =>
    state.units[near] ?? structureAt(state, near);
  const targets = neighbours(state.size, cell).filter(
    (near) => (victim(near)?.owner ?? null) !== null,
  );
  return leastBy(targets, (near) => (near === goal ? -1 : (victim(near)?.hp ?? 0)));
}

function advance(state: State, from: number, monster: Unit, goal: number, events: Event[]): void {
  const { move, flies } = unitFigures(state, monster);
  const passable = (cell: number): boolean => flies === true || isLand(state.terrain[cell]);
  const isFree = (cell: number): boolean => !state.units[cell] && !structureAt(state, cell);
  const isNeutral = (cell: number): boolean => structureAt(state, cell)?.owner === null;

  const toGoal = flood(state.size, [goal], (_, to) => passable(to) && !isNeutral(to));
  const canPass = (to: number): boolean =>
    flies === true || (passable(to) && (isFree(to) || state.units[to]?.owner === null));
  const reached = flood(state.size, [from], (_, to) => canPass(to), move);
  const stops = [...reached.keys()].filter((cell) => cell === from || isFree(cell));
  const to = leastBy(stops, (cell) => toGoal.get(cell)?.steps ?? Number.POSITIVE_INFINITY);
  if (to === undefined || to === from) return;
  delete state.units[from];
  state.units[to] = monster;
  events.push({ type: "moved", unit: publicUnitOf(monster), path: pathTo(reached, to) });
}
