// How much a blast or a fall hurts.
import { clamp, square } from "../../../sdk/game/math.ts";
import { type Charge, type Figures, WORM_RADIUS } from "./figures.ts";

export function fallDamage({ gravity, fall }: Figures, speed: number): number {
  const height = square(speed) / (2 * gravity);
  return clamp(Math.round((height - fall.safe) / fall.cellsPerHp), 0, fall.mostDamage);
}

export function craterRadius({ crater }: Charge): number {
  return Math.round(crater * WORM_RADIUS);
}

/** Returns the damage at a distance from a blast. */
export function damageAt(charge: Charge, distance: number): number {
  return Math.round(charge.damage * Math.max(0, 1 - distance / (2 * craterRadius(charge))));
}
