// This bot expands early, brings its weapons to the front, and attacks from several towers once
// they are strong enough together.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { total } from "../rules/counts.ts";
import { makeable } from "../rules/economy/inventory.ts";
import { ownTower, towersOf } from "../rules/economy/towers.ts";
import { type Figures, INVENTIONS, WEAPONS } from "../rules/figures.ts";
import {
  AIRCRAFT,
  areFoes,
  bestTroops,
  fieldStrength,
  flies,
  hostileArmies,
  isContested,
  siegeStrength,
  threatsTo,
  turretStrength,
} from "../rules/military/forces.ts";
import type { Command, EpochsTypes, Tower, Troops, View } from "../rules/types.ts";
import { botWith } from "./routine.ts";
import {
  hostileSectors,
  isUnclaimed,
  type Situation,
  siegeNeeds,
  stepTowards,
} from "./situation.ts";

const SETTLES_WITH = 56;
/**
 * The `homeGuard` stays at home to breed and to man the turrets. A siege should take `siegeSteps`.
 * An army that `pressesOn` goes for the next tower that it can destroy, instead of building one.
 * From the step `massesFrom` on, the bot settles no more and saves its men for the enemy's strongholds.
 */
const TACTICS = {
  classic: {
    homeGuard: 100,
    siegeSteps: 150,
    pressesOn: false,
    massesFrom: Number.POSITIVE_INFINITY,
  },
  brisk: { homeGuard: 50, siegeSteps: 130, pressesOn: true, massesFrom: 600 },
};
/**
 * The bot wants to be this many times stronger in the field, where the stronger side loses few men.
 */
const ODDS = 2;
const CONVOY = 150;
/** A tower of this epoch or later is a stronghold. */
const STRONGHOLD = 5;
/** The bot sends up to this many times what a siege needs, and keeps the rest for the next one. */
const OVERKILL = 2;

/** A base is a tower that has no command yet, together with the armed men that it can spare. */
interface Base {
  sector: number;
  tower: Tower;
  troops: Troops;
}

function tacticsOf({ options }: View): typeof TACTICS.classic {
  return TACTICS[options.pace];
}

function spare(view: View, { inside }: Tower): number {
  return Math.max(inside.men >> 2, inside.men - tacticsOf(view).homeGuard);
}

function sum(figures: Figures, armies: Troops[], measure: typeof fieldStrength): number {
  return armies.reduce((all, troops) => all + measure(figures, troops), 0);
}

function deploy({ sector }: Base, to: number, troops: Troops): Command {
  return { type: "deploy", sector, to, troops };
}

function sendSettlers(situation: Situation, base: Base, claimed: Set<number>): Command | null {
  const { level } = situation;
  const { inside } = base.tower;
  const free = at(level.sectors, base.sector).neighbours.filter(
    (id) => !claimed.has(id) && isUnclaimed(situation, id),
  );
  const to = leastBy(free, (id) => -at(level.sectors, id).neighbours.length);
  if (to === undefined || inside.men < SETTLES_WITH) return null;
  claimed.add(to);
  return deploy(base, to, bestTroops(inside, Math.min(CONVOY, inside.men >> 1), level));
}

/** Sends aircraft to settle an islet, which cannot be reached on foot. */
function airlift(situation: Situation, base: Base, claimed: Set<number>): Command | null {
  const { view, level } = situation;
  if (!AIRCRAFT.some((craft) => base.troops[craft])) return null;
  const to = level.sectors.findIndex(
    ({ neighbours }, id) =>
      neighbours.length === 0 && !claimed.has(id) && isUnclaimed(situation, id),
  );
  const troops = bestTroops(
    base.tower.inside,
    Math.min(SETTLES_WITH, spare(view, base.tower)),
    level,
    AIRCRAFT,
  );
  if (to < 0 || total(troops) < SETTLES_WITH / 2) return null;
  claimed.add(to);
  return deploy(base, to, troops);
}

/** Men in the field cannot shield a building, so they go out only where they can kill quickly. */
function counterattack({ view, level, seat }: Situation, base: Base): Command | null {
  const foes = sum(
    level.figures,
    hostileArmies(view, at(view.sectors, base.sector), seat),
    fieldStrength,
  );
  const troops = bestTroops(base.tower.inside, spare(view, base.tower), level);
  const worthwhile =
    fieldStrength(level.figures, troops) + turretStrength(level.figures, base.tower) > foes;
  return foes > 0 && worthwhile && total(troops) > 0 ? deploy(base, base.sector, troops) : null;
}

/** Attacks `target` from every base that reaches it, if together they are strong enough. */
function attackTogether(
  { view, level, seat }: Situation,
  target: number,
  bases: Base[],
): Command[] {
  const sector = at(view.sectors, target);
  const coming = Object.values(view.marches).filter(
    (march) => march.seat === seat && march.to === target,
  );
  const committed = sum(
    level.figures,
    [sector.armies[seat] ?? {}, ...coming.map(({ troops }) => troops)],
    siegeStrength,
  );
  const field = sum(level.figures, hostileArmies(view, sector, seat), fieldStrength);
  const besieges = sector.tower && areFoes(view, seat, sector.tower.owner);
  const needed =
    sector.tower && besieges
      ? Math.max(field / ODDS, siegeNeeds(level.figures, sector.tower, tacticsOf(view).siegeSteps))
      : field * ODDS;
  if (committed >= needed) return [];

  const parties = bases
    .map((base) => {
      const near = at(level.sectors, base.sector).neighbours.includes(target);
      const airborne = !near && AIRCRAFT.some((craft) => base.troops[craft]);
      const troops = near
        ? base.troops
        : airborne
          ? bestTroops(base.tower.inside, spare(view, base.tower), level, AIRCRAFT)
          : {};
      return { base, troops };
    })
    .filter(({ troops }) => total(troops) > 0);
  const deployments: Command[] = [];
  let force = committed;
  for (const { base, troops } of parties) {
    if (force >= needed * OVERKILL) break;
    const men = Math.ceil(
      (total(troops) * (needed * OVERKILL - force)) / siegeStrength(level.figures, troops),
    );
    const arms = WEAPONS.filter((weapon) => troops[weapon]);
    const sent = bestTroops(base.tower.inside, Math.min(total(troops), men + CONVOY), level, arms);
    force += siegeStrength(level.figures, sent);
    deployments.push(deploy(base, target, sent));
  }
  return force >= needed ? deployments : [];
}

