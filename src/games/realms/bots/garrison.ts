import { distance } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { siegeDamage } from "../rules/combat/damage.ts";
import { capitalOf, soldiersOf } from "../rules/holdings.ts";
import { unitFigures } from "../rules/tables/lookup.ts";
import { Danger } from "./danger.ts";
import type { Simulation } from "./simulation.ts";

/**
 * Moves a soldier onto an empty capital that cannot recruit one and would fall within two rounds of
 * attacks.
 */
export function garrisonCapital(simulation: Simulation): void {
  const { state, seat } = simulation;
  const to = capitalOf(state, seat);
  if (to === undefined || state.units[to]) return;
  if (simulation.refusalCode({ type: "recruit", at: to, kind: "infantry" }) === null) return;
  const damage = new Danger(state, seat).foes
    .filter(({ cell, radius, unit }) => {
      const approach = unit.owner === null ? unitFigures(state, unit).move : 0;
      return distance(state.size, cell, to) <= radius + approach;
    })
    .reduce((sum, { unit }) => sum + siegeDamage(state, unit), 0);
  if (damage === 0 || 2 * damage < at(state.castles, to).hp) return;
  const near = soldiersOf(state, seat)
    .filter(([cell, unit]) => distance(state.size, cell, to) <= unitFigures(state, unit).move)
    .sort(([, a], [, b]) => b.hp - a.hp);
  for (const [from] of near) if (simulation.play({ type: "move", from, to })) return;
}
