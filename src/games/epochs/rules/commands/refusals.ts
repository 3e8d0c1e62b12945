// This module decides whether a command is refused, and why. The only secrets that it reads are the
// seat's own towers.

import type { Rejection } from "../../../../sdk/game/contract.ts";
import { at } from "../../../../sdk/game/json.ts";
import { counts, total } from "../counts.ts";
import {
  available,
  bestDesign,
  copyInventory,
  hasUsableDesign,
  returnMen,
  takeItems,
} from "../economy/inventory.ts";
import { ownTower } from "../economy/towers.ts";
import { epochKey } from "../epoch-key.ts";
import {
  type BuildingKind,
  type Element,
  EPOCH,
  type Figures,
  fullHp,
  INVENTIONS,
  type Invention,
  isNuclear,
  tierOf,
} from "../figures.ts";
import { areFoes } from "../military/forces.ts";
import { routeOf, type Trip } from "../military/marches.ts";
import type {
  Command,
  EpochsTypes,
  Inside,
  Level,
  Tower,
  TowerCommand,
  Troops,
  World,
} from "../types.ts";

type Verdict = Rejection<EpochsTypes> | null;
type Of<Type> = Extract<Command, { type: Type }>;

function lacksMen(wanted: number, men: number): Verdict {
  return wanted > men ? { refused: "needs_men", params: { wanted, men } } : null;
}

function lacksEpoch(tower: Tower, epoch: number): Verdict {
  return tower.epoch < epoch
    ? { refused: "needs_epoch", params: { epoch: { key: epochKey(epoch) } } }
    : null;
}

function lacksBuilding(tower: Tower, kind: BuildingKind): Verdict {
  return tower.buildings[kind]
    ? null
    : { refused: "needs_building", params: { building: { key: `building.${kind}` } } };
}

function lacksItems(inside: Inside, item: Invention, men: number, level: Level): Verdict {
  const { crew } = level.figures.arms[item];
  const name = { key: `invention.${item}` } as const;
  if (men % crew !== 0) return { refused: "needs_crew", params: { name, crew } };
  const [wanted, count] = [men / crew, available(inside, item, level)];
  return wanted > count ? { refused: "needs_items", params: { name, wanted, count } } : null;
}

function tooManyWorkers(figures: Figures, men: number): Verdict {
  return men > figures.factoryWorkers
    ? { refused: "factory_full", params: { most: figures.factoryWorkers } }
    : null;
}

export function whyNotResearch(
  world: World,
  tower: Tower,
  invention: Invention,
  level: Level,
): Verdict {
  if (isNuclear(invention) && !world.options.nukes) return { refused: "no_nukes" };
  if (hasUsableDesign(tower.inside, invention, level)) return { refused: "already_known" };
  if (INVENTIONS[invention].epoch >= EPOCH.lab && !tower.buildings.lab)
    return lacksBuilding(tower, "lab");
  return bestDesign(tower.inside.store, level.designs[invention])
    ? null
    : { refused: "needs_elements" };
}

export function whyNotMine(tower: Tower, element: Element): Verdict {
  const { source, epoch } = tierOf(element);
  if (source === "gathered") return { refused: "gathered" };
  if (!tower.inside.deposits[element]) return { refused: "no_deposit" };
  return lacksEpoch(tower, epoch) ?? (source === "mine" ? lacksBuilding(tower, "mine") : null);
}

function whyNotProduce(tower: Tower, { invention, men }: Of<"produce">, level: Level): Verdict {
  const { inside } = tower;
  if (INVENTIONS[invention].epoch < EPOCH.factory) return { refused: "on_demand" };
  if (inside.known[invention] === undefined) return { refused: "not_invented" };
  if (!hasUsableDesign(inside, invention, level)) return { refused: "ran_out" };
  return (
    lacksBuilding(tower, "factory") ??
    tooManyWorkers(level.figures, men) ??
    lacksMen(men, inside.men + (inside.production?.men ?? 0))
  );
}

function whyNotGarrison(tower: Tower, command: Of<"garrison">, level: Level): Verdict {
  const { building, weapon, men } = command;
  const turret = tower.buildings[building]?.turrets[command.turret];
  if (turret === undefined) return lacksBuilding(tower, building) ?? { refused: "no_turret" };
  const most = level.figures.turretMen;
  if (men > most) return { refused: "turret_full", params: { most } };
  const inventory = copyInventory(tower.inside);
  if (turret) returnMen(level.figures, inventory, turret.weapon, turret.men);
  return lacksMen(men, inventory.men) ?? lacksItems(inventory, weapon, men, level);
}

