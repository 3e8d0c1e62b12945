// Gives each ready soldier somewhere to go: defend, take a village, scout, settle, or join the army.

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
import { CASTLE_SPACING, FOG, LAND, UNITS } from "../rules/figures.ts";
import { capitalOf, castlesOf, soldiersOf } from "../rules/holdings.ts";
import type { Danger } from "./danger.ts";
import { strength } from "./evaluation.ts";
import { type Route, router, UNREACHABLE } from "./routes.ts";
import type { Sandbox } from "./simulation.ts";

export interface Duty {
  route: Route;
  /** It has arrived this many steps from the goal; without, when the goal is in range. */
  stop?: number;
  /** What a round's progress is worth. */
  urge: number;
}

const URGE = { capital: 4, castle: 2, village: 3, scout: 1.5, settle: 1.2, army: 2.5 };
/** Enemies this near a castle are a threat to it. */
export const ALARM = { capital: 3, castle: 2 };
/** The share of a threat that is met by recalling soldiers. Recruits and walls make up the rest. */
const DEFENDERS = 0.7;
/** Defenders are called from this many rounds away. */
const RECALL = { capital: 4, castle: 2 };
/** Before and after it has found a rival. */
const SCOUTS = { searching: 4, met: 2 };
const SETTLING_FROM_ROUND = 7;

/** The strength that threatens the capital: enemies near it, monsters on their way, an announced wave. */
export function threatToCapital({ state, seat, realm }: Sandbox, danger: Danger): number {
  const capital = capitalOf(state, seat);
  if (capital === undefined) return 0;
  const coming = (realm.wave?.monsters ?? []).map((kind) => ({
    kind,
    owner: null,
    hp: UNITS[kind].hp,
  }));
  const near = danger.foes.filter(
    ({ cell, unit }) =>
      distance(state.size, cell, capital) <= ALARM.capital + (unit.owner === null ? 3 : 0),
  );
  return [...coming, ...near.map(({ unit }) => unit)].reduce(
    (sum, unit) => sum + strength(unit),
    0,
  );
}

class Roster {
  readonly duties = new Map<number, Duty>();
  readonly free: Set<number>;
  readonly box: Sandbox;
  readonly routeTo: (goals: number[]) => Route;

  constructor(box: Sandbox) {
    this.box = box;
    this.routeTo = router(box);
    this.free = new Set(
      soldiersOf(box.state, box.seat).flatMap(([cell, { ready }]) => (ready ? cell : [])),
    );
  }

  /** In rounds. */
  time(cell: number, route: Route): number {
    const steps = route(cell);
    return steps === UNREACHABLE ? steps : steps / UNITS[at(this.box.state.units, cell).kind].move;
  }

  /** Gives the duty to whoever gets there first, if within `rounds`. Returns that soldier's cell. */
  send(duty: Duty, rounds: number): number | undefined {
    const cell = leastBy(this.free, (free) => this.time(free, duty.route));
    if (cell === undefined || this.time(cell, duty.route) > rounds) return undefined;
    this.free.delete(cell);
    this.duties.set(cell, duty);
    return cell;
  }
}

export function assignDuties(box: Sandbox, danger: Danger): Map<number, Duty> {
  const roster = new Roster(box);
  for (const stage of [defendCapital, takeVillages, defendOthers, scout, settle, attack]) {
    if (roster.free.size > 0) stage(roster, danger);
  }
  return roster.duties;
}

function defendCapital(roster: Roster, danger: Danger): void {
  const capital = capitalOf(roster.box.state, roster.box.seat);
  if (capital !== undefined)
    defend(roster, danger, capital, threatToCapital(roster.box, danger), "capital");
}

function defendOthers(roster: Roster, danger: Danger): void {
  for (const [cell, { capital }] of castlesOf(roster.box.state, roster.box.seat)) {
    if (!capital) defend(roster, danger, cell, danger.around(cell, ALARM.castle), "castle");
  }
}

