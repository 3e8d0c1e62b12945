// Plans the commands that move men from one job to another. A job that is not under way is started.
import { at, clone } from "../../../../sdk/game/json.ts";
import { perform } from "../../rules/commands/perform.ts";
import { refusal, whyNotMine, whyNotResearch } from "../../rules/commands/refusals.ts";
import { betterCrew, KEPT_HOME, nextBatch } from "../../rules/commands/standing-orders.ts";
import { counts, total } from "../../rules/counts.ts";
import { hasUsableDesign } from "../../rules/economy/inventory.ts";
import { epochNeeds } from "../../rules/economy/research.ts";
import { buildingsOf, crewsOf, ownTower } from "../../rules/economy/towers.ts";
import {
  type Element,
  EPOCH,
  INVENTIONS,
  type Invention,
  isNuclear,
  type Kind,
  NEWEST_FIRST,
  tierOf,
  WORKPLACES,
} from "../../rules/figures.ts";
import type { Command, Level, Tower, View } from "../../rules/types.ts";

/** `work` is the building site and the factory together. */
export const JOBS = ["idle", "research", "mine", "work", "turrets"] as const;
export type Job = (typeof JOBS)[number];

const KINDS: Kind[] = ["weapon", "defence", "shield"];

/** One move takes this share of the idle men, within these bounds. */
const CREW = { share: 0.2, least: 5, most: 50 };

/** This is one of the viewer's towers, with what is needed to plan its commands. */
export interface Site {
  view: View;
  level: Level;
  sector: number;
  tower: Tower;
}

type Give = (command: Command) => void;

export function menAt(tower: Tower, job: Job): number {
  const { men, research, miners, construction, production } = tower.inside;
  const teams = {
    idle: [{ men }],
    research: [research],
    mine: [{ men: total(miners) }],
    work: [construction, production],
    turrets: crewsOf(tower),
  };
  return teams[job].reduce((sum, team) => sum + (team?.men ?? 0), 0);
}

/** Returns how many idle men one move takes. It leaves enough of them to breed. */
export function crewOf({ inside: { men } }: Tower): number {
  const wanted = Math.min(CREW.most, Math.max(CREW.least, Math.round(men * CREW.share)));
  return Math.max(0, Math.min(wanted, men - KEPT_HOME));
}

/** Inventions in one line replace each other. Those that need no factory are a line of their own. */
function lineOf(name: Invention, { buildings }: Tower): string {
  const { kind, epoch } = INVENTIONS[name];
  return isNuclear(name) ? name : `${kind} ${epoch < EPOCH.factory && !buildings.factory}`;
}

/**
 * Lists one invention of each line: that of the tower's epoch, or else the newest. It must be better than
 * what is known, or lead to the next epoch.
 */
export function worthInventing({ view, level, tower }: Site): Invention[] {
  const isBehind =
    tower.epoch < EPOCH.last && epochNeeds(level.figures, tower, view.step).inventions > 0;
  const epochOf = (name: Invention): number => INVENTIONS[name].epoch;
  const usable = NEWEST_FIRST.filter((name) => hasUsableDesign(tower.inside, name, level));
  const worthwhile = NEWEST_FIRST.filter((name) => {
    const isOutdated = usable.some(
      (known) => lineOf(known, tower) === lineOf(name, tower) && epochOf(known) > epochOf(name),
    );
    const advances = isBehind && epochOf(name) >= tower.epoch;
    return (
      name !== "deterrent" && (advances || !isOutdated) && !whyNotResearch(view, tower, name, level)
    );
  });
  const rank = (name: Invention): number =>
    2 * KINDS.indexOf(INVENTIONS[name].kind) + Number(epochOf(name) !== tower.epoch);
  return worthwhile
    .sort((a, b) => rank(a) - rank(b))
    .filter(
      (name, index, all) =>
        index === all.findIndex((other) => lineOf(other, tower) === lineOf(name, tower)),
    );
}

/** Returns the elements of the newest tier that can be mined. */
export function worthMining({ level, sector, tower }: Site): Element[] {
  const minable = at(level.sectors, sector).elements.filter(
    (element) => !whyNotMine(tower, element),
  );
  return minable.filter((element) => tierOf(element) === tierOf(at(minable, minable.length - 1)));
}

