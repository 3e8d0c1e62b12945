import { at } from "../../../../sdk/game/json.ts";
import { loseCastle } from "../conquest.ts";
import { publicUnitOf, structureAt } from "../holdings.ts";
import { buildingFigures, figuresFor, required, unitFigures } from "../tables/lookup.ts";
import type { Event, State } from "../types.ts";
import { attackOutcome, siegeDamage } from "./damage.ts";

function payBounty(
  state: State,
  seat: number,
  cell: number,
  bounty: number,
  events: Event[],
): void {
  const stars = bounty * (figuresFor(state, seat).bountyFactor ?? 1);
  at(state.realms, seat).stars += stars;
  events.push({ type: "bounty", at: cell, seat, stars });
}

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
  if (unit.owner === null && by !== null)
    payBounty(state, by, cell, unitFigures(state, unit).stars, events);
}

function countKill(state: State, cell: number, events: Event[]): void {
  const unit = at(state.units, cell);
  const { veteran } = state.figures;
  if (!veteran || unit.owner === null || unit.veteran) return;
  unit.kills = (unit.kills ?? 0) + 1;
  if (unit.kills < veteran.kills) return;
  delete unit.kills;
  unit.veteran = true;
  unit.hp = unitFigures(state, unit).hp;
  events.push({ type: "promoted", at: cell, unit: publicUnitOf(unit) });
}

/** Resolves an attack. The defender counterattacks even if the attack kills it. */
export function fight(
  state: State,
  from: number,
  target: number,
  isCharge: boolean,
  events: Event[],
): void {
  const attacker = at(state.units, from);
  const defender = at(state.units, target);
  const { dealt, taken } = attackOutcome(state, attacker, from, target, isCharge);
  damageUnit(state, { from, by: attacker.owner, damage: dealt }, target, events);
  if (taken > 0)
    damageUnit(state, { from: target, by: defender.owner, damage: taken }, from, events);
  if (attacker.hp === 0 && defender.hp > 0) countKill(state, target, events);
  if (attacker.hp === 0 || defender.hp > 0) return;
  countKill(state, from, events);
  if (unitFigures(state, attacker).strikesAgain)
    Object.assign(attacker, { ready: true, followUp: true });
}

/**
 * Soldiers leave a castle standing at 0 HP, so that it can be captured. In every other case the
 * target is destroyed at 0 HP.
 */
export function besiege(state: State, from: number, target: number, events: Event[]): void {
  const attacker = at(state.units, from);
  const structure = structureAt(state, target);
  if (!structure) return;
  const damage = siegeDamage(state, attacker);
  structure.hp = Math.max(0, structure.hp - damage);
  events.push({ type: "hit", from, at: target, target: "building", damage, hp: structure.hp });
  const isCastle = "level" in structure;
  if (structure.hp > 0 || (isCastle && attacker.owner !== null)) return;
  events.push({ type: "razed", at: target });
  if (isCastle) {
    loseCastle(state, target, null, events);
    return;
  }
  delete state.buildings[target];
  if (structure.kind === "lair" && attacker.owner !== null)
    rewardForLair(state, attacker.owner, target, events);
}

/** The seat gets a bounty and weaker waves. A wave that was announced from this lair does not come. */
function rewardForLair(state: State, seat: number, cell: number, events: Event[]): void {
  const realm = at(state.realms, seat);
  payBounty(state, seat, cell, buildingFigures(state, { kind: "lair", owner: null }).stars, events);
  realm.halvedWaves = (realm.halvedWaves ?? 0) + required(state.figures.halvedWaves);
  for (const other of state.realms) if (other.wave?.lair === cell) other.wave = null;
}
