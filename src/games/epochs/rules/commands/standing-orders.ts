// Standing orders. A steward gives only commands that the tower's owner could give.

import { counts } from "../counts.ts";
import { available, makeable } from "../economy/inventory.ts";
import { buildingsOf } from "../economy/towers.ts";
import {
  DEFENCES,
  type Element,
  EPOCH,
  FACTORY,
  fullHp,
  INVENTIONS,
  type Invention,
  NEWEST_FIRST,
  SHIELDS,
  shieldHp,
  TURRET_MEN,
  WEAPONS,
  WORKS,
} from "../figures.ts";
import { strength, threatsTo } from "../military/forces.ts";
import { eachTower, type Step } from "../tick-context.ts";
import type { Command, Inside, Level, Tower, Turret } from "../types.ts";
import { perform } from "./perform.ts";
import { refusal, whyNotMine, whyNotResearch } from "./refusals.ts";

const EVERY = 3;
/** For each job: it takes one in so many of the idle men, up to the most. */
const HANDS = {
  research: { oneIn: 4, most: 25 },
  mine: { oneIn: 8, most: 30 },
  build: { oneIn: 4, most: 50 },
  produce: { oneIn: 3, most: FACTORY.workers },
};
const STOCK = { shields: 3, batch: 20 };
/** Fewer cannot breed. */
const KEPT_HOME = 2;

interface Post extends Step {
  tower: Tower;
  sector: number;
}

function hands({ men }: Inside, job: keyof typeof HANDS): number {
  const { oneIn, most } = HANDS[job];
  return Math.max(0, Math.min(most, Math.ceil(men / oneIn), men - KEPT_HOME));
}

function order({ state, level, tower, events }: Post, command: Command): boolean {
  if (refusal(state, tower.owner, command, level)) return false;
  events.push(...perform(state, tower.owner, command, level));
  return true;
}

function sendMiners(post: Post, element: Element): void {
  const { tower, sector } = post;
  const men = hands(tower.inside, "mine");
  if (men > 2 * (tower.inside.miners[element] ?? 0) && !whyNotMine(tower, element)) {
    order(post, { type: "mine", sector, element, men });
  }
}

function researchAndMine(post: Post): void {
  const { state, level, tower, sector } = post;
  const { inside } = tower;
  for (const [element] of counts(inside.deposits)) sendMiners(post, element);
  const men = hands(inside, "research");
  if (inside.research || men === 0) return;
  // No element for a later invention can be mined yet.
  const invention = NEWEST_FIRST.find(
    (name) =>
      INVENTIONS[name].epoch <= tower.epoch + 2 && !whyNotResearch(state, tower, name, level),
  );
  if (invention) order(post, { type: "research", sector, invention, men });
}

/** Turret weapons first, then shields, then weapons for the field. */
function nextBatch(tower: Tower, level: Level): [Invention, number] | undefined {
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
    wanted.push([defence, bare * Math.floor(TURRET_MEN / INVENTIONS[defence].crew)]);
  }
  wanted.push([shield, STOCK.shields], [weapon, Number.POSITIVE_INFINITY]);
  for (const [name, count] of wanted) {
    const lacking = name ? count - (inside.items[name] ?? 0) : 0;
    if (name && lacking > 0) return [name, Math.min(STOCK.batch, lacking)];
  }
  return undefined;
}

function buildAndProduce(post: Post): void {
  const { tower, sector, level } = post;
  const { inside } = tower;
  const building = WORKS.find((kind) => !tower.buildings[kind]);
  const builders = hands(inside, "build");
  if (building && !inside.construction && builders > 0)
    order(post, { type: "build", sector, building, men: builders });
  const men = hands(inside, "produce");
  if (!tower.buildings.factory || inside.production || men === 0) return;
  const [invention, count = 0] = nextBatch(tower, level) ?? [];
  if (invention) order(post, { type: "produce", sector, invention, count, men });
}

/** The strongest crew that the tower can put on a turret, if it beats the one there. */
export function betterCrew(inside: Inside, current: Turret | null, level: Level): Turret | null {
  let best = current;
  for (const weapon of DEFENCES) {
    const { crew } = INVENTIONS[weapon];
    const mounted = current?.weapon === weapon ? Math.floor(current.men / crew) : 0;
    const room = Math.floor(
      Math.min(TURRET_MEN, Math.max(0, inside.men - KEPT_HOME) + (current?.men ?? 0)) / crew,
    );
    const men = Math.min(room, available(inside, weapon, level) + mounted) * crew;
    if (strength(weapon, men) > (best ? strength(best.weapon, best.men) : 0))
      best = { weapon, men };
  }
  return best === current ? null : best;
}

function defend(post: Post): void {
  const { state, level, tower, sector } = post;
  const threatened = threatsTo(state, sector, tower.owner).length > 0;
  for (const [building, { hp, turrets }] of buildingsOf(tower)) {
    for (const turret of threatened ? turrets.keys() : []) {
      const crew = betterCrew(tower.inside, turrets[turret] ?? null, level);
      if (crew) order(post, { type: "garrison", sector, building, turret, ...crew });
    }
    const full = fullHp(building, tower.epoch);
    const shield = hp < full && SHIELDS.find((name) => available(tower.inside, name, level) > 0);
    if (shield && full - hp >= Math.min(full / 4, shieldHp(shield)))
      order(post, { type: "repair", sector, building, shield });
  }
}

export function runStandingOrders(step: Step): void {
  eachTower(step.state, (tower, sector) => {
    if ((step.state.step + sector) % EVERY !== 0) return;
    const post = { ...step, tower, sector };
    const { duties } = tower.inside;
    if (duties.defend) defend(post);
    if (duties.research) researchAndMine(post);
    if (duties.build) buildAndProduce(post);
  });
}
