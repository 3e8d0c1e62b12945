import { EPOCH, fullHp, INVENTIONS, type Invention } from "../figures.ts";
import { eachTower, type TickContext } from "../tick-context.ts";
import type { Tower } from "../types.ts";
import { buildingsOf, endJob } from "./towers.ts";

/** Returns the inventions and the steps that a tower still needs for its next epoch. */
export function epochNeeds(
  { epoch, inside }: Tower,
  step: number,
): { inventions: number; steps: number } {
  const known = Object.keys(inside.known) as Invention[];
  const modern = known.filter((name) => INVENTIONS[name].epoch >= epoch).length;
  return {
    inventions: Math.max(0, EPOCH.inventions - modern),
    steps: Math.max(0, inside.since + EPOCH.steps - step),
  };
}

export function advanceResearch({ state, events }: TickContext): void {
  eachTower(state, (tower, sector) => {
    const { inside, owner: seat } = tower;
    const { research } = inside;
    if (research) research.work += research.men;
    if (research && research.work >= research.needed) {
      inside.known[research.invention] = research.design;
      endJob(inside, "research");
      events.push({ type: "invented", seat, sector, invention: research.invention });
    }

    if (tower.epoch === EPOCH.last || state.step < inside.since + EPOCH.steps) return;
    if (epochNeeds(tower, state.step).inventions > 0) return;
    for (const [kind, building] of buildingsOf(tower)) {
      building.hp += fullHp(kind, tower.epoch + 1) - fullHp(kind, tower.epoch);
    }
    tower.epoch++;
    inside.since = state.step;
    events.push({ type: "advanced", seat, sector, epoch: tower.epoch });
  });
}
