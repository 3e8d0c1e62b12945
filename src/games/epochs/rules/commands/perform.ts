// This module carries out commands that `refusal` has accepted. It uses no randomness, so a board
// can run it before the server answers.
import { at } from "../../../../sdk/game/json.ts";
import { add, counts, total } from "../counts.ts";
import { bestDesign, returnMen, takeItems } from "../economy/inventory.ts";
import { endJob, ownTower } from "../economy/towers.ts";
import {
  fullHp,
  type Invention,
  itemManSteps,
  REPAIR_STEPS,
  researchFactor,
  shieldHp,
} from "../figures.ts";
import { march, survivors } from "../military/marches.ts";
import { launch } from "../military/nukes.ts";
import type { Command, Event, Inside, Job, Level, Tower, TowerCommand, World } from "../types.ts";

function setWorkers(inside: Inside, job: Job | null, men: number): void {
  if (!job) return;
  inside.men -= men - job.men;
  job.men = men;
}

function startResearch({ inside, epoch }: Tower, invention: Invention, level: Level): void {
  const designs = level.designs[invention];
  const design = bestDesign(inside.store, designs);
  if (!design || inside.research?.invention === invention) return;
  endJob(inside, "research");
  const needed = researchFactor(level.figures, epoch, invention, design.terrific);
  inside.research = { invention, design: designs.indexOf(design), men: 0, work: 0, needed };
}

function performInTower(world: World, tower: Tower, command: TowerCommand, level: Level): Event[] {
  const { inside, owner: seat } = tower;
  const { sector } = command;
  switch (command.type) {
    case "research":
      startResearch(tower, command.invention, level);
      setWorkers(inside, inside.research, command.men);
      return [];
    case "mine": {
      const more = command.men - (inside.miners[command.element] ?? 0);
      inside.men -= more;
      add(inside.miners, command.element, more);
      return [];
    }
    case "build": {
      const { building } = command;
      if (inside.construction?.building !== building) endJob(inside, "construction");
      inside.construction ??= {
        building,
        men: 0,
        work: 0,
        needed: level.figures.buildings[building].manSteps,
      };
      setWorkers(inside, inside.construction, command.men);
      return [];
    }
    case "produce": {
      const { invention, count } = command;
      if (inside.production?.invention !== invention) endJob(inside, "production");
      inside.production ??= {
        invention,
        count,
        men: 0,
        work: 0,
        needed: itemManSteps(level.figures, invention),
      };
      inside.production.count = count;
      setWorkers(inside, inside.production, command.men);
      return [];
    }
    case "assign":
      setWorkers(inside, inside[command.job], command.men);
      return [];
    case "garrison": {
      const { weapon, men } = command;
      const turrets = tower.buildings[command.building]?.turrets ?? [];
      const relieved = turrets[command.turret];
      if (relieved) returnMen(level.figures, inside, relieved.weapon, relieved.men);
      takeItems(inside, weapon, men / level.figures.arms[weapon].crew, level);
      inside.men -= men;
      turrets[command.turret] = men > 0 ? { weapon, men } : null;
      return [];
    }
    case "repair": {
      const building = tower.buildings[command.building];
      const full = fullHp(level.figures, command.building, tower.epoch);
      if (building)
        building.hp = Math.min(full, building.hp + shieldHp(level.figures, command.shield));
      takeItems(inside, command.shield, 1, level);
      inside.repairAt = world.step + REPAIR_STEPS;
      return [{ type: "repaired", seat, sector, building: command.building }];
    }
    case "automate":
      inside.duties[command.duty] = command.on;
      return [];
    case "deploy":
      for (const [arm, men] of counts(command.troops)) {
        if (arm !== "unarmed") takeItems(inside, arm, men / level.figures.arms[arm].crew, level);
        inside.men -= men;
      }
      return march(world, level, { seat, from: sector, to: command.to, troops: command.troops });
    case "withdraw": {
      const { armies } = at(world.sectors, sector);
      for (const [arm, men] of counts(survivors(world, seat, sector, at(armies, seat))))
        returnMen(level.figures, inside, arm, men);
      delete armies[seat];
      return [];
    }
    case "launch":
      takeItems(inside, "nuke", 1, level);
      return [launch(level.figures, world, seat, sector, command.to)];
  }
}

export function perform(world: World, seat: number, command: Command, level: Level): Event[] {
  const sector = at(world.sectors, command.sector);
  if (command.type === "choose") {
    at(world.seats, seat).start = command.sector;
    return [];
  }
  if (command.type === "move") {
    const army = at(sector.armies, seat);
    const leaving = { ...(command.troops ?? army) };
    for (const [arm, men] of counts(leaving)) add(army, arm, -men);
    if (total(army) === 0) delete sector.armies[seat];
    return march(world, level, { seat, from: command.sector, to: command.to, troops: leaving });
  }
  const tower = ownTower(sector, seat);
  return tower ? performInTower(world, tower, command, level) : [];
}
