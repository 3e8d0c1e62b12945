import { EPOCH, type Figures, fullHp, INVENTIONS, type Invention } from "../figures.ts";
import { eachTower, type TickContext } from "../tick-context.ts";
import type { Tower } from "../types.ts";
import { buildingsOf, endJob } from "./towers.ts";

/** Returns the inventions and the steps that a tower still needs for its next epoch. */
export function epochNeeds(
  figures: Figures,
  { epoch, inside }: Tower,
  step: number,
): { inventions: number; steps: number } {
  const known = Object.keys(inside.known) as Invention[];
  const modern = known.filter((name) => INVENTIONS[name].epoch >= epoch).length;
  return {
    inventions: Math.max(0, figures.epochNeeds.inventions - modern),
    steps: Math.max(0, inside.since + figures.epochNeeds.steps - step),
  };
}

export function advanceResearch({ state, level, events }: TickContext): void {
  eachTower(state, (tower, sector) => {
    const { inside, owner: seat } = tower;
    const { research } = inside;
    if (research) research.work += research.men;
    if (research && research.work >= research.needed) {
      inside.known[research.invention] = research.design;
      endJob(inside, "research");
      events.push({ type: "invented", seat, sector, invention: research.invention });
    }

    if (tower.epoch === EPOCH.last || state.step < inside.since + level.figures.epochNeeds.steps)
      return;
    if (epochNeeds(level.figures, tower, state.step).inventions > 0) return;
    for (const [kind, building] of buildingsOf(tower)) {
      building.hp +=
        fullHp(level.figures, kind, tower.epoch + 1) - fullHp(level.figures, kind, tower.epoch);
    }
    tower.epoch++;
    inside.since = state.step;
    events.push({ type: "advanced", seat, sector, epoch: tower.epoch });
  });
}
