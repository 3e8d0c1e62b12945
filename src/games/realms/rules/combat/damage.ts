// These functions compute damage. The board uses them too, to preview an attack.

import { distance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { COVER, FOREST, MOUNTAIN } from "../figures.ts";
import { figuresFor, required, type Tables, unitFigures } from "../tables/lookup.ts";
import type { GameMap, Unit } from "../types.ts";

/** Returns the defence that `cell` adds to a unit of that owner. */
export function coverAt(map: GameMap, owner: number | null, cell: number): number {
  const castle = map.castles[cell];
  if (owner !== null && castle?.owner === owner)
    return (
      COVER + (castle.improvements?.includes("walls") ? required(map.figures.walls).defence : 0)
    );
  if (map.terrain[cell] === FOREST) return required(figuresFor(map, owner).forest).defence;
  return map.terrain[cell] === MOUNTAIN ? COVER : 0;
}

export function defenceAt(map: GameMap, unit: Unit, cell: number): number {
  return unitFigures(map, unit).defence + coverAt(map, unit.owner, cell);
}

/**
 * Returns the damage that `attacker` deals from `from` to `target`, and takes in the counterattack. An attack is
 * a charge if the attacker moved as part of it.
 */
export function attackOutcome(
  map: GameMap,
  attacker: Unit,
  from: number,
  target: number,
  isCharge: boolean,
): { dealt: number; taken: number } {
  const defender = at(map.units, target);
  const { attack, range, braces, defenceless } = unitFigures(map, defender);
  const blow = Math.max(1, unitFigures(map, attacker).attack - defenceAt(map, defender, target));
  const answer = Math.max(1, Math.ceil(attack / 2) - defenceAt(map, attacker, from));
  const strikesBack = !defenceless && distance(map.size, from, target) <= range;
  return {
    dealt: isCharge && braces ? Math.ceil(blow / 2) : blow,
    taken: strikesBack ? answer : 0,
  };
}

export function siegeDamage(tables: Tables, unit: Unit): number {
  const { attack, siege = 1 } = unitFigures(tables, unit);
  return attack * siege;
}
