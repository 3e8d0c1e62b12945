import { at } from "../../../../sdk/game/json.ts";
import { add } from "../counts.ts";
import { tierOf } from "../figures.ts";
import { eachTower, type TickContext } from "../tick-context.ts";

export function gatherResources({ state, level }: TickContext): void {
  eachTower(state, ({ inside }, sector) => {
    for (const element of at(level.sectors, sector).elements) {
      const left = inside.deposits[element];
      if (!left) continue;
      const miners = inside.miners[element] ?? 0;
      const won = Math.min(left, tierOf(element).source === "gathered" ? inside.men : miners);
      if (won === 0) continue;
      add(inside.deposits, element, -won);
      add(inside.store, element, won);
      if (won < left) continue;
      inside.men += miners;
      delete inside.miners[element];
    }
  });
}