/** Calls soldiers to `castle` until they are a match for `threat`. */
function defend(
  roster: Roster,
  danger: Danger,
  castle: number,
  threat: number,
  kind: "capital" | "castle",
): void {
  if (threat === 0) return;
  const { state, seat } = roster.box;
  const isNear = (cell: number): boolean => distance(state.size, cell, castle) <= ALARM[kind];
  const intruders = danger.foes.map(({ cell }) => cell).filter(isNear);
  const duty = {
    route: roster.routeTo(intruders.length > 0 ? intruders : [castle]),
    urge: URGE[kind],
  };
  let lacking = threat * DEFENDERS;
  for (const [cell, unit] of soldiersOf(state, seat)) {
    if (!unit.ready && isNear(cell)) lacking -= strength(unit);
  }
  while (lacking > 0) {
    const sent = roster.send(duty, RECALL[kind]);
    if (sent === undefined) return;
    lacking -= strength(at(state.units, sent));
  }
}

function takeVillages(roster: Roster): void {
  const { state } = roster.box;
  const routes = entries(state.castles)
    .filter(([, { owner }]) => owner === null)
    .map(([cell]) => roster.routeTo([cell]));
  const soonest = (route: Route): number =>
    Math.min(...[...roster.free].map((cell) => roster.time(cell, route)));
  for (let route = leastBy(routes, soonest); route; route = leastBy(routes, soonest)) {
    routes.splice(routes.indexOf(route), 1);
    if (roster.send({ route, stop: 1, urge: URGE.village }, 8) === undefined) return;
  }
}

/** Sends scouts to where the fog is thick enough to hide a village, each to a part of its own. */
function scout(roster: Roster): void {
  const { state, seat } = roster.box;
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
  const met = castles.some(([, { owner }]) => owner !== null && owner !== seat);
  for (let sent = 0; unknown.length > 0 && sent < (met ? SCOUTS.met : SCOUTS.searching); sent++) {
    const cell = roster.send({ route: roster.routeTo(unknown), stop: 0, urge: URGE.scout }, 5);
    if (cell === undefined) return;
    const goal = leastBy(unknown, (other) => distance(size, other, cell)) ?? cell;
    unknown = unknown.filter((other) => distance(size, other, goal) > 2);
  }
}

function settle(roster: Roster, danger: Danger): void {
  const { state, chart } = roster.box;
  if (state.round < SETTLING_FROM_ROUND) return;
  const taken = new Set(
    entries(state.castles).flatMap(([cell]) => within(state.size, cell, CASTLE_SPACING - 1)),
  );
  const sites = allCells(state.size).filter(
    (cell) =>
      chart[cell] === LAND &&
      !taken.has(cell) &&
      !state.buildings[cell] &&
      danger.around(cell, 3) === 0,
  );
  if (sites.length > 0)
    roster.send({ route: roster.routeTo(sites), stop: 0, urge: URGE.settle }, 3);
}

/** Everyone else marches on one castle, so that they arrive as an army. */
function attack(roster: Roster, danger: Danger): void {
  const { state, seat } = roster.box;
  const { size } = state;
  const army = soldiersOf(state, seat);
  const home = capitalOf(state, seat) ?? at(army, 0)[0];
  const hostile = entries(state.castles).filter(
    ([, { owner }]) => owner !== null && owner !== seat,
  );
  const force = army.reduce((sum, [, unit]) => sum + strength(unit), 0);
  const [target] =
    leastBy(hostile, ([cell, { capital, hp }]) => {
      const far = army.reduce((sum, [own]) => sum + distance(size, own, cell), 0) / army.length;
      const defenders = danger.around(cell, 3);
      return far + hp / 20 + (4 * defenders) / force - (capital && force > defenders + 4 ? 12 : 0);
    }) ?? [];
  // Rivals start as far away as they can.
  const opposite = cellAt(size, size - 1 - column(size, home), size - 1 - row(size, home)) ?? home;
  const alone = state.realms.length === 1;
  const fog = allCells(size).filter((cell) => state.terrain[cell] === FOG);
  const guess = alone ? home : (leastBy(fog, (cell) => distance(size, cell, opposite)) ?? home);
  const seenCapital = hostile.some(([, { capital }]) => capital);
  const route = roster.routeTo([target ?? guess]);
  if (target !== undefined && !seenCapital && roster.free.size > 4)
    roster.send({ route: roster.routeTo([guess]), stop: 1, urge: URGE.scout }, 3);
  for (const cell of roster.free) roster.duties.set(cell, { route, urge: URGE.army });
}
