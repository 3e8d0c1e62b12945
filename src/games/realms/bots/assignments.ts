// This module gives each ready soldier a goal: to defend, take a village, visit a ruin, scout, found a
// castle, destroy a lair or join the army.

import {
  allCells,
  cellAt,
  column,
  distance,
  entries,
  row,
  within,
} from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { CASTLE_SPACING, FOG, isLand } from "../rules/figures.ts";
import { buildingsOf, capitalOf, castlesOf, soldiersOf } from "../rules/holdings.ts";
import { unitFigures } from "../rules/tables/lookup.ts";
import { isFriend } from "../rules/teams.ts";
import type { Danger } from "./danger.ts";
import { strength } from "./evaluation.ts";
import { hostileCells, type Route, router, seaRoute, UNREACHABLE } from "./routes.ts";
import type { Simulation } from "./simulation.ts";

export interface Assignment {
  route: Route;
  /**
   * The soldier stops this many steps from the goal. By default it stops when the goal is in range.
   */
  stop?: number;
  /** One round's progress toward the goal is worth this much. */
  priority: number;
}

const PRIORITY = {
  capital: 4,
  castle: 2,
  village: 3,
  ruin: 2.5,
  lair: 2.5,
  scout: 1.5,
  settle: 1.2,
  army: 2.5,
};
/** Enemies this near a castle are a threat to it. */
export const THREAT_RADIUS = { capital: 3, castle: 2 };
/** Recalled soldiers meet this share of a threat. Recruits and walls make up the rest. */
const DEFENDERS = 0.7;
/** Defenders are called from this many rounds away. */
const RECALL = { capital: 4, castle: 2 };
/** The bot sends out this many scouts before and after it has found a rival. */
const SCOUTS = { searching: 4, met: 2 };
const RAID = { soldiers: 2, rounds: 3 };
const SETTLING_FROM_ROUND = 7;

/**
 * Adds up the strength that threatens the capital: nearby enemies, approaching monsters and an
 * announced wave.
 */
export function threatToCapital({ state, seat, realm }: Simulation, danger: Danger): number {
  const capital = capitalOf(state, seat);
  if (capital === undefined) return 0;
  const coming = (realm.wave?.monsters ?? []).map((kind) => ({
    kind,
    owner: null,
    hp: unitFigures(state, { kind, owner: null }).hp,
  }));
  const near = danger.foes.filter(
    ({ cell, unit }) =>
      distance(state.size, cell, capital) <= THREAT_RADIUS.capital + (unit.owner === null ? 3 : 0),
  );
  return [...coming, ...near.map(({ unit }) => unit)].reduce(
    (sum, unit) => sum + strength(state, unit),
    0,
  );
}

class Dispatcher {
  readonly assignments = new Map<number, Assignment>();
  readonly free: Set<number>;
  readonly simulation: Simulation;
  readonly routeTo: (goals: number[]) => Route;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.routeTo = router(simulation);
    this.free = new Set(
      soldiersOf(simulation.state, simulation.seat).flatMap(([cell, { ready }]) =>
        ready ? cell : [],
      ),
    );
  }

  /** Returns how many rounds the soldier on `cell` needs for the route. */
  time(cell: number, route: Route): number {
    const { state } = this.simulation;
    const steps = route(cell);
    return steps === UNREACHABLE ? steps : steps / unitFigures(state, at(state.units, cell)).move;
  }

  /**
   * Assigns the soldier that would arrive first, if it needs at most `rounds`. Returns that
   * soldier's cell.
   */
  send(assignment: Assignment, rounds: number): number | undefined {
    const cell = leastBy(this.free, (free) => this.time(free, assignment.route));
    if (cell === undefined || this.time(cell, assignment.route) > rounds) return undefined;
    this.free.delete(cell);
    this.assignments.set(cell, assignment);
    return cell;
  }
}

