// Makes a puzzle of a teacher's painting. The beast must eat all food and weaker beasts, and end on the flag if there is one.
import FlatQueue from "flatqueue";
import { at } from "../../../sdk/game/json.ts";
import { type Bonus, type Painting, type Sentence, sentence } from "../../../sdk/game/puzzles.ts";
import { COOL_DOWN, FIGURES, FOOD_ENERGY } from "../rules/figures.ts";
import { isSprint, offsetOf, reachable } from "../rules/moves.ts";
import { type BeastPuzzle, puzzleOf } from "./puzzle.ts";
import { type Layout, layoutOf, PAINT, STRAIGHT, WEAKER } from "./world.ts";

/** The search for the best route takes twice as long with each further meal. */
export const MOST_MEALS = 8;
const WORDS = ["go", "isempty", "isfood", "isweaker", "isstronger", "energy", "cansprint"];

function mealsOf({ food, rivals }: Layout): { cell: number; gain: number }[] {
  return [
    ...food.map((cell) => ({ cell, gain: FOOD_ENERGY })),
    ...rivals.filter(({ isPrey }) => isPrey).map(({ cell }) => ({ cell, gain: WEAKER.energy })),
  ];
}

/** Lists for each cell where these moves lead from it. */
function exitsOf({ width, height, walls, rivals }: Layout, moves: readonly number[]) {
  const closed = new Set([
    ...walls,
    ...rivals.filter(({ isPrey }) => !isPrey).map(({ cell }) => cell),
  ]);
  return Array.from({ length: width * height }, (_, cell) =>
    moves.flatMap((index) => {
      const offset = offsetOf(index);
      const [x, y] = [(cell % width) + offset.x, Math.floor(cell / width) + offset.y];
      const to = y * width + x;
      const isOpen = x >= 0 && x < width && y >= 0 && y < height && !closed.has(to);
      return isOpen ? { to, cost: FIGURES.moveCosts[index] ?? 0, sprints: isSprint(index) } : [];
    }),
  );
}

/**
 * Returns the most energy with which the goal can be reached by these moves, or 0. This is Dijkstra's
 * search over the beast's cell, the meals that it has eaten, and its wait for the next sprint.
 */
function bestEnergy(layout: Layout, moves: readonly number[]): number {
  const [meals, exits] = [mealsOf(layout), exitsOf(layout, moves)];
  const bits = exits.map((_, cell) =>
    meals.reduce((bit, meal, index) => (meal.cell === cell ? 1 << index : bit), 0),
  );
  const supplies = Array.from({ length: 1 << meals.length }, (_, eaten) =>
    meals.reduce((sum, { gain }, index) => sum + ((eaten >> index) & 1) * gain, layout.energy),
  );
  const [cells, waits] = [exits.length, COOL_DOWN + 1];
  const spent = new Uint16Array(supplies.length * waits * cells).fill(0xffff);
  const queue = new FlatQueue<number>();
  spent[layout.start] = 0;
  queue.push(layout.start, 0);
  for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
    const [cell, wait] = [node % cells, Math.floor(node / cells) % waits];
    const eaten = Math.floor(node / cells / waits);
    const before = spent[node] ?? 0;
    if (eaten === supplies.length - 1 && cell === (layout.flag ?? cell))
      return at(supplies, eaten) - before;
    for (const { to, cost, sprints } of at(exits, cell)) {
      const after = eaten | (bits[to] ?? 0);
      const next = (after * waits + (sprints ? COOL_DOWN : Math.max(0, wait - 1))) * cells + to;
      if (
        (sprints && wait > 0) ||
        before + cost >= Math.min(supplies[after] ?? 0, spent[next] ?? 0)
      )
        continue;
      spent[next] = before + cost;
      queue.push(next, before + cost);
    }
  }
  return 0;
}

export function paintingFault({ rows, energy }: Painting): Sentence | null {
  const marks = [...rows.join("")];
  const known: string[] = Object.values(PAINT);
  const countOf = (wanted: string): number => marks.filter((mark) => mark === wanted).length;
  if (rows.some((row) => row.length !== rows[0]?.length)) return sentence("painting.ragged");
  const mark = marks.find((one) => !known.includes(one));
  if (mark) return sentence("painting.mark", { mark, marks: known.join(" ") });
  if (countOf(PAINT.start) !== 1) return sentence("painting.start");
  if (countOf(PAINT.flag) > 1) return sentence("painting.flags");
  const layout = layoutOf(rows, energy);
  const meals = mealsOf(layout).length;
  if (meals === 0 && layout.flag === null) return sentence("painting.no_goal");
  if (meals > MOST_MEALS) return sentence("painting.meals", { count: MOST_MEALS });
  if (bestEnergy(layout, reachable(0)) > 0) return null;
  const isReachable = bestEnergy({ ...layout, energy: 9999 }, reachable(0)) > 0;
  return sentence(isReachable ? "painting.energy" : "painting.walled_in");
}

/** The second star asks for the best route of straight steps, and the third for the best of all. */
export function paintedPuzzle({ rows, energy, title, brief }: Painting, id: string): BeastPuzzle {
  const layouts = layoutOf(rows, energy);
  const bests = [STRAIGHT, reachable(0)].map((moves) => bestEnergy(layouts, moves));
  const bonuses = [...new Set(bests)].flatMap((atLeast): Bonus[] =>
    atLeast > 0 ? [{ measure: "energy", atLeast }] : [],
  );
  const goal = {
    ...(mealsOf(layouts).length > 0 && { food: true as const }),
    ...(layouts.flag !== null && { flag: true as const }),
  };
  return {
    ...puzzleOf("variables", { id, goal, layouts, bonuses, words: WORDS }),
    text: { title, brief },
  };
}
