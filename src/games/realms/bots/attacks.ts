// This module searches for the turn's attacks. An assault is a sequence in which one soldier after
// another attacks the same cell until it falls.

import { distance, entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { soldiersOf, structureAt } from "../rules/holdings.ts";
import { unitFigures } from "../rules/tables/lookup.ts";
import { isFriend } from "../rules/teams.ts";
import type { Command, State } from "../rules/types.ts";
import { Danger } from "./danger.ts";
import { evaluate } from "./evaluation.ts";
import type { Simulation } from "./simulation.ts";

interface Assault {
  target: number;
  commands: Command[];
  /** The gain is the rise in the evaluation, divided by the number of soldiers used. */
  gain: number;
}

/**
 * The targets are searched several times, because one assault can make another possible or
 * worthwhile.
 */
const PASSES = 3;

/**
 * Plays the assaults that gain most, the best first. `riskWeight` multiplies the risk at the end of
 * a charge.
 */
export function playAttacks(simulation: Simulation, riskWeight: number): void {
  for (let pass = 0; pass < PASSES; pass++) {
    const before = simulation.commands.length;
    const danger = new Danger(simulation.state, simulation.seat);
    const search = (target: number): Assault | null =>
      bestAssault(simulation, target, danger, riskWeight);
    const assaults = targetsOf(simulation)
      .flatMap((target) => search(target) ?? [])
      .sort((a, b) => b.gain - a.gain);
    for (const [index, first] of assaults.entries()) {
      const assault = index === 0 ? first : search(first.target);
      for (const command of assault?.commands ?? []) simulation.play(command);
    }
    if (simulation.commands.length === before) return;
  }
}

function targetsOf({ state, seat, budget }: Simulation): number[] {
  const foreign = [state.units, state.castles, state.buildings].flatMap((byCell) =>
    entries<{ owner: number | null }>(byCell).flatMap(([cell, { owner }]) =>
      isFriend(state, seat, owner) ? [] : cell,
    ),
  );
  return budget.random.shuffled([...new Set(foreign)]);
}

/**
 * Lists the soldiers in range. Ranged ones come first, because they take no counterattack, then the
 * nearest, then the healthiest.
 */
function attackersOf({ state, seat }: Simulation, target: number): number[] {
  const attackers: { cell: number; rank: number }[] = [];
  for (const key in state.units) {
    const cell = Number(key);
    const unit = at(state.units, cell);
    const { owner, ready, hp } = unit;
    if (owner !== seat || !ready) continue;
    const { range, charge = 0 } = unitFigures(state, unit);
    const far = distance(state.size, cell, target);
    if (far <= range + charge) attackers.push({ cell, rank: -100 * range + 20 * far - hp });
  }
  return attackers.sort((a, b) => a.rank - b.rank).map(({ cell }) => cell);
}

/**
 * Tries each sequence against `target`, cuts it off where it has gained most, and returns the best.
 */
function bestAssault(
  simulation: Simulation,
  target: number,
  danger: Danger,
  riskWeight: number,
): Assault | null {
  const attackers = attackersOf(simulation, target);
  if (attackers.length === 0 || simulation.budget.steps <= 0) return null;
  const start = evaluate(simulation.state, simulation.seat);
  let best: Assault | null = null;
  for (const { order, walls } of linesAgainst(simulation.state, target, attackers)) {
    const line = simulation.fork("forFighting");
    let most = 0;
    for (const from of order) {
      const command = attackCommand(line.state, simulation.seat, from, target, walls);
      const unit = line.state.units[from];
      if (!command || !unit) break;
      if (!line.play(command)) continue;
      const total =
        evaluate(line.state, simulation.seat) -
        start -
        riskWeight * exposure(simulation, line, danger);
      const gain = total / line.commands.length;
      if (total > most && (!best || gain > best.gain * 0.8))
        best = { target, commands: [...line.commands], gain };
      most = Math.max(most, total);
    }
  }
  return best;
}

function linesAgainst(
  state: State,
  target: number,
  attackers: number[],
): { order: number[]; walls: boolean }[] {
  const castle = state.castles[target];
  const lines = [{ order: attackers, walls: false }];
  if (!castle || castle.owner === null) return lines;
  // Only a soldier next to the castle can capture it, so one of those goes last.
  const taker = attackers.filter((cell) => distance(state.size, cell, target) === 1).at(-1);
  const order =
    taker === undefined ? attackers : [...attackers.filter((cell) => cell !== taker), taker];
  return [{ order, walls: true }, ...(state.units[target] ? lines : [])];
}

function attackCommand(
  state: State,
  seat: number,
  from: number,
  to: number,
  walls: boolean,
): Command | null {
  const structure = structureAt(state, to);
  const standing =
    structure &&
    (structure.owner !== null || !("level" in structure)) &&
    !isFriend(state, seat, structure.owner) &&
    structure.hp > 0;
  const unit = state.units[to];
  if (unit && !isFriend(state, seat, unit.owner) && !(walls && standing))
    return { type: "attack", from, to };
  if (standing) return { type: "besiege", from, to };
  return structure && !isFriend(state, seat, structure.owner)
    ? { type: "capture", from, to }
    : null;
}

/** Estimates the value that the soldiers which moved in `line` will lose on their new cells. */
function exposure(simulation: Simulation, line: Simulation, danger: Danger): number {
  let sum = 0;
  for (const [cell, unit] of soldiersOf(line.state, simulation.seat)) {
    if (simulation.state.units[cell]?.owner !== simulation.seat) sum += danger.loss(unit, cell);
  }
  return sum;
}
