// This module lists a sample of the accepted commands. It uses the seat's first unit of each kind.
import { entries } from "../../../../sdk/game/grid.ts";
import { isBuilding } from "../economy/tree.ts";
import { nearestDeposit } from "../map/deposits.ts";
import { siteNear, takenCells } from "../map/sites.ts";
import type { Command, Level, View } from "../types.ts";
import { hostile, kindOf, ownedBy } from "../units.ts";
import { refusal } from "./refusals.ts";

export function legal(view: View, level: Level): Command[] {
  const { me, deposits } = view;
  if (!me) return [];
  const taken = takenCells(level, ownedBy(view.units, me.seat), view.landmarks);
  const all = entries(view.units);
  const foe = all.find(([, { owner }]) => hostile(level, me.seat, owner));
  const middle = Math.floor(level.size / 2) * (level.size + 1);
  const sampled = new Set<string>();
  const commands: Command[] = [];

  for (const [id, unit] of all) {
    const sampleKey = `${unit.kind} ${unit.orders?.[0]?.type}`;
    if (unit.owner !== me.seat || sampled.has(sampleKey)) continue;
    sampled.add(sampleKey);
    const { makes, harvests } = kindOf(level, unit);
    const units = [id];
    const site = siteNear(level, deposits, taken, unit.at, level.figures.collectorReach);
    for (const resource of harvests) {
      const at = nearestDeposit(level, deposits, resource, unit.at);
      if (at !== undefined) commands.push({ type: "harvest", units, at });
    }
    for (const { kind } of makes) {
      const placed = site === undefined || !isBuilding(kindOf(level, { kind })) ? {} : { at: site };
      commands.push({ type: "produce", unit: id, kind, ...placed });
    }
    for (const to of [middle, ...level.homes])
      commands.push({ type: "move", units, to }, { type: "attack", units, at: to });
    if (foe) commands.push({ type: "attack", units, at: foe[1].at, target: foe[0] });
    commands.push({ type: "rally", unit: id, at: middle });
    commands.push({ type: "stop", units }, { type: "cancel", unit: id, index: 0 });
  }
  return commands.filter((command) => refusal(level, { ...view, me }, command) === null);
}
