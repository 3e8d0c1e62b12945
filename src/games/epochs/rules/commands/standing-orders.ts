// Standing orders run a tower automatically. They give only commands that the tower's owner could
// give.

import { counts } from "../counts.ts";
import { available, makeable } from "../economy/inventory.ts";
import { buildingsOf } from "../economy/towers.ts";
import {
  DEFENCES,
  type Element,
  EPOCH,
  type Figures,
  fullHp,
  INVENTIONS,
  type Invention,
  NEWEST_FIRST,
  SHIELDS,
  type StandingOrder,
  shieldHp,
  WEAPONS,
  WORKPLACES,
} from "../figures.ts";
import { strength, threatsTo } from "../military/forces.ts";
import { eachTower, type TickContext } from "../tick-context.ts";
import type { Command, Inside, Level, Tower, Turret, World } from "../types.ts";
import { perform } from "./perform.ts";
import { refusal, whyNotMine, whyNotResearch } from "./refusals.ts";

const EVERY = 3;
/** Each job takes one in `oneIn` of the idle men, and at most `most` or what the factory holds. */
const STAFFING = {
  research: { oneIn: 4, most: 25 },
  mine: { oneIn: 8, most: 30 },
  build: { oneIn: 4, most: 50 },
  produce: { oneIn: 3, most: null },
};
const STOCK = { shields: 3, batch: 20 };
/** This many men stay idle, because fewer cannot breed. */
export const KEPT_HOME = 2;

interface TowerContext {
  state: World;
  level: Level;
  tower: Tower;
  sector: number;
  /** This must carry the command out at once, because the next one depends on it. */
  give(command: Command): void;
}

function workersFor(figures: Figures, { men }: Inside, job: keyof typeof STAFFING): number {
  const { oneIn } = STAFFING[job];
  const most = STAFFING[job].most ?? figures.factoryWorkers;
  return Math.max(0, Math.min(most, Math.ceil(men / oneIn), men - KEPT_HOME));
}

function tryCommand({ state, level, tower, give }: TowerContext, command: Command): void {
  if (!refusal(state, tower.owner, command, level)) give(command);
}

function sendMiners(context: TowerContext, element: Element): void {
  const { level, tower, sector } = context;
  const men = workersFor(level.figures, tower.inside, "mine");
  if (men > 2 * (tower.inside.miners[element] ?? 0) && !whyNotMine(tower, element)) {
    tryCommand(context, { type: "mine", sector, element, men });
  }
}

function researchAndMine(context: TowerContext): void {
  const { state, level, tower, sector } = context;
  const { inside } = tower;
  for (const [element] of counts(inside.deposits)) sendMiners(context, element);
  const men = workersFor(level.figures, inside, "research");
  if (inside.research || men === 0) return;
  // No element for a later invention can be mined yet.
  const invention = NEWEST_FIRST.find(
    (name) =>
      INVENTIONS[name].epoch <= tower.epoch + 2 && !whyNotResearch(state, tower, name, level),
  );
  if (invention) tryCommand(context, { type: "research", sector, invention, men });
}

/**
 * Chooses what to produce next: turret weapons first, then shields, and then weapons for the field.
 */
export function nextBatch(tower: Tower, level: Level): [Invention, number] | undefined {
  const { inside } = tower;
  const best = (kind: Invention[]): Invention | undefined =>
    kind.find(
      (name) => INVENTIONS[name].epoch >= EPOCH.factory && makeable(inside, name, level) > 0,
    );
  const [defence, shield, weapon] = [best(DEFENCES), best(SHIELDS), best(WEAPONS)];
  const wanted: [Invention | undefined, number][] = [];
  if (defence) {
    const turrets = buildingsOf(tower).flatMap(([, building]) => building.turrets);
    const bare = turrets.filter((turret) => turret?.weapon !== defence).length;
    wanted.push([
      defence,
      bare * Math.floor(level.figures.turretMen / level.figures.arms[defence].crew),
    ]);
  }
  wanted.push([shield, STOCK.shields], [weapon, Number.POSITIVE_INFINITY]);
  for (const [name, count] of wanted) {
    const lacking = name ? count - (inside.items[name] ?? 0) : 0;
    if (name && lacking > 0) return [name, Math.min(STOCK.batch, lacking)];
  }
  return undefined;
}

function buildAndProduce(context: TowerContext): void {
  const { tower, sector, level } = context;
  const { inside } = tower;
  const building = WORKPLACES.find((kind) => !tower.buildings[kind]);
  const builders = workersFor(level.figures, inside, "build");
  if (building && !inside.construction && builders > 0)
    tryCommand(context, { type: "build", sector, building, men: builders });
  const men = workersFor(level.figures, inside, "produce");
  if (!tower.buildings.factory || inside.production || men === 0) return;
  const [invention, count = 0] = nextBatch(tower, level) ?? [];
  if (invention) tryCommand(context, { type: "produce", sector, invention, count, men });
}

/**
 * Returns the strongest crew that the tower can put on a turret, or null if it is no better than
 * `current`.
 */
export function betterCrew(inside: Inside, current: Turret | null, level: Level): Turret | null {
  let best = current;
  for (const weapon of DEFENCES) {
    const { crew } = level.figures.arms[weapon];
    const mounted = current?.weapon === weapon ? Math.floor(current.men / crew) : 0;
    const room = Math.floor(
      Math.min(level.figures.turretMen, Math.max(0, inside.men - KEPT_HOME) + (current?.men ?? 0)) /
        crew,
    );
    const men = Math.min(room, available(inside, weapon, level) + mounted) * crew;
    if (
      strength(level.figures, weapon, men) >
      (best ? strength(level.figures, best.weapon, best.men) : 0)
    )
      best = { weapon, men };
  }
  return best === current ? null : best;
}

function defend(context: TowerContext): void {
  const { state, level, tower, sector } = context;
  const threatened = threatsTo(state, sector, tower.owner).length > 0;
  for (const [building, { hp, turrets }] of buildingsOf(tower)) {
    for (const turret of threatened ? turrets.keys() : []) {
      const crew = betterCrew(tower.inside, turrets[turret] ?? null, level);
      if (crew) tryCommand(context, { type: "garrison", sector, building, turret, ...crew });
    }
    const full = fullHp(level.figures, building, tower.epoch);
    const shield = hp < full && SHIELDS.find((name) => available(tower.inside, name, level) > 0);
    if (shield && full - hp >= Math.min(full / 4, shieldHp(level.figures, shield)))
      tryCommand(context, { type: "repair", sector, building, shield });
  }
}

export function doDuties(context: TowerContext, isDue: (duty: StandingOrder) => boolean): void {
  if (isDue("defend")) defend(context);
  if (isDue("research")) researchAndMine(context);
  if (isDue("build")) buildAndProduce(context);
}

export function runStandingOrders({ state, level, events }: TickContext): void {
  eachTower(state, (tower, sector) => {
    if ((state.step + sector) % EVERY !== 0) return;
    const give = (command: Command): void => {
      events.push(...perform(state, tower.owner, command, level));
    };
    doDuties({ state, level, tower, sector, give }, (duty) => tower.inside.duties[duty]);
  });
}
