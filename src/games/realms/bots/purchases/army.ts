// This module rates each kind of soldier of the Peoples edition. It goes by the figures and by the enemies in
// sight, so a change of a price or a strength changes what the bots recruit.

import { distance } from "../../../../sdk/game/grid.ts";
import { clamp } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { FOG } from "../../rules/figures.ts";
import { buildingsOf } from "../../rules/holdings.ts";
import { SOLDIER_KINDS } from "../../rules/kinds.ts";
import { unitFigures } from "../../rules/tables/lookup.ts";
import type { UnitFigures } from "../../rules/tables/schema.ts";
import type { SoldierKind, Tech, UnitKind } from "../../rules/types.ts";
import { hostileCells, type Route, seaRoute } from "../routes.ts";
import type { Purchase, Situation } from "./situation.ts";

/** An infantryman who is already at the front is worth this many stars. */
const INFANTRY_VALUE = 9;
/** Any soldier is worth this much, for its score and for what it can capture. */
const PRESENCE = 2;
/** A soldier that needs this many rounds to reach the front is worth half as much. */
const PATIENCE = 7;
/** While villages and ruins are still to be found, an infantryman who goes looking for them is worth this much more. */
const EXPLORER_VALUE = 9;
/** An army of one kind is worth this much less, because a rival can answer it. */
const UNIFORMITY = 0.35;

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** By the square law of attrition, a soldier's share in a fight grows with the root of its damage times its endurance. */
function powerAgainst(own: UnitFigures, foes: UnitFigures[]): number {
  const blow = (from: UnitFigures, to: UnitFigures): number =>
    Math.max(1, from.attack - to.defence) / (from.charge && to.braces ? 2 : 1);
  const endurance = own.hp / mean(foes.map((foe) => blow(foe, own)));
  const firstStrike =
    1 + 0.25 * (own.range - 1) + 0.1 * (own.charge ?? 0) + (own.strikesAgain ? 0.15 : 0);
  return Math.sqrt(mean(foes.map((foe) => blow(own, foe))) * endurance) * firstStrike;
}

/** Rates a soldier as an explorer, by the strip of land that it reveals in a round. Infantry has a pace of 1. */
function paceOf({ move, sight = 0, naval }: UnitFigures): number {
  return naval ? 0 : Math.sqrt((move * (3 + 2 * sight)) / 3);
}

export class Army {
  readonly #situation: Situation;
  readonly #foes: UnitFigures[];
  readonly #hostile: number[];
  readonly #power = new Map<UnitKind, number>();
  readonly #values = new Map<string, number>();
  #seaRoute: Route | undefined;
  /** From 1 up, the soldiers are far too few for what is left to explore and to take. */
  readonly #explorersWanted: number;

