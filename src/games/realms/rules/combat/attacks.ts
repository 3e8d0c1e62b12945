import { at } from "../../../../sdk/game/json.ts";
import { loseCastle } from "../conquest.ts";
import { UNITS } from "../figures.ts";
import { structureAt } from "../holdings.ts";
import type { Event, State } from "../types.ts";
import { exchange, siegeBlow } from "./damage.ts";

/** Hurts the unit on `cell`. A monster's bounty goes to the seat `by`. */
export function wound(
  state: State,
  strike: { from: number; by: number | null; damage: number },
  cell: number,
  events: Event[],
): void {
  const { from, by, damage } = strike;
  const unit = at(state.units, cell);
  unit.hp = Math.max(0, unit.hp - damage);
  events.push({ type: "hit", from, at: cell, target: "unit", damage, hp: unit.hp });
  if (unit.hp > 0) return;
  delete state.units[cell];
  if (unit.owner !== null || by === null) return;
  const { stars } = UNITS[unit.kind];
  at(state.realms, by).stars += stars;
  events.push({ type: "bounty", at: cell, seat: by, stars });
}

/** A blow and its answer, which even the dying give. */
export function fight(state: State, from: number, target: number, events: Event[]): void {
  const attacker = at(state.units, from);
  const defender = at(state.units, target);
  const { blow, answer } = exchange(state, attacker, from, target);
  wound(state, { from, by: attacker.owner, damage: blow }, target, events);
  if (answer > 0) wound(state, { from: target, by: defender.owner, damage: answer }, from, events);
}

/** Soldiers leave a castle standing at 0 HP, to be captured. Anything else falls at 0. */
export function besiege(state: State, from: number, target: number, events: Event[]): void {
  const attacker = at(state.units, from);
  const structure = structureAt(state, target);
  if (!structure) return;
  const damage = siegeBlow(attacker);
  structure.hp = Math.max(0, structure.hp - damage);
  events.push({ type: "hit", from, at: target, target: "building", damage, hp: structure.hp });
  const isCastle = "level" in structure;
  if (structure.hp > 0 || (isCastle && attacker.owner !== null)) return;
  events.push({ type: "razed", at: target });
  if (isCastle) loseCastle(state, target, null, events);
  else delete state.buildings[target];
}
