// The ground is the level's terrain with all changes applied.
import { square } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { continues } from "../../../../sdk/game/side-view/changes.ts";
import { edgesUpTo } from "../../../../sdk/game/side-view/edges.ts";
import { WORLD } from "../figures.ts";
import { pointsAlong } from "../physics/geometry.ts";
import type { Change, Level, Point, Scene } from "../types.ts";

const NO_EDGES: readonly number[] = [];
const halfWidths = new Map<number, number[]>();

/** Returns how many cells a disc reaches to each side, for each of its rows from the top. */
function halfWidthsOf(radius: number): number[] {
  let widths = halfWidths.get(radius);
  if (!widths) {
    widths = Array.from({ length: 2 * radius + 1 }, (_, row) =>
      Math.floor(Math.sqrt(square(radius) + radius - square(row - radius))),
    );
    halfWidths.set(radius, widths);
  }
  return widths;
}

/** Returns a row in which the cells from `first` to `last` are all solid or all open. */
function withRun(row: readonly number[], first: number, last: number, solid: boolean): number[] {
  const before = edgesUpTo(row, first - 1);
  const after = edgesUpTo(row, last + 1);
  const edges = row.slice(0, before);
  if ((before % 2 === 1) !== solid) edges.push(first);
  if ((after % 2 === 1) !== solid) edges.push(last + 1);
  return edges.concat(row.slice(after));
}

export class Ground {
  /** A change replaces a row and never alters it, so copies share their rows. */
  readonly #rows: (readonly number[])[];
  /** Every cell above this row is solid, also beside the level. */
  readonly #roof: number;

  constructor(rows: readonly (readonly number[])[], roof = Number.NEGATIVE_INFINITY) {
    this.#rows = [...rows];
    this.#roof = roof;
  }

  copy(): Ground {
    return new Ground(this.#rows, this.#roof);
  }

  /** The highest row that holds any ground. */
  get top(): number {
    const found = this.#rows.findIndex((row) => row.length > 0);
    return found < 0 ? this.#rows.length : found;
  }

  isSolid(x: number, y: number): boolean {
    return y < this.#roof || edgesUpTo(this.#rows[y] ?? NO_EDGES, x) % 2 === 1;
  }

  /** Says whether a disc around the cell that is nearest to a point overlaps the ground. */
  blocks(pointX: number, pointY: number, radius: number): boolean {
    const x = Math.round(pointX);
    const top = Math.round(pointY) - radius;
    if (top < this.#roof) return true;
    const widths = halfWidthsOf(radius);
    for (let index = Math.min(2 * radius, this.#rows.length - 1 - top); index >= 0; index--) {
      if (top + index < 0) break;
      const row = this.#rows[top + index] as number[];
      if (row.length === 0) continue;
      const half = widths[index] as number;
      const before = edgesUpTo(row, x - half);
      if (before % 2 === 1) return true;
      if (before < row.length && (row[before] as number) <= x + half) return true;
    }
    return false;
  }

  /** Says whether a disc could not move down from where it is. */
  supports({ x, y }: Point, radius: number): boolean {
    return this.blocks(x, y + 1, radius);
  }

  /** Returns the unit vector that points away from the ground around a cell, or upward. */
  normalAt({ x, y }: Point, radius: number): Point {
    let [across, down] = [0, 0];
    for (const [row, half] of halfWidthsOf(radius).entries()) {
      for (let column = -half; column <= half; column++) {
        if (!this.isSolid(x + column, y + row - radius)) continue;
        across -= column;
        down -= row - radius;
      }
    }
    const length = Math.sqrt(square(across) + square(down));
    return length === 0 ? { x: 0, y: -1 } : { x: across / length, y: down / length };
  }

  apply(change: Change): void {
    const { radius, kind } = change;
    for (const { x, y } of pointsAlong(change, change.to ?? change, 2)) {
      for (const [index, half] of halfWidthsOf(radius).entries()) {
        const row = this.#rows[y - radius + index];
        if (!row || (row.length === 0 && kind !== "girder")) continue;
        this.#rows[y - radius + index] = withRun(row, x - half, x + half, kind === "girder");
      }
    }
  }
}

interface KeptGround {
  changes: Change[];
  ground: Ground;
}

/** Bots try shots out, so several grounds are in use by turns. */
const MOST_KEPT = 4;
/** Each level's latest grounds are kept, so that a command applies only the changes that are new. */
const keptGrounds = new WeakMap<Level, KeptGround[]>();

/** Returns the ground of a scene. The caller may change it. */
export function groundOf(level: Level, scene: Pick<Scene, "changes">): Ground {
  const changes = Object.values(scene.changes);
  const kept = keptGrounds.get(level) ?? [];
  const start = leastBy(
    kept.filter((earlier) => continues(changes, earlier.changes)),
    (earlier) => -earlier.changes.length,
  );
  const ground =
    start?.ground.copy() ??
    new Ground(level.edges, level.landscape === "cavern" ? WORLD.roof : undefined);
  const added = changes.slice(start?.changes.length);
  for (const change of added) ground.apply(change);
  const latest = start && added.length === 0 ? start : { changes, ground: ground.copy() };
  keptGrounds.set(level, [...new Set([latest, start ?? latest, ...kept])].slice(0, MOST_KEPT));
  return ground;
}
