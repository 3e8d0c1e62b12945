import { MATERIALS, type Material } from "./physics/bodies.ts";
import type { Item, World, Worm } from "./types.ts";

/** A piece is a worm or an item. */
export type Piece = Worm | Item;

export function isWorm(piece: Piece): piece is Worm {
  return "hp" in piece;
}

export function piecesOf({ world }: { world: World }): Piece[] {
  return [...Object.values(world.worms), ...Object.values(world.items)];
}

export function materialOf(piece: Piece): Material {
  return MATERIALS[isWorm(piece) ? "worm" : piece.kind];
}
