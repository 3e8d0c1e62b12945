// The arena's drawing knows only square worlds that wrap, so a puzzle's cells are numbered anew for it.
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Frame, World } from "../../puzzles/world.ts";
import { offsetOf } from "../../rules/moves.ts";
import { centreOf } from "../arena/layout.ts";
import type { Snapshot } from "../arena/scene.ts";

/** No move in a walled world comes near the edge of an arena of this size. */
const WALLED_SIZE = 64;

export class PuzzleGrid {
  /** This is the side of the arena in whose corner the world lies. */
  readonly size: number;
  readonly #world: World;

  constructor(world: World) {
    this.size = world.wraps ? world.width : WALLED_SIZE;
    this.#world = world;
  }

  centreOf(cell: number): Point {
    return centreOf(this.#world.width, cell);
  }

  /** Returns the cell that a beast on `cell` sees at an index, or null if that is outside the world. */
  cellSeen(cell: number, index: number): number | null {
    const { width, height, wraps } = this.#world;
    const offset = offsetOf(index);
    const [x, y] = [(cell % width) + offset.x, Math.floor(cell / width) + offset.y];
    if (wraps) return ((y + height) % height) * width + ((x + width) % width);
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : null;
  }

  snapshotOf({ food, beasts, eatenBy }: Frame): Snapshot {
    const { width } = this.#world;
    const inArena = (cell: number): number => Math.floor(cell / width) * this.size + (cell % width);
    return {
      food: new Set(food.map(inArena)),
      beasts: beasts.map((beast) => ({ ...beast, cell: inArena(beast.cell) })),
      eatenBy,
    };
  }
}

export function ownBeast({ beasts }: Frame): Frame["beasts"][number] | undefined {
  return beasts.find(({ seat }) => seat === 0);
}
