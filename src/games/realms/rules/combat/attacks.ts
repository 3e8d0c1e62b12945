import { at } from "../../../../sdk/game/json.ts";
import { loseCastle } from "../conquest.ts";
import { structureAt } from "../holdings.ts";
import type { Event, State } from "../types.ts";
import { attackOutcome, siegeDamage } from "./damage.ts";

/** Damages the unit on `cell`. If that kills a monster, the seat `by` receives its bounty. */
export function damageUnit(
  state: State,
  hit: { from: number; by: number | null; damage: number },
  cell: number,
  events: Event[],
): void {
  const { from, by, damage } = hit;
  const unit = at(state.units, cell);
  unit.hp = Math.max(0, unit.hp - damage);
  events.push({ type: "hit", from, at: cell, target: "unit", damage, hp: unit.hp });
  if (unit.hp > 0) return;
  delete state.units[cell];
  if (unit.owner !== null || by === null) return;
  const { stars } = state.figures.units[unit.kind];
  at(state.realms, by).stars += stars;
  events.push({ type: "bounty", at: cell, seat: by, stars });
}

/** Resolves an attack. The defender counterattacks even if the attack kills it. */
export function fight(state: State, from: number, target: number, events: Event[]): void {
  const attacker = at(state.units, from);
  const defender = at(state.units, target);
  const { dealt, taken } = attackOutcome(state, attacker, from, target);
  damageUnit(state, { from, by: attacker.owner, damage: dealt }, target, events);
  if (taken > 0)
    damageUnit(state, { from: target, by: defender.owner, damage: taken }, from, events);
}

/**
 * Soldiers leave a castle standing at 0 HP, so that it can be captured. In every other case the
 * target is destroyed at 0 HP.
 */
export function besiege(state: State, from: number, target: number, events: Event[]): void {
  const attacker = at(state.units, from);
  const structure = structureAt(state, target);
  if (!structure) return;
  const damage = siegeDamage(state.figures, attacker);
  structure.hp = Math.max(0, structure.hp - damage);
  events.push({ type: "hit", from, at: target, target: "building", damage, hp: structure.hp });
  const isCastle = "level" in structure;
  if (structure.hp > 0 || (isCastle && attacker.owner !== null)) return;
  events.push({ type: "razed", at: target });
  if (isCastle) loseCastle(state, target, null, events);
  else delete state.buildings[target];
}
