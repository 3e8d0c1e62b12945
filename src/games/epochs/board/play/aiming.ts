// Turns an aim into a command, and forecasts what that command will do.
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { at } from "../../../../sdk/game/json.ts";
import { KEPT_HOME } from "../../rules/commands/standing-orders.ts";
import { counts, total } from "../../rules/counts.ts";
import { buildingsOf, ownTower } from "../../rules/economy/towers.ts";
import { isAircraft } from "../../rules/figures.ts";
import { siegeDamage } from "../../rules/military/combat.ts";
import {
  AIRCRAFT,
  areFoes,
  bestTroops,
  fieldStrength,
  hostileArmies,
  isContested,
  siegeStrength,
  turretStrength,
} from "../../rules/military/forces.ts";
import { routeOf, survivors } from "../../rules/military/marches.ts";
import type { Command, Level, Troops, View } from "../../rules/types.ts";
import { compactNumber } from "../describe.ts";
import type { Say } from "../types.ts";

/** An aim is an order that still needs a target or a confirmation. */
export interface Aim {
  type: "deploy" | "move" | "launch";
  to: number | null;
}

export type AimedCommand = Extract<Command, { type: Aim["type"] }>;

/** A tower sends one of these shares of its idle men. */
export const SHARES = [0.25, 0.5, 0.75, 1] as const;
export type Share = (typeof SHARES)[number];

/** Where the whole army cannot walk to the target, its aircraft fly there alone. */
export function aimedCommand(
  view: View,
  level: Level,
  sector: number,
  { type, to }: Aim & { to: number },
  share: Share,
): AimedCommand {
  if (type === "launch") return { type, sector, to };
  const seat = view.seat ?? 0;
  const here = at(view.sectors, sector);
  const canGo = (troops: Troops): boolean =>
    routeOf(view, level, { seat, from: sector, to, troops }).length > 0;
  if (type === "move") {
    const army = here.armies[seat] ?? {};
    const troops = Object.fromEntries(counts(army).filter(([arm]) => isAircraft(arm)));
    // A command for a whole army lists no troops, because the army may lose men before the command arrives.
    return canGo(army) || total(troops) === 0 ? { type, sector, to } : { type, sector, to, troops };
  }
  const inside = ownTower(here, seat)?.inside;
  if (!inside) return { type, sector, to, troops: {} };
  const men = Math.round(inside.men * share);
  const [all, airborne] = [
    bestTroops(inside, men, level),
    bestTroops(inside, men, level, AIRCRAFT),
  ];
  return { type, sector, to, troops: canGo(all) || total(airborne) === 0 ? all : airborne };
}

export function troopsOf(view: View, command: AimedCommand): Troops {
  if (command.type === "launch") return {};
  return command.troops ?? at(view.sectors, command.sector).armies[view.seat ?? 0] ?? {};
}

/** Lists the sectors that the command's army or nuke would enter. */
export function routeFor(view: View, level: Level, command: AimedCommand): number[] {
  const { type, sector: from, to } = command;
  return type === "launch"
    ? [to]
    : routeOf(view, level, { seat: view.seat ?? 0, from, to, troops: troopsOf(view, command) });
}

export function stopsBreeding(view: View, command: AimedCommand): boolean {
  const idle = at(view.sectors, command.sector).tower?.inside?.men ?? 0;
  return command.type === "deploy" && idle - total(command.troops) < KEPT_HOME;
}

function outcome(view: View, { figures }: Level, troops: Troops, to: number, say: Say): string[] {
  const seat = view.seat ?? 0;
  const target = at(view.sectors, to);
  const { tower, site } = target;
  const there = target.armies[seat] ?? {};
  if (!isContested(view, target, seat)) {
    const work = figures.buildings.tower.manSteps - (site?.work ?? 0);
    const time = formatDuration(work / Math.max(1, total(troops) + total(there)));
    return [tower ? say("aim.joins") : say("aim.settles", { time })];
  }
  const walls = tower && areFoes(view, seat, tower.owner) ? tower : null;
  const theirs = hostileArmies(view, target, seat).reduce(
    (sum, army) => sum + fieldStrength(figures, army),
    walls ? turretStrength(figures, walls) : 0,
  );
  const ours = fieldStrength(figures, troops) + fieldStrength(figures, there);
  const odds = say("aim.fights", { ours: compactNumber(ours), theirs: compactNumber(theirs) });
  if (!walls) return [odds];
  const damage = siegeDamage(
    figures,
    siegeStrength(figures, troops) + siegeStrength(figures, there),
    walls,
  );
  if (damage === 0) return [odds, say("aim.harmless")];
  const hp = buildingsOf(walls).reduce((sum, [, building]) => sum + building.hp, 0);
  const hasRoom = buildingsOf(walls).some(([, { turrets }]) => turrets.includes(null));
  return [
    odds,
    say("aim.siege", { time: formatDuration(hp / damage) }),
    ...(hasRoom ? [say("aim.unmanned")] : []),
  ];
}

export function forecast(view: View, level: Level, command: AimedCommand, say: Say): string {
  if (command.type === "launch") return say("aim.wipes");
  const { sector, to } = command;
  const sent = troopsOf(view, command);
  const troops = to === sector ? sent : survivors(view, view.seat ?? 0, sector, sent);
  const legs = routeFor(view, level, command).length;
  return [
    stopsBreeding(view, command) && say("aim.empties"),
    say("aim.men", { count: total(sent) }),
    total(troops) < total(sent) && `${say("army.retreat")}.`,
    legs > 1 && say("aim.takes", { time: formatDuration(legs * level.figures.steps.march) }),
    ...outcome(view, level, troops, to, say),
  ]
    .filter(Boolean)
    .join(" ");
}
