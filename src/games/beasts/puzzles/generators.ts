// Several puzzles generate their worlds with these. The worlds of one run differ so that no fixed path fits all.

import { times } from "../../../sdk/game/puzzle-parts.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { offsetOf } from "../rules/moves.ts";
import { Trail } from "./trail.ts";
import { DOWN, type Layout, PAINT, RIGHT, UP } from "./world.ts";

/** A winding route stays within this many cells to the right of its start, and above and below it. */
const REACH = { x: 8, y: 3 };

/** Returns `length` of these moves. From each cell of the route, they reach only the previous cell and the next. */
export function windingRoute(
  random: Random,
  moves: readonly number[],
  length: number,
  first: number,
): number[] {
  const offsets = moves.map(offsetOf);
  type Cell = { x: number; y: number };
  const touch = (a: Cell, b: Cell): boolean =>
    [{ x: 0, y: 0 }, ...offsets].some(({ x, y }) => a.x + x === b.x && a.y + y === b.y);
  const extend = (earlier: Cell[], from: Cell, choices: readonly number[]): number[] | null => {
    if (earlier.length === length) return [];
    for (const move of random.shuffled(choices)) {
      const to = { x: from.x + offsetOf(move).x, y: from.y + offsetOf(move).y };
      const isInside = to.x >= 0 && to.x <= REACH.x && Math.abs(to.y) <= REACH.y;
      if (!isInside || earlier.some((cell) => touch(cell, to))) continue;
      const rest = extend([...earlier, from], to, moves);
      if (rest) return [move, ...rest];
    }
    return null;
  };
  return extend([], { x: 0, y: 0 }, [first]) ?? [];
}

/** In an orchard, rows of apples lead up or down from the way to the right. Its route has 19 moves. */
export function orchards(random: Random): Layout[] {
  return random.shuffled([UP, DOWN, random.pick([UP, DOWN])]).map((first) => {
    const trail = new Trail();
    const ways = [first, ...random.shuffled([UP, DOWN, UP + DOWN - first])];
    for (const [index, length] of [2, ...random.shuffled([2, 3, 3])].entries())
      trail.walk([RIGHT, RIGHT]).walk(times(length, ways[index] ?? UP), PAINT.food);
    return trail.finish(RIGHT).layout(PAINT.empty);
  });
}
