// Moves each soldier that did not strike to the cell that serves its duty best at least risk.

import { within } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { destinations, reach } from "../rules/commands/movement.ts";
import { CASTLES, FOG, MOUNTAIN, RESOURCES, SIGHT, UNITS } from "../rules/figures.ts";
import { supported } from "../rules/holdings.ts";
import { canGather } from "../rules/map/resources.ts";
import { ownerOf } from "../rules/map/territory.ts";
import { ALARM, assignDuties, threatToCapital } from "./assignments.ts";
import { Danger } from "./danger.ts";
import type { Sandbox } from "./simulation.ts";

const MERIT = { fog: 0.3, point: 0.7, garrison: 6, blocking: 2, rest: 1.2, tie: 0.05 };

/** `wariness` multiplies every risk. */
export function march(box: Sandbox, wariness: number): void {
  const { state, seat, realm, chart, effort } = box;
  const danger = new Danger(state, seat);
  const capitalInDanger = threatToCapital(box, danger) > 0;
  const seen = new Set<number>();
  const fogAround = (cell: number): number[] =>
    within(state.size, cell, chart[cell] === MOUNTAIN ? SIGHT.mountain : SIGHT.plain).filter(
      (near) => chart[near] === FOG && !seen.has(near),
    );

  /** A castle is left free for recruits, unless it is threatened and can raise none. */
  const holding = (cell: number): number => {
    const castle = state.castles[cell];
    if (castle?.owner !== seat) return 0;
    const room = castle.hp > 0 && supported(state, cell) < at(CASTLES, castle.level).soldiers;
    if (room && realm.stars >= UNITS.infantry.stars) return -MERIT.blocking;
    if (castle.capital) return capitalInDanger ? MERIT.garrison * 3 : 0;
    return danger.around(cell, ALARM.castle) > 0 ? MERIT.garrison : 0;
  };

  // Those in front go first, and make room.
  const duties = [...assignDuties(box, danger)].sort(
    ([a, one], [b, other]) => one.route(a) - other.route(b),
  );
  for (const [from, { route, stop, urge }] of duties) {
    const unit = at(state.units, from);
    const { move, range, hp } = UNITS[unit.kind];
    const caution = danger.caution(from) * wariness;
    const merit = (cell: number): number => {
      const resource = state.resources[cell];
      const rests = cell === from && unit.hp <= hp / 2 && ownerOf(state, cell) === seat;
      return (
        (-urge * Math.max(stop ?? range, route(cell))) / Math.sqrt(move) -
        caution * danger.loss(unit, cell) +
        holding(cell) +
        fogAround(cell).length * MERIT.fog +
        (resource && canGather(realm.techs, resource)
          ? RESOURCES[resource].points * MERIT.point
          : 0) +
        (rests ? MERIT.rest : 0) +
        (cell === from ? MERIT.tie : effort.random.float() * MERIT.tie)
      );
    };
    const known = box.known;
    const cells = [from, ...destinations(known, reach(known, realm.techs, from))];
    const to = leastBy(cells, (cell) => -merit(cell)) ?? from;
    if (to === from) continue;
    box.play({ type: "move", from, to });
    for (const cell of fogAround(to)) seen.add(cell);
  }
}