  constructor(situation: Situation) {
    const { simulation, danger, soldiers } = situation;
    const { state, realm } = simulation;
    this.#situation = situation;
    this.#hostile = hostileCells(simulation);
    const coming = (realm.wave?.monsters ?? []).map((kind) => ({ kind, owner: null }));
    this.#foes = [
      { kind: "infantry", owner: null } as const,
      ...coming,
      ...danger.foes.map(({ unit }) => unit),
    ].map((unit) => unitFigures(state, unit));
    const unclaimed =
      Object.values(state.castles).filter(({ owner }) => owner === null).length +
      Object.keys(state.ruins).length;
    const exploring = soldiers.reduce((sum, [, unit]) => sum + paceOf(unitFigures(state, unit)), 0);
    this.#explorersWanted = Math.max(0, (7 * this.fogShare + unclaimed - exploring) / 4);
  }

  get fogShare(): number {
    const { terrain } = this.#situation.simulation.state;
    return (terrain.split(FOG).length - 1) / terrain.length;
  }

  /** Estimates what a new soldier on `cell` is worth. */
  value(kind: UnitKind, cell: number): number {
    const key = kind + cell;
    const value = this.#values.get(key) ?? this.#estimate(kind, cell);
    this.#values.set(key, value);
    return value;
  }

  #estimate(kind: UnitKind, cell: number): number {
    const { soldiers, left } = this.#situation;
    const figures = this.#figuresOf(kind);
    const rounds = this.#roundsToFront(figures, cell);
    const share = soldiers.filter(([, unit]) => unit.kind === kind).length / (soldiers.length + 2);
    const power = (this.#powerOf(kind) + this.#healing(figures, cell)) * (1 - UNIFORMITY * share);
    const fighting = rounds + 1 > left ? 0 : (INFANTRY_VALUE * power) / (1 + rounds / PATIENCE);
    const pace = paceOf(figures);
    const exploring = left > 3 ? EXPLORER_VALUE * pace * Math.min(1, this.#explorersWanted) : 0;
    return this.#situation.wealth * ((left === 0 ? 2 * PRESENCE : PRESENCE) + fighting) + exploring;
  }

  recruits(): Purchase[] {
    const { simulation, danger, income, castles, threat } = this.#situation;
    const { state, seat, realm } = simulation;
    const ports = buildingsOf(state, seat, "port");
    return [...castles, ...ports].flatMap(([cell]): Purchase[] => {
      const capital = state.castles[cell]?.capital;
      const threatened = capital ? threat > 0 : danger.around(cell, 3) > 0;
      const budget = realm.stars + (threatened ? 0 : income / 2);
      const kind = this.#best(cell, realm.techs, !state.castles[cell], budget);
      const urgency = threatened ? (capital ? 2 : 1.3) : 0.85;
      return kind
        ? [
            {
              command: { type: "recruit", at: cell, kind },
              value: urgency * this.value(kind, cell),
            },
          ]
        : [];
    });
  }

  /** Estimates how much better the recruits of the coming rounds would be with `techs` than with `without`. */
  gainFrom(techs: Tech[], without: Tech[]): number {
    const { simulation, castles, left } = this.#situation;
    const { state, seat } = simulation;
    const ports = buildingsOf(state, seat, "port").map(([cell]) => cell);
    const surplus = (known: Tech[], cell: number, naval: boolean): number => {
      const kind = this.#best(cell, known, naval);
      return kind ? this.#surplus(kind, cell) : 0;
    };
    // A warship takes the place of a soldier from the castle that supports it.
    const best = (known: Tech[], cell: number): number =>
      Math.max(
        surplus(known, cell, false),
        ...ports
          .filter((port) => distance(state.size, port, cell) <= 2)
          .map((port) => surplus(known, port, true)),
      );
    const recruitsPerCastle = 0.2 * Math.min(left - 1, 12);
    return castles.reduce(
      (sum, [cell]) => sum + (best(techs, cell) - best(without, cell)) * recruitsPerCastle,
      0,
    );
  }

  #best(
    cell: number,
    techs: Tech[],
    naval: boolean,
    budget = Number.POSITIVE_INFINITY,
  ): SoldierKind | undefined {
    const kinds = SOLDIER_KINDS.filter((kind) => {
      const { needs, stars, naval: isShip = false } = this.#figuresOf(kind);
      return (
        this.#situation.mix[kind] !== 0 &&
        isShip === naval &&
        (!needs || (techs.includes(needs) && stars <= budget))
      );
    });
    return leastBy(kinds, (kind) => -this.#surplus(kind, cell));
  }

  #surplus(kind: SoldierKind, cell: number): number {
    return this.value(kind, cell) - this.#figuresOf(kind).stars;
  }

  #figuresOf(kind: UnitKind): UnitFigures {
    const { state, seat } = this.#situation.simulation;
    return unitFigures(state, { kind, owner: seat });
  }

  /** Infantry has a power of 1. */
  #powerOf(kind: UnitKind): number {
    let power = this.#power.get(kind);
    if (power === undefined) {
      const figures = this.#figuresOf(kind);
      const { castles } = this.#situation.simulation.state;
      const hasWalls = this.#hostile.some((cell) => cell in castles);
      power =
        (powerAgainst(figures, this.#foes) /
          powerAgainst(this.#figuresOf("infantry"), this.#foes)) *
        (hasWalls ? 1 + 0.3 * ((figures.siege ?? 1) - 1) : 1);
      this.#power.set(kind, power);
    }
    return power;
  }

  /** A healer looks after about three soldiers, the wounded first, and each HP that it restores undoes part of a blow. */
  #healing({ heals = 0 }: UnitFigures, cell: number): number {
    if (heals === 0) return 0;
    const { state } = this.#situation.simulation;
    let patients = 0;
    for (const [own, unit] of this.#situation.soldiers) {
      if (distance(state.size, own, cell) > 4) continue;
      const figures = unitFigures(state, unit);
      patients += figures.heals ? -3 : unit.hp < figures.hp ? 1 : 0.3;
    }
    return (clamp(patients, 0, 3) * heals) / 12;
  }

  #roundsToFront({ move, range, charge = 0, naval }: UnitFigures, cell: number): number {
    const { state } = this.#situation.simulation;
    if (naval) {
      this.#seaRoute ??= seaRoute(state, this.#hostile, range);
      return this.#seaRoute(cell) / move;
    }
    const front = Math.min(
      state.size / 2,
      ...this.#hostile.map((other) => distance(state.size, cell, other)),
    );
    // Fights drift, so even a soldier that is recruited beside one has some way to go.
    return Math.max(0, front + 1 - range - charge) / move;
  }
}
