// Searches the turn's strikes. A line is an assault: soldier after soldier on one cell until it falls.

import { distance, entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { UNITS } from "../rules/figures.ts";
import { soldiersOf, structureAt } from "../rules/holdings.ts";
import type { Command, State } from "../rules/types.ts";
import { Danger } from "./danger.ts";
import { worth } from "./evaluation.ts";
import type { Sandbox } from "./simulation.ts";

interface Assault {
  target: number;
  commands: Command[];
  /** Per soldier used. */
  gain: number;
}

/** After one pass over the targets, blows that were blocked or not worth it may be. */
const PASSES = 3;

/** Plays the assaults that gain most, the best first. `wariness` weighs where a charge ends. */
export function battle(box: Sandbox, wariness: number): void {
  for (let pass = 0; pass < PASSES; pass++) {
    const before = box.commands.length;
    const danger = new Danger(box.state, box.seat);
    const search = (target: number): Assault | null => bestAssault(box, target, danger, wariness);
    const assaults = targetsOf(box)
      .flatMap((target) => search(target) ?? [])
      .sort((a, b) => b.gain - a.gain);
    for (const [index, first] of assaults.entries()) {
      const assault = index === 0 ? first : search(first.target);
      for (const command of assault?.commands ?? []) box.play(command);
    }
    if (box.commands.length === before) return;
  }
}

function targetsOf({ state, seat, effort }: Sandbox): number[] {
  const foreign = [state.units, state.castles, state.buildings].flatMap((things) =>
    entries<{ owner: number | null }>(things).flatMap(([cell, { owner }]) =>
      owner === seat ? [] : cell,
    ),
  );
  return effort.random.shuffled([...new Set(foreign)]);
}

/** Those who get no answer first, then those who need not move, then the healthiest. */
function strikersOf({ state, seat }: Sandbox, target: number): number[] {
  const strikers: { cell: number; rank: number }[] = [];
  for (const key in state.units) {
    const cell = Number(key);
    const { kind, owner, ready, hp } = at(state.units, cell);
    if (owner !== seat || !ready) continue;
    const { range, charge = 0 } = UNITS[kind];
    const far = distance(state.size, cell, target);
    if (far <= range + charge) strikers.push({ cell, rank: -100 * range + 20 * far - hp });
  }
  return strikers.sort((a, b) => a.rank - b.rank).map(({ cell }) => cell);
}

/** The best of the lines against `target`, each cut off where it has gained most. */
function bestAssault(
  box: Sandbox,
  target: number,
  danger: Danger,
  wariness: number,
): Assault | null {
  const strikers = strikersOf(box, target);
  if (strikers.length === 0 || box.effort.steps <= 0) return null;
  const start = worth(box.state, box.seat);
  let best: Assault | null = null;
  for (const { order, walls } of linesAgainst(box.state, target, strikers)) {
    const line = box.fork("forFighting");
    let most = 0;
    for (const from of order) {
      const command = strike(line.state, box.seat, from, target, walls);
      const unit = line.state.units[from];
      if (!command || !unit) break;
      if (!line.play(command)) continue;
      const total = worth(line.state, box.seat) - start - wariness * exposure(box, line, danger);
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
  strikers: number[],
): { order: number[]; walls: boolean }[] {
  const castle = state.castles[target];
  const lines = [{ order: strikers, walls: false }];
  if (!castle || castle.owner === null) return lines;
  // Only a soldier next to the castle can capture it, so one of those goes last.
  const taker = strikers.filter((cell) => distance(state.size, cell, target) === 1).at(-1);
  const order =
    taker === undefined ? strikers : [...strikers.filter((cell) => cell !== taker), taker];
  return [{ order, walls: true }, ...(state.units[target] ? lines : [])];
}

function strike(
  state: State,
  seat: number,
  from: number,
  to: number,
  walls: boolean,
): Command | null {
  const structure = structureAt(state, to);
  const standing =
    structure && structure.owner !== null && structure.owner !== seat && structure.hp > 0;
  const unit = state.units[to];
  if (unit && unit.owner !== seat && !(walls && standing)) return { type: "attack", from, to };
  if (standing) return { type: "besiege", from, to };
  return structure && structure.owner !== seat ? { type: "capture", from, to } : null;
}

/** What the soldiers that moved in `line` stand to lose where they are now. */
function exposure(box: Sandbox, line: Sandbox, danger: Danger): number {
  let sum = 0;
  for (const [cell, unit] of soldiersOf(line.state, box.seat)) {
    if (box.state.units[cell]?.owner !== box.seat) sum += danger.loss(unit, cell);
  }
  return sum;
}
