import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import { type Parts, solidsOf } from "../../../../sdk/board/solids/shapes.ts";

/** Returns the parts with some of their colours replaced. */
export function recoloured(parts: Parts, colours: Partial<Record<Colour, Colour>>): Parts {
  return solidsOf(parts).map((solid) => ({
    ...solid,
    colour: colours[solid.colour] ?? solid.colour,
  }));
}
