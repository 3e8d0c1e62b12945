import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { add } from "../counts.ts";
import { buildingsOf } from "../economy/towers.ts";
import type { Figures } from "../figures.ts";
import type { TickContext } from "../tick-context.ts";
import type { Event, Tower, World } from "../types.ts";

export function launch(
  figures: Figures,
  world: World,
  seat: number,
  from: number,
  to: number,
): Event {
  world.missiles[world.nextId++] = { seat, from, to, arrives: world.step + figures.steps.missile };
  return { type: "launched", seat, sector: from, to };
}

/** Spends an SDI laser from the stock, or else from a turret, whose crew goes home. */
function spendLaser(figures: Figures, tower: Tower): boolean {
  const { inside } = tower;
  const { crew } = figures.arms.laser;
  if (inside.items.laser) {
    add(inside.items, "laser", -1);
    return true;
  }
  for (const [, { turrets }] of buildingsOf(tower)) {
    for (const [index, turret] of turrets.entries()) {
      if (turret?.weapon !== "laser" || turret.men < crew) continue;
      turret.men -= crew;
      inside.men += crew;
      if (turret.men === 0) turrets[index] = null;
      return true;
    }
  }
  return false;
}

export function landMissiles({ state, level, events }: TickContext): void {
  for (const [id, { from, to, arrives }] of entries(state.missiles)) {
    if (arrives > state.step) continue;
    delete state.missiles[id];
    const { tower } = at(state.sectors, to);
    if (tower && spendLaser(level.figures, tower)) {
      events.push({ type: "intercepted", seat: tower.owner, sector: to });
      continue;
    }
    if (tower?.inside.items.deterrent && !at(state.sectors, from).closed) {
      events.push(launch(level.figures, state, tower.owner, to, from));
    }
    state.sectors[to] = { tower: null, armies: {}, site: null, closed: true };
    events.push({ type: "nuked", sector: to });
  }
}
