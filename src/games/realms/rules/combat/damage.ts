// How hard things hit. The board previews an attack with the same functions.

import { distance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { COVER, MOUNTAIN, UNITS } from "../figures.ts";
import type { GameMap, Unit } from "../types.ts";

export function defenceAt(field: GameMap, unit: Unit, cell: number): number {
  const atHome = unit.owner !== null && field.castles[cell]?.owner === unit.owner;
  return UNITS[unit.kind].defence + (atHome || field.terrain[cell] === MOUNTAIN ? COVER : 0);
}

/** What the defender on `target` takes, and gives back, when `attacker` strikes from `from`. */
export function exchange(
  field: GameMap,
  attacker: Unit,
  from: number,
  target: number,
): { blow: number; answer: number } {
  const defender = at(field.units, target);
  const { attack, range } = UNITS[defender.kind];
  const blow = Math.max(1, UNITS[attacker.kind].attack - defenceAt(field, defender, target));
  const answer = Math.max(1, Math.ceil(attack / 2) - defenceAt(field, attacker, from));
  return { blow, answer: distance(field.size, from, target) <= range ? answer : 0 };
}

export function siegeBlow({ kind }: Unit): number {
  return UNITS[kind].attack * (UNITS[kind].siege ?? 1);
}