export function assignSoldiers(simulation: Simulation, danger: Danger): Map<number, Assignment> {
  const dispatcher = new Dispatcher(simulation);
  for (const stage of [
    sail,
    defendCapital,
    takeVillages,
    visitRuins,
    defendOthers,
    scout,
    settle,
    raidLairs,
    attack,
  ]) {
    if (dispatcher.free.size > 0) stage(dispatcher, danger);
  }
  return dispatcher.assignments;
}

/** A warship cannot follow the army, so it makes for the nearest enemy that it could hit from the water. */
function sail(dispatcher: Dispatcher): void {
  const { state } = dispatcher.simulation;
  for (const cell of dispatcher.free) {
    const { naval, range } = unitFigures(state, at(state.units, cell));
    if (!naval) continue;
    const route = seaRoute(state, hostileCells(dispatcher.simulation), range);
    dispatcher.free.delete(cell);
    dispatcher.assignments.set(cell, { route, stop: 0, priority: PRIORITY.army });
  }
}

function defendCapital(dispatcher: Dispatcher, danger: Danger): void {
  const capital = capitalOf(dispatcher.simulation.state, dispatcher.simulation.seat);
  if (capital !== undefined)
    defend(dispatcher, danger, capital, threatToCapital(dispatcher.simulation, danger), "capital");
}

function defendOthers(dispatcher: Dispatcher, danger: Danger): void {
  for (const [cell, { capital }] of castlesOf(
    dispatcher.simulation.state,
    dispatcher.simulation.seat,
  )) {
    if (!capital)
      defend(dispatcher, danger, cell, danger.around(cell, THREAT_RADIUS.castle), "castle");
  }
}

/** Calls soldiers to `castle` until they are a match for `threat`. */
function defend(
  dispatcher: Dispatcher,
  danger: Danger,
  castle: number,
  threat: number,
  kind: "capital" | "castle",
): void {
  if (threat === 0) return;
  const { state, seat } = dispatcher.simulation;
  const isNear = (cell: number): boolean =>
    distance(state.size, cell, castle) <= THREAT_RADIUS[kind];
  const intruders = danger.foes.map(({ cell }) => cell).filter(isNear);
  const assignment = {
    route: dispatcher.routeTo(intruders.length > 0 ? intruders : [castle]),
    priority: PRIORITY[kind],
  };
  let lacking = threat * DEFENDERS;
  for (const [cell, unit] of soldiersOf(state, seat)) {
    if (!unit.ready && isNear(cell)) lacking -= strength(state, unit);
  }
  while (lacking > 0) {
    const sent = dispatcher.send(assignment, RECALL[kind]);
    if (sent === undefined) return;
    lacking -= strength(state, at(state.units, sent));
  }
}

function takeVillages(dispatcher: Dispatcher): void {
  const { state } = dispatcher.simulation;
  const routes = entries(state.castles)
    .filter(([, { owner }]) => owner === null)
    .map(([cell]) => dispatcher.routeTo([cell]));
  const soonest = (route: Route): number =>
    Math.min(...[...dispatcher.free].map((cell) => dispatcher.time(cell, route)));
  for (let route = leastBy(routes, soonest); route; route = leastBy(routes, soonest)) {
    routes.splice(routes.indexOf(route), 1);
    if (dispatcher.send({ route, stop: 1, priority: PRIORITY.village }, 8) === undefined) return;
  }
}

function visitRuins(dispatcher: Dispatcher): void {
  for (const [cell] of entries(dispatcher.simulation.state.ruins))
    dispatcher.send({ route: dispatcher.routeTo([cell]), stop: 0, priority: PRIORITY.ruin }, 3);
}

/** A lair is raided only if enough soldiers are near it to bring it down in about two rounds. */
function raidLairs(dispatcher: Dispatcher, danger: Danger): void {
  for (const [cell] of buildingsOf(dispatcher.simulation.state, null, "lair")) {
    const route = dispatcher.routeTo([cell]);
    const near = [...dispatcher.free].filter((own) => dispatcher.time(own, route) <= RAID.rounds);
    if (near.length < RAID.soldiers || danger.around(cell, 3) > 0) continue;
    for (let sent = 0; sent < RAID.soldiers; sent++)
      dispatcher.send({ route, priority: PRIORITY.lair }, RAID.rounds);
  }
}

