import { at } from "../../../../sdk/game/json.ts";
import { buildingsOf, ownTower } from "../economy/towers.ts";
import { INVENTION_NAMES, SHIELDS, STANDING_ORDERS, WORKPLACES } from "../figures.ts";
import { AIRCRAFT, bestTroops } from "../military/forces.ts";
import type { Command, Level, Tower, View } from "../types.ts";
import { refusal } from "./refusals.ts";
import { betterCrew } from "./standing-orders.ts";

const JOBS = ["research", "construction", "production"] as const;
const SAMPLE_BATCH = 10;

/**
 * Lists sample commands. Where a command takes a number of men, the sample uses half of the idle
 * ones.
 */
function towerCommands(tower: Tower, sector: number, level: Level): Command[] {
  const { inside } = tower;
  const men = Math.ceil(inside.men / 2);
  const workers = Math.min(men, level.figures.factoryWorkers);
  const armies = [bestTroops(inside, men, level), bestTroops(inside, men, level, AIRCRAFT)];
  const commands: Command[] = [{ type: "withdraw", sector }];
  for (const invention of INVENTION_NAMES) {
    commands.push({ type: "research", sector, invention, men });
    commands.push({ type: "produce", sector, invention, count: SAMPLE_BATCH, men: workers });
  }
  for (const element of at(level.sectors, sector).elements)
    commands.push({ type: "mine", sector, element, men });
  for (const building of WORKPLACES) commands.push({ type: "build", sector, building, men });
  for (const job of JOBS) commands.push({ type: "assign", sector, job, men: workers });
  for (const duty of STANDING_ORDERS)
    commands.push({ type: "automate", sector, duty, on: !inside.duties[duty] });
  for (const [building, { turrets }] of buildingsOf(tower)) {
    for (const shield of SHIELDS) commands.push({ type: "repair", sector, building, shield });
    for (const [turret, current] of turrets.entries()) {
      const crew = betterCrew(inside, current, level) ?? (current && { ...current, men: 0 });
      if (crew) commands.push({ type: "garrison", sector, building, turret, ...crew });
    }
  }
  for (const to of level.sectors.keys()) {
    commands.push({ type: "launch", sector, to });
    for (const troops of armies) commands.push({ type: "deploy", sector, to, troops });
  }
  return commands;
}

export function legal(view: View, level: Level): Command[] {
  const { seat } = view;
  if (seat === null) return [];
  return view.sectors
    .flatMap((here, sector): Command[] => {
      const tower = ownTower(here, seat);
      const moves = level.sectors.map((_, to) => ({ type: "move", sector, to }) as const);
      return [
        { type: "choose", sector },
        ...moves,
        ...(tower ? towerCommands(tower, sector, level) : []),
      ];
    })
    .filter((command) => !refusal(view, seat, command, level));
}
