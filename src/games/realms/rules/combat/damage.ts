// These functions compute damage. The board uses them too, to preview an attack.

import { distance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { COVER, MOUNTAIN } from "../figures.ts";
import type { Figures, GameMap, Unit } from "../types.ts";

export function defenceAt(map: GameMap, unit: Unit, cell: number): number {
  const atHome = unit.owner !== null && map.castles[cell]?.owner === unit.owner;
  return (
    map.figures.units[unit.kind].defence + (atHome || map.terrain[cell] === MOUNTAIN ? COVER : 0)
  );
}

/**
 * Returns the damage that `attacker` deals from `from` to `target`, and takes in the counterattack.
 */
export function attackOutcome(
  map: GameMap,
  attacker: Unit,
  from: number,
  target: number,
): { dealt: number; taken: number } {
  const defender = at(map.units, target);
  const { attack, range } = map.figures.units[defender.kind];
  const dealt = Math.max(
    1,
    map.figures.units[attacker.kind].attack - defenceAt(map, defender, target),
  );
  const taken = Math.max(1, Math.ceil(attack / 2) - defenceAt(map, attacker, from));
  return { dealt, taken: distance(map.size, from, target) <= range ? taken : 0 };
}

export function siegeDamage(figures: Figures, { kind }: Unit): number {
  return figures.units[kind].attack * (figures.units[kind].siege ?? 1);
}