/**
 * Sends scouts to unexplored areas that are large enough to hide a village, each to a different
 * one.
 */
function scout(dispatcher: Dispatcher): void {
  const { state, seat } = dispatcher.simulation;
  const { size, terrain } = state;
  const castles = entries(state.castles);
  const taken = new Set(castles.flatMap(([cell]) => within(size, cell, CASTLE_SPACING - 1)));
  const inland = (value: number): boolean => value > 0 && value < size - 1;
  let unknown = allCells(size).filter(
    (cell) =>
      terrain[cell] === FOG &&
      !taken.has(cell) &&
      inland(column(size, cell)) &&
      inland(row(size, cell)),
  );
  const met = castles.some(([, { owner }]) => owner !== null && !isFriend(state, seat, owner));
  for (let sent = 0; unknown.length > 0 && sent < (met ? SCOUTS.met : SCOUTS.searching); sent++) {
    const cell = dispatcher.send(
      { route: dispatcher.routeTo(unknown), stop: 0, priority: PRIORITY.scout },
      5,
    );
    if (cell === undefined) return;
    const goal = leastBy(unknown, (other) => distance(size, other, cell)) ?? cell;
    unknown = unknown.filter((other) => distance(size, other, goal) > 2);
  }
}

function settle(dispatcher: Dispatcher, danger: Danger): void {
  const { state, knownTerrain } = dispatcher.simulation;
  if (state.round < SETTLING_FROM_ROUND) return;
  const taken = new Set(
    entries(state.castles).flatMap(([cell]) => within(state.size, cell, CASTLE_SPACING - 1)),
  );
  const sites = allCells(state.size).filter(
    (cell) =>
      isLand(knownTerrain[cell]) &&
      !taken.has(cell) &&
      !state.buildings[cell] &&
      danger.around(cell, 3) === 0,
  );
  if (sites.length > 0)
    dispatcher.send({ route: dispatcher.routeTo(sites), stop: 0, priority: PRIORITY.settle }, 3);
}

/** Sends all remaining soldiers at one castle, so that they arrive together. */
function attack(dispatcher: Dispatcher, danger: Danger): void {
  const { state, seat } = dispatcher.simulation;
  const { size } = state;
  const army = soldiersOf(state, seat);
  const home = capitalOf(state, seat) ?? at(army, 0)[0];
  const hostile = entries(state.castles).filter(
    ([, { owner }]) => owner !== null && !isFriend(state, seat, owner),
  );
  const force = army.reduce((sum, [, unit]) => sum + strength(state, unit), 0);
  const [target] =
    leastBy(hostile, ([cell, { capital, hp }]) => {
      const far = army.reduce((sum, [own]) => sum + distance(size, own, cell), 0) / army.length;
      const defenders = danger.around(cell, 3);
      return far + hp / 20 + (4 * defenders) / force - (capital && force > defenders + 4 ? 12 : 0);
    }) ?? [];
  // Rivals start as far away as they can, so the bot looks for them on the opposite side.
  const opposite = cellAt(size, size - 1 - column(size, home), size - 1 - row(size, home)) ?? home;
  const alone = state.realms.length === 1;
  const fog = allCells(size).filter((cell) => state.terrain[cell] === FOG);
  const guess = alone ? home : (leastBy(fog, (cell) => distance(size, cell, opposite)) ?? home);
  const seenCapital = hostile.some(([, { capital }]) => capital);
  const route = dispatcher.routeTo([target ?? guess]);
  if (target !== undefined && !seenCapital && dispatcher.free.size > 4)
    dispatcher.send({ route: dispatcher.routeTo([guess]), stop: 1, priority: PRIORITY.scout }, 3);
  for (const cell of dispatcher.free)
    dispatcher.assignments.set(cell, { route, priority: PRIORITY.army });
}
