// This module moves each soldier that did not attack to the cell that best serves its assignment at
// the least risk.

import { neighbours, within } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { destinations } from "../rules/commands/movement.ts";
import { canGather } from "../rules/economy/resources.ts";
import { FOG } from "../rules/figures.ts";
import { hasRoom } from "../rules/holdings.ts";
import { sightFrom } from "../rules/map/sight.ts";
import { ownerOf } from "../rules/map/territory.ts";
import { unitFigures } from "../rules/tables/lookup.ts";
import type { Unit } from "../rules/types.ts";
import { assignSoldiers, THREAT_RADIUS, threatToCapital } from "./assignments.ts";
import { Danger } from "./danger.ts";
import type { Simulation } from "./simulation.ts";

const SCORES = {
  fog: 0.3,
  point: 0.7,
  ruin: 8,
  patient: 2,
  garrison: 6,
  blocking: 2,
  rest: 1.2,
  tie: 0.05,
};

/** Counts the wounded soldiers that `unit` would heal from `cell`. */
function patientsAround({ state }: Simulation, unit: Unit, cell: number): number {
  if (!unitFigures(state, unit).heals) return 0;
  return neighbours(state.size, cell).filter((near) => {
    const other = state.units[near];
    return other !== unit && other?.owner === unit.owner && other.hp < unitFigures(state, other).hp;
  }).length;
}

/** `riskWeight` multiplies every risk. */
export function moveSoldiers(simulation: Simulation, riskWeight: number): void {
  const { state, seat, realm, knownTerrain, budget } = simulation;
  const danger = new Danger(state, seat);
  const capitalInDanger = threatToCapital(simulation, danger) > 0;
  const seen = new Set<number>();
  const fogAround = (unit: Unit, cell: number): number[] =>
    within(state.size, cell, sightFrom(state, realm.techs, unit, cell)).filter(
      (near) => knownTerrain[near] === FOG && !seen.has(near),
    );

  /** A castle is left free for recruits, unless it is threatened and cannot recruit. */
  const garrisonScore = (cell: number): number => {
    const castle = state.castles[cell];
    if (castle?.owner !== seat) return 0;
    const price = unitFigures(state, { kind: "infantry", owner: seat }).stars;
    if (castle.hp > 0 && hasRoom(state, cell) && realm.stars >= price) return -SCORES.blocking;
    if (castle.capital) return capitalInDanger ? SCORES.garrison * 3 : 0;
    return danger.around(cell, THREAT_RADIUS.castle) > 0 ? SCORES.garrison : 0;
  };

  // The soldiers nearest their goals move first, which makes room for the others.
  const assignments = [...assignSoldiers(simulation, danger)].sort(
    ([a, one], [b, other]) => one.route(a) - other.route(b),
  );
  for (const [from, { route, stop, priority }] of assignments) {
    const unit = at(state.units, from);
    const { move, range, hp } = unitFigures(state, unit);
    const caution = danger.caution(from) * riskWeight;
    const score = (cell: number): number => {
      const resource = state.resources[cell];
      const rests = cell === from && unit.hp <= hp / 2 && ownerOf(state, cell) === seat;
      return (
        (-priority * Math.max(stop ?? range, route(cell))) / Math.sqrt(move) -
        caution * danger.loss(unit, cell) +
        garrisonScore(cell) +
        fogAround(unit, cell).length * SCORES.fog +
        (cell in state.ruins ? SCORES.ruin : 0) +
        patientsAround(simulation, unit, cell) * SCORES.patient +
        (resource && canGather(state.figures, realm.techs, resource)
          ? state.figures.resources[resource].points * SCORES.point
          : 0) +
        (rests ? SCORES.rest : 0) +
        (cell === from ? SCORES.tie : budget.random.float() * SCORES.tie)
      );
    };
    const known = simulation.known;
    const cells = [from, ...destinations(known, realm.techs, from)];
    const to = leastBy(cells, (cell) => -score(cell)) ?? from;
    if (to === from) continue;
    simulation.play({ type: "move", from, to });
    for (const cell of fogAround(unit, to)) seen.add(cell);
  }
}
