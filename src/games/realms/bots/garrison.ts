import { distance } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { siegeBlow } from "../rules/combat/damage.ts";
import { UNITS } from "../rules/figures.ts";
import { capitalOf, soldiersOf } from "../rules/holdings.ts";
import { Danger } from "./danger.ts";
import type { Sandbox } from "./simulation.ts";

/** Puts a soldier on an empty capital that two rounds of blows would bring down, and can raise none itself. */
export function manCapital(box: Sandbox): void {
  const { state, seat } = box;
  const to = capitalOf(state, seat);
  if (to === undefined || state.units[to]) return;
  if (box.objection({ type: "recruit", at: to, kind: "infantry" }) === null) return;
  const blows = new Danger(state, seat).foes
    .filter(({ cell, radius, unit }) => {
      const approach = unit.owner === null ? UNITS[unit.kind].move : 0;
      return distance(state.size, cell, to) <= radius + approach;
    })
    .reduce((sum, { unit }) => sum + siegeBlow(unit), 0);
  if (blows === 0 || 2 * blows < at(state.castles, to).hp) return;
  const near = soldiersOf(state, seat)
    .filter(([cell, { kind }]) => distance(state.size, cell, to) <= UNITS[kind].move)
    .sort(([, a], [, b]) => b.hp - a.hp);
  for (const [from] of near) if (box.play({ type: "move", from, to })) return;
}