export function nextWorkplace({ level, tower }: Site): (typeof WORKPLACES)[number] | undefined {
  return WORKPLACES.find(
    (kind) => !tower.buildings[kind] && level.figures.buildings[kind].epoch <= tower.epoch,
  );
}

function release({ sector, tower }: Site, job: Job, give: Give): void {
  const { inside } = tower;
  const jobs =
    job === "work" ? (["construction", "production"] as const) : job === "research" ? [job] : [];
  for (const name of jobs)
    if (inside[name]?.men) give({ type: "assign", sector, job: name, men: 0 });
  if (job === "mine")
    for (const [element] of counts(inside.miners)) give({ type: "mine", sector, element, men: 0 });
  if (job !== "turrets") return;
  for (const [building, { turrets }] of buildingsOf(tower))
    for (const [turret, crew] of turrets.entries())
      if (crew) give({ type: "garrison", sector, building, turret, weapon: crew.weapon, men: 0 });
}

/** The miners of older elements join those of the newest. */
function employMiners(site: Site, more: number, give: Give): void {
  const { sector, tower } = site;
  const elements = worthMining(site);
  const men = more + menAt(tower, "mine");
  if (elements.length === 0 || men === 0) return;
  release(site, "mine", give);
  for (const [index, element] of elements.entries())
    give({ type: "mine", sector, element, men: Math.floor((men + index) / elements.length) });
}

function employWorkers(site: Site, more: number, give: Give): void {
  const { level, sector, tower } = site;
  const { construction, production } = tower.inside;
  const building = construction?.building ?? nextWorkplace(site);
  if (building) {
    give({ type: "build", sector, building, men: more + (construction?.men ?? 0) });
    return;
  }
  const men = Math.min(level.figures.factoryWorkers, more + (production?.men ?? 0));
  const [invention, count = 0] = production
    ? [production.invention, production.count]
    : (nextBatch(tower, level) ?? []);
  if (invention && men !== production?.men)
    give({ type: "produce", sector, invention, count, men });
}

function employ(site: Site, job: Job, men: number, give: Give): void {
  const { level, sector, tower } = site;
  const { inside } = tower;
  if (job === "mine") employMiners(site, men, give);
  if (job === "work" && men > 0) employWorkers(site, men, give);
  if (job === "research" && men > 0) {
    const invention = inside.research?.invention ?? worthInventing(site)[0];
    if (inside.research) give({ type: "assign", sector, job, men: men + inside.research.men });
    else if (invention) give({ type: "research", sector, invention, men });
  }
  if (job !== "turrets") return;
  for (const [building, { turrets }] of buildingsOf(tower))
    for (const turret of turrets.keys()) {
      const crew = betterCrew(inside, turrets[turret] ?? null, level);
      if (crew) give({ type: "garrison", sector, building, turret, ...crew });
    }
}

/** Moves a crew of the idle men, or everyone in another job. The list is empty if there is nothing to do at `to`. */
export function moveMen(original: Site, from: Job, to: Job): Command[] {
  const { level, sector } = original;
  const sectors = original.view.sectors.map((one, id) => (id === sector ? clone(one) : one));
  const view = { ...original.view, sectors };
  const tower = ownTower(sectors[sector], view.seat);
  if (!tower || from === to) return [];
  const site = { view, level, sector, tower };
  const commands: Command[] = [];
  const give: Give = (command) => {
    if (refusal(view, tower.owner, command, level)) return;
    perform(view, tower.owner, command, level);
    commands.push(command);
  };
  const men = from === "idle" ? crewOf(tower) : menAt(tower, from);
  release(site, from, give);
  const released = commands.length;
  employ(site, to, men, give);
  return to === "idle" || commands.length > released ? commands : [];
}

/** Nobody is at a closed job, and none of the men who could be spared can start it. */
export function isClosed(site: Site, job: Job): boolean {
  return job !== "idle" && menAt(site.tower, job) === 0 && moveMen(site, "idle", job).length === 0;
}
