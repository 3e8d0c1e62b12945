import type { Colour } from "./palette.ts";
import { type Parts, solidsOf } from "./shapes.ts";

/** Returns the parts with some of their colours replaced. */
export function recoloured(parts: Parts, colours: Partial<Record<Colour, Colour>>): Parts {
  return solidsOf(parts).map((solid) => ({
    ...solid,
    colour: colours[solid.colour] ?? solid.colour,
  }));
}
