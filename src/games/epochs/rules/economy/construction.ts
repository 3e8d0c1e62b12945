import { entries } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { counts, total } from "../counts.ts";
import { areFoes, teamOf } from "../military/forces.ts";
import type { TickContext } from "../tick-context.ts";
import type { Inside, Sector, Tower } from "../types.ts";
import { hasUsableDesign, makeable, makeItems, returnMen } from "./inventory.ts";
import { endJob, newBuilding, newTower, towersOf } from "./towers.ts";

function buildTower(
  { state, level, events }: TickContext,
  sector: Sector<Inside>,
  id: number,
): void {
  const armies = entries(sector.armies);
  const [seat] = leastBy(armies, ([, troops]) => -total(troops)) ?? [];
  if (seat === undefined) sector.site = null;
  if (seat === undefined || armies.some(([other]) => areFoes(state, seat, other))) return;

  const team = teamOf(state, seat);
  const before = sector.site?.team === team ? sector.site.work : 0;
  sector.site = { team, work: armies.reduce((sum, [, troops]) => sum + total(troops), before) };
  if (sector.site.work < level.figures.buildings.tower.manSteps) return;

  const tower = newTower(level, id, seat, state.step);
  const [, capital] = leastBy(towersOf(state, seat), ([, { epoch }]) => -epoch) ?? [];
  if (capital) tower.inside.duties = { ...capital.inside.duties };
  for (const [arm, men] of armies.flatMap(([, troops]) => counts(troops)))
    returnMen(level.figures, tower.inside, arm, men);
  Object.assign(sector, { tower, armies: {}, site: null });
  events.push({ type: "founded", seat, sector: id });
}

function construct({ level, events }: TickContext, tower: Tower, sector: number): void {
  const job = tower.inside.construction;
  if (!job) return;
  job.work += job.men;
  if (job.work < job.needed) return;
  tower.buildings[job.building] = newBuilding(level.figures, job.building, tower.epoch);
  endJob(tower.inside, "construction");
  events.push({ type: "built", seat: tower.owner, sector, building: job.building });
}

/** The factory waits while its elements are still being mined, and stops once they have run out. */
function produce({ level, events }: TickContext, { inside, owner }: Tower, sector: number): void {
  const job = inside.production;
  if (!job) return;
  const { invention } = job;
  if (makeable(inside, invention, level) > 0) job.work += job.men;
  if (job.work >= job.needed) {
    makeItems(inside, invention, 1, level);
    job.work -= job.needed;
    job.count--;
    if (job.count === 0) events.push({ type: "produced", seat: owner, sector, invention });
  }
  if (job.count === 0 || !hasUsableDesign(inside, invention, level)) endJob(inside, "production");
}

export function build(context: TickContext): void {
  context.state.sectors.forEach((sector, id) => {
    if (sector.tower) {
      construct(context, sector.tower, id);
      produce(context, sector.tower, id);
    } else buildTower(context, sector, id);
  });
}
