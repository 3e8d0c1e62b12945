// A bot weighs these purchases in the same way in both editions.
import { entries, neighbours } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { isLand } from "../../rules/figures.ts";
import { fullHp, structureAt } from "../../rules/holdings.ts";
import { nextTierOf } from "../../rules/tables/lookup.ts";
import type { Reward, State } from "../../rules/types.ts";
import { POINT, type Purchase, type Situation } from "./situation.ts";

export function isVacant(state: State, cell: number): boolean {
  return !structureAt(state, cell) && !state.units[cell] && !state.ruins[cell];
}

/** `rewardValue` rates the rewards of a castle's next tier, if there are any. */
export function growth(
  { simulation, danger, left, castles, soldiers }: Situation,
  rewardValue: (cell: number, reward: Reward) => number = () => 0,
): Purchase[] {
  const { state } = simulation;
  const all: Purchase[] = [];
  for (const [cell, castle] of castles) {
    const { hp, capital } = castle;
    const next = nextTierOf(state, castle);
    const reward = leastBy(next?.rewards ?? [], (one) => -rewardValue(cell, one));
    if (next)
      all.push({
        command: { type: "upgrade", at: cell, ...(reward && { reward }) },
        value: left * 1.3 + 2 + (reward ? rewardValue(cell, reward) : 0),
      });
    if (hp < fullHp(state, castle))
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

/** Lists a watchtower for each castle that is under threat, whether or not Archery is known. */
export function towers({
  simulation: { state },
  danger,
  left,
  castles,
  threat,
}: Situation): Purchase[] {
  if (left < 2) return [];
  return castles.flatMap(([castle, { capital, level: tier }]): Purchase[] => {
    const enemy = capital ? threat : danger.around(castle, 3);
    const beside = neighbours(state.size, castle);
    const standing = beside.filter((cell) => state.buildings[cell]?.kind === "tower").length;
    if (enemy < 1 + standing * 1.5 || standing > tier) return [];
    const site = leastBy(
      beside.filter((cell) => isLand(state.terrain[cell]) && isVacant(state, cell)),
      (cell) => danger.around(cell, 1) * 2 - danger.around(cell, 3),
    );
    if (site === undefined) return [];
    return [{ command: { type: "build", at: site, kind: "tower" }, value: capital ? 14 : 10 }];
  });
}