function whyNotRepair(
  world: World,
  tower: Tower,
  { building, shield }: Of<"repair">,
  level: Level,
): Verdict {
  const seconds = tower.inside.repairAt - world.step;
  if (tower.buildings[building]?.hp === fullHp(level.figures, building, tower.epoch))
    return { refused: "undamaged" };
  if (seconds > 0) return { refused: "repairing", params: { seconds } };
  return lacksBuilding(tower, building) ?? lacksItems(tower.inside, shield, 1, level);
}

function whyNotTarget(world: World, to: number): Verdict {
  const target = world.sectors[to];
  return target ? (target.closed ? { refused: "closed" } : null) : { refused: "no_sector" };
}

function whyNotGo(world: World, trip: Trip, level: Level): Verdict {
  if (total(trip.troops) === 0) return { refused: "nobody" };
  return (
    whyNotTarget(world, trip.to) ??
    (routeOf(world, level, trip).length > 0 ? null : { refused: "out_of_reach" })
  );
}

function whyNotArm(inside: Inside, troops: Troops, level: Level): Verdict {
  const inventory = copyInventory(inside);
  for (const [arm, men] of counts(troops)) {
    if (arm === "unarmed") continue;
    const lacking = lacksItems(inventory, arm, men, level);
    if (lacking) return lacking;
    takeItems(inventory, arm, men / level.figures.arms[arm].crew, level);
  }
  return null;
}

function whyNotLaunch(world: World, tower: Tower, to: number, level: Level): Verdict {
  const target = world.sectors[to]?.tower;
  if (target && !areFoes(world, tower.owner, target.owner)) return { refused: "friendly_target" };
  return whyNotTarget(world, to) ?? lacksItems(tower.inside, "nuke", 1, level);
}

function towerRefusal(world: World, tower: Tower, command: TowerCommand, level: Level): Verdict {
  const { inside } = tower;
  switch (command.type) {
    case "research":
      return (
        whyNotResearch(world, tower, command.invention, level) ??
        lacksMen(command.men, inside.men + (inside.research?.men ?? 0))
      );
    case "mine":
      return (
        whyNotMine(tower, command.element) ??
        lacksMen(command.men, inside.men + (inside.miners[command.element] ?? 0))
      );
    case "build":
      if (tower.buildings[command.building]) return { refused: "already_built" };
      return (
        lacksEpoch(tower, level.figures.buildings[command.building].epoch) ??
        lacksMen(command.men, inside.men + (inside.construction?.men ?? 0))
      );
    case "produce":
      return whyNotProduce(tower, command, level);
    case "assign": {
      const job = inside[command.job];
      if (!job) return { refused: "no_job" };
      const crowded =
        command.job === "production" ? tooManyWorkers(level.figures, command.men) : null;
      return crowded ?? lacksMen(command.men, inside.men + job.men);
    }
    case "garrison":
      return whyNotGarrison(tower, command, level);
    case "repair":
      return whyNotRepair(world, tower, command, level);
    case "deploy":
      return (
        lacksMen(total(command.troops), inside.men) ??
        whyNotGo(
          world,
          { seat: tower.owner, from: command.sector, to: command.to, troops: command.troops },
          level,
        ) ??
        whyNotArm(inside, command.troops, level)
      );
    case "withdraw":
      return at(world.sectors, command.sector).armies[tower.owner] ? null : { refused: "no_army" };
    case "launch":
      return whyNotLaunch(world, tower, command.to, level);
    case "automate":
      return null;
  }
}

function whyNotChoose(world: World, seat: number, sector: number, level: Level): Verdict {
  if (world.phase !== "choosing") return { refused: "begun" };
  if (!at(level.sectors, sector).start) return { refused: "no_start" };
  return world.seats.some(({ start }, other) => start === sector && other !== seat)
    ? { refused: "taken" }
    : null;
}

function whyNotMove(world: World, seat: number, command: Of<"move">, level: Level): Verdict {
  const army = at(world.sectors, command.sector).armies[seat];
  if (!army) return { refused: "no_army" };
  if (command.to === command.sector) return { refused: "already_there" };
  const troops = command.troops ?? army;
  const short = counts(troops).find(([arm, men]) => men > (army[arm] ?? 0));
  if (short) return lacksMen(short[1], army[short[0]] ?? 0);
  return whyNotGo(world, { seat, from: command.sector, to: command.to, troops }, level);
}

export function refusal(world: World, seat: number, command: Command, level: Level): Verdict {
  if (at(world.seats, seat).fell !== null) return { refused: "out" };
  const sector = world.sectors[command.sector];
  if (!sector) return { refused: "no_sector" };
  if (command.type === "choose") return whyNotChoose(world, seat, command.sector, level);
  if (command.type === "move") return whyNotMove(world, seat, command, level);
  const tower = ownTower(sector, seat);
  return tower ? towerRefusal(world, tower, command, level) : { refused: "no_tower" };
}
