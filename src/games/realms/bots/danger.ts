// This module estimates where enemies can attack before the seat's next turn.

import { distance, entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { square } from "../../../sdk/game/math.ts";
import { defenceAt } from "../rules/combat/damage.ts";
import { soldiersOf } from "../rules/holdings.ts";
import { buildingFigures, unitFigures } from "../rules/tables/lookup.ts";
import { isFriend } from "../rules/teams.ts";
import type { State, Unit } from "../rules/types.ts";
import { strength, unitValue } from "./evaluation.ts";

interface Foe {
  cell: number;
  unit: Unit;
  radius: number;
  /** The enemy can choose among this many of the seat's soldiers. */
  choices: number;
}

/** Soldiers this near count as one force. */
const FORCE = { own: 4, enemy: 5 };

export class Danger {
  readonly foes: Foe[];
  readonly #state: State;
  readonly #seat: number;
  readonly #shooters: { cell: number; range: number; damage: number }[];

  constructor(state: State, seat: number) {
    this.#state = state;
    this.#seat = seat;
    const own = soldiersOf(state, seat);
    this.foes = entries(state.units)
      .filter(([, { owner }]) => !isFriend(state, seat, owner))
      .map(([cell, unit]) => {
        const { range, charge = 0 } = unitFigures(state, unit);
        const radius = range + charge;
        const choices = own.filter(([mine]) => distance(state.size, mine, cell) <= radius).length;
        return { cell, unit, radius, choices };
      });
    this.#shooters = entries(state.buildings).flatMap(([cell, building]) => {
      const { shoots } = buildingFigures(state, building);
      return shoots && !isFriend(state, seat, building.owner) ? { cell, ...shoots } : [];
    });
  }

  /** Estimates the value that `unit` will lose on `cell`. */
  loss(unit: Unit, cell: number): number {
    const { size } = this.#state;
    const defence = defenceAt(this.#state, unit, cell);
    let damage = 0;
    for (const foe of this.foes) {
      if (distance(size, foe.cell, cell) > foe.radius) continue;
      damage +=
        Math.max(1, unitFigures(this.#state, foe.unit).attack - defence) / (1 + foe.choices / 4);
    }
    for (const shooter of this.#shooters) {
      if (distance(size, shooter.cell, cell) <= shooter.range) damage += shooter.damage / 2;
    }
    return damage === 0
      ? 0
      : unitValue(this.#state, unit) - unitValue(this.#state, unit, unit.hp - damage);
  }

  /** Adds up the strength of the enemies within `radius` of `cell`. */
  around(cell: number, radius: number): number {
    let sum = 0;
    for (const foe of this.foes) {
      if (distance(this.#state.size, foe.cell, cell) <= radius)
        sum += strength(this.#state, foe.unit);
    }
    return sum;
  }

  /**
   * Returns the weight that the soldier on `cell` gives to a loss. It is low where its side
   * outnumbers the enemy.
   */
  caution(cell: number): number {
    const enemy = this.around(cell, FORCE.enemy);
    if (enemy === 0) return 0.5;
    const { size, units } = this.#state;
    let own = 0;
    for (const key in units) {
      const unit = at(units, Number(key));
      if (
        isFriend(this.#state, this.#seat, unit.owner) &&
        distance(size, Number(key), cell) <= FORCE.own
      )
        own += strength(this.#state, unit);
    }
    return Math.min(1.5, square(enemy / own) * 0.6);
  }
}