function reinforce(situation: Situation, base: Base, hostile: number[]): Command | null {
  const to = stepTowards(situation, base.sector, hostile);
  if (to === undefined || hostile.includes(to)) return null;
  const troops = bestTroops(
    base.tower.inside,
    base.tower.inside.men >> 1,
    situation.level,
    WEAPONS,
  );
  return total(troops) >= CONVOY ? deploy(base, to, troops) : null;
}

/** An army that is not fighting enters its own tower, or moves on if the tower is an ally's. */
function regroup(situation: Situation, hostile: number[]): Command[] {
  const { view, seat } = situation;
  return view.sectors.flatMap((here, sector): Command[] => {
    if (!here.armies[seat] || !here.tower || isContested(view, here, seat)) return [];
    if (ownTower(here, seat)) return [{ type: "withdraw", sector }];
    const to = stepTowards(situation, sector, hostile);
    return to === undefined ? [] : [{ type: "move", sector, to }];
  });
}

function pressOn({ view, level, seat }: Situation, hostile: number[]): Command[] {
  const { pressesOn, siegeSteps } = tacticsOf(view);
  if (!pressesOn) return [];
  return view.sectors.flatMap((here, sector): Command[] => {
    const troops = here.armies[seat];
    if (!troops || here.tower || hostile.includes(sector)) return [];
    const needs = (to: number): number => {
      const target = at(view.sectors, to);
      const reaches = flies(troops) || at(level.sectors, sector).neighbours.includes(to);
      if (!reaches || !target.tower || !areFoes(view, seat, target.tower.owner))
        return Number.POSITIVE_INFINITY;
      const present = siegeStrength(level.figures, target.armies[seat] ?? {});
      return siegeNeeds(level.figures, target.tower, siegeSteps) - present;
    };
    const beaten = hostile.filter((to) => needs(to) <= siegeStrength(level.figures, troops));
    const to = leastBy(beaten, (id) => -needs(id));
    return to === undefined ? [] : [{ type: "move", sector, to }];
  });
}

function useNukes({ view, level, seat }: Situation, hostile: number[]): Command[] {
  const aimedAt = Object.values(view.missiles).map(({ to }) => to);
  const targets = hostile.filter((id) => {
    const { tower, armies } = at(view.sectors, id);
    if (!tower || !areFoes(view, seat, tower.owner) || armies[seat]) return false;
    const mayHaveLasers = tower.buildings.lab && tower.epoch >= INVENTIONS.nuke.epoch;
    return tower.buildings.mine && !mayHaveLasers && !aimedAt.includes(id);
  });
  return towersOf(view, seat).flatMap(([sector, { inside }]): Command[] => {
    if (inside.items.nuke) {
      const to = leastBy(targets, (id) => -(at(view.sectors, id).tower?.epoch ?? 0));
      if (to === undefined) return [];
      targets.splice(targets.indexOf(to), 1);
      return [{ type: "launch", sector, to }];
    }
    if (targets.length === 0) return [];
    if (inside.production?.invention === "nuke" || makeable(inside, "nuke", level) === 0) return [];
    return [
      { type: "produce", sector, invention: "nuke", count: 1, men: level.figures.factoryWorkers },
    ];
  });
}

function militaryCommands(situation: Situation): Command[] {
  const { view, level, seat } = situation;
  const hostile = hostileSectors(situation);
  const commands = [
    ...regroup(situation, hostile),
    ...pressOn(situation, hostile),
    ...useNukes(situation, hostile),
  ];
  const claimed = new Set<number>();
  const isMassing = view.step >= tacticsOf(view).massesFrom;
  const settle = (base: Base): Command | null =>
    isMassing
      ? null
      : (sendSettlers(situation, base, claimed) ?? airlift(situation, base, claimed));
  let bases: Base[] = [];
  for (const [sector, tower] of towersOf(view, seat)) {
    const base = {
      sector,
      tower,
      troops: bestTroops(tower.inside, spare(view, tower), level, WEAPONS),
    };
    const threatened = threatsTo(view, sector, seat).length > 0;
    const command = threatened ? counterattack(situation, base) : settle(base);
    if (command) commands.push(command);
    else if (!hostile.includes(sector)) bases.push(base);
  }
  const age = (id: number): number => at(view.sectors, id).tower?.epoch ?? 0;
  const strongholds = isMassing ? hostile.filter((id) => age(id) >= STRONGHOLD) : [];
  const targets = strongholds.length > 0 ? strongholds : [...hostile];
  for (const target of targets.sort((a, b) => age(b) - age(a))) {
    const deployments = attackTogether(situation, target, bases);
    bases = bases.filter((base) => !deployments.some(({ sector }) => sector === base.sector));
    commands.push(...deployments);
  }
  return [...commands, ...bases.flatMap((base) => reinforce(situation, base, hostile) ?? [])];
}

export const hard: Bot<EpochsTypes> = botWith(4, militaryCommands);
