// A ledge is a place where a new worm can stand.
import { edgesUpTo } from "../../../../sdk/game/side-view/edges.ts";
import { FOOD, GRIP, WORM } from "../figures.ts";
import type { Level, Point } from "../types.ts";
import { dropped, isInside, isPassable } from "./collision.ts";

/** Ledges are more than a worm's width apart, so that no two worms start overlapping. */
const APART = 0.7;
const MOST_COLUMNS = 150;
const HEADROOM = 0.6;

/**
 * Lists, from left to right, the points from which any new worm or food drops a little way onto
 * ground.
 */
export function ledgesOf(level: Level): Point[] {
  const { width, height, cellSize, edges } = level;
  const ledges: Point[] = [];
  for (let x = APART; x < width; x += Math.max(APART, width / MOST_COLUMNS)) {
    let wasSolid = true;
    for (const [index, row] of edges.entries()) {
      const solid = edgesUpTo(row, x / cellSize) % 2 === 1;
      const ground = height - index * cellSize;
      const start = { x, y: ground + HEADROOM };
      if (solid && !wasSolid && isLedge(level, start)) ledges.push(start);
      wasSolid = solid;
    }
  }
  return ledges;
}

function isLedge(level: Level, start: Point): boolean {
  const radius = WORM.largestAtStart;
  if (!isPassable(level, { ...start, radius: GRIP * radius })) return false;
  return [radius, FOOD.radius].every((size) =>
    isInside(level, dropped(level, { ...start, radius: size })),
  );
}
