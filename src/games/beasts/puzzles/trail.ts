// Draws a world along a route, so that a generated world can always be solved.
import { FIGURES, FOOD_ENERGY } from "../rules/figures.ts";
import { offsetOf } from "../rules/moves.ts";
import { type Layout, layoutOf, PAINT, type Rival } from "./world.ts";

/** By default the beast has this much energy left at the route's hungriest point. */
const SPARE_ENERGY = 10;

export class Trail {
  readonly #marks = new Map<string, string>([["0,0", PAINT.start]]);
  #x = 0;
  #y = 0;
  /** The route has cost this much so far, less what it has found to eat. */
  #spent = 0;
  #mostSpent = 0;

  /** Makes these moves, and puts `mark` on each new cell. */
  walk(moves: readonly number[], mark: string = PAINT.empty): this {
    for (const move of moves) {
      this.#spent += FIGURES.moveCosts[move] ?? 0;
      if (this.#put(move, mark) && mark === PAINT.food) this.#spent -= FOOD_ENERGY;
      this.#mostSpent = Math.max(this.#mostSpent, this.#spent);
      this.#x += offsetOf(move).x;
      this.#y += offsetOf(move).y;
    }
    return this;
  }

  /** Makes the last move of the route, onto the flag. */
  finish(move: number): this {
    return this.walk([move], PAINT.flag);
  }

  /** Draws a side path from here, which is not part of the route. It has a mark for each move. */
  branch(moves: readonly number[], marks: string): this {
    const before = [this.#x, this.#y, this.#spent, this.#mostSpent] as const;
    for (const [index, move] of moves.entries()) this.walk([move], marks.charAt(index));
    [this.#x, this.#y, this.#spent, this.#mostSpent] = before;
    return this;
  }

  /** Every cell that has no mark gets `ground`. */
  layout(
    ground: string,
    energy = this.#mostSpent + SPARE_ENERGY,
    rivals: Record<string, Rival> = {},
  ): Layout {
    const places = [...this.#marks.keys()].map((key) => key.split(",").map(Number));
    const [xs = [], ys = []] = [0, 1].map((axis) => {
      const values = places.map((place) => place[axis] ?? 0);
      const least = Math.min(...values);
      return Array.from({ length: Math.max(...values) - least + 1 }, (_, index) => least + index);
    });
    const rows = ys.map((y) => xs.map((x) => this.#marks.get(`${x},${y}`) ?? ground).join(""));
    return layoutOf(rows, energy, { rivals });
  }

  #put(move: number, mark: string): boolean {
    const key = `${this.#x + offsetOf(move).x},${this.#y + offsetOf(move).y}`;
    const isNew = !this.#marks.has(key);
    if (isNew) this.#marks.set(key, mark);
    return isNew;
  }
}
