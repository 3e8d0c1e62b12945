// Says which cell a tap on the map means.
import { SEA_LEVEL } from "../../../sdk/board/isometric/ground.ts";
import type { IsoGrid } from "../../../sdk/board/isometric/iso-grid.ts";
import type { Point } from "../../../sdk/board/viewport/camera.ts";
import { cellAt } from "../../../sdk/game/grid.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { OCEAN } from "../rules/figures.ts";
import type { View } from "../rules/types.ts";
import type { Order } from "./choices.ts";
import { surfaceOf } from "./surface.ts";

/** A tap this near to a move's counter means that move, whatever stands in front of it. */
const COUNTER_REACH = 24;
/** The middle of a unit is this far above its cell. */
const BODY_HEIGHT = 32;

/** These are the cells of the units and of the scenery that are drawn at a point, the nearest first. */
export interface Hits {
  units: number[];
  scenery: number[];
  /** This is the cell of the castle whose name plate covers the point. */
  plate?: number;
}

function cellUnder(grid: IsoGrid, view: View, point: Point): number | null {
  const [high = null, low = null] = [0, SEA_LEVEL].map((height) => {
    const { x, y } = grid.tileUnder(point, height);
    return cellAt(view.size, x, y);
  });
  return high !== null && view.terrain[high] !== OCEAN ? high : low;
}

/**
 * Whatever is drawn on top wins: a name plate, then a move's counter, then a unit, then a target or another marked cell, then a
 * castle or a mountain, and last the ground.
 */
export function cellMeant(
  grid: IsoGrid,
  view: View,
  orders: Order[],
  point: Point,
  { units, scenery, plate }: Hits,
): number | null {
  // A plate would otherwise hide a resource or a building from taps for good.
  if (plate !== undefined)
    return scenery.find((cell) => cell in view.resources || cell in view.buildings) ?? plate;

  const offsetFrom = (cell: number): Point => {
    const { x, y } = surfaceOf(grid, view, cell);
    return { x: point.x - x, y: point.y - y };
  };
  const counter = orders.find(
    ({ type, to }) =>
      type === "move" && Math.hypot(offsetFrom(to).x, offsetFrom(to).y * 1.4) < COUNTER_REACH,
  );
  if (counter) return counter.to;

  const isTarget = (cell: number | undefined): boolean =>
    orders.some(({ type, to }) => to === cell && type !== "move");
  // The selected soldier covers much of the cell behind it, and must not hide a target there.
  const target =
    units.length > 0 && units[0] === orders[0]?.from
      ? [...units, ...scenery].find(isTarget)
      : units[0];
  if (target !== undefined && isTarget(target)) return target;

  const ground = cellUnder(grid, view, point);
  // In a crowd, one unit's head is in front of another's feet. The one whose body is nearer is meant.
  const crowd =
    units.length > 0 && ground !== null && ground in view.units ? [...units, ground] : units;
  const unit = leastBy(crowd, (cell) =>
    Math.hypot(offsetFrom(cell).x, offsetFrom(cell).y + BODY_HEIGHT),
  );
  return (
    unit ??
    scenery.find(isTarget) ??
    orders.find(({ to }) => to === ground)?.to ??
    scenery[0] ??
    ground
  );
}
