import { LETTERS, MARK } from "../rules/figures.ts";
import type { Arena } from "../rules/types.ts";
import type { Snapshot } from "./arena/scene.ts";

/** Turns the arena of a match's view into what the painter takes. */
export function snapshotOf({ world, energies, hiding, eatenBy }: Arena): Snapshot {
  const food = new Set([...world].flatMap((mark, cell) => (mark === MARK.food ? [cell] : [])));
  const beasts = energies.flatMap((energy, seat) => {
    const letter = LETTERS.charAt(seat);
    const cell = world.indexOf(letter);
    return cell < 0 ? [] : [{ seat, cell, energy, hiding: hiding.includes(letter) }];
  });
  return { food, beasts, eatenBy };
}
