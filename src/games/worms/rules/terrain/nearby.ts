// A move tries up to 91 directions from one place, and on a fine picture hundreds of runs lie
// within its reach. This module looks them up once and groups them into bundles. One test of a
// bundle's bounding box rules out most of them.
import { EPSILON, GRIP } from "../figures.ts";
import type { Ray } from "../physics/geometry.ts";
import type { Disc, Level, Point } from "../types.ts";
import { eachRun, isHeldAt, squaredGap, untilRun } from "./collision.ts";

interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

interface Bundle extends Box {
  runs: Box[];
}

const RUNS_PER_BUNDLE = 12;

function gapTo(point: Point, box: Box): number {
  return Math.sqrt(squaredGap(point, box.left, box.bottom, box.right, box.top));
}

/** Holds the terrain around a disc that will move by at most its radius. */
export class NearbyTerrain {
  readonly #radius: number;
  readonly #grip: number;
  readonly #bundles: Bundle[] = [];

  constructor(level: Level, disc: Disc) {
    this.#radius = disc.radius;
    this.#grip = GRIP * disc.radius + 2 * EPSILON;
    const horizon = disc.radius + this.#grip;
    // A bundle of both walls of a shaft would span the gap between them, and rule nothing out.
    const open: (Bundle | undefined)[] = [undefined, undefined];
    eachRun(level, disc, disc, horizon, (left, bottom, right, top) => {
      if (squaredGap(disc, left, bottom, right, top) > horizon * horizon) return;
      const side = left > disc.x ? 1 : 0;
      let bundle = open[side];
      if (!bundle || bundle.runs.length === RUNS_PER_BUNDLE) {
        bundle = { left, bottom, right, top, runs: [] };
        open[side] = bundle;
        this.#bundles.push(bundle);
      }
      bundle.runs.push({ left, bottom, right, top });
      bundle.left = Math.min(bundle.left, left);
      bundle.right = Math.max(bundle.right, right);
      bundle.bottom = bottom;
    });
  }

  #until(ray: Ray, most: number, box: Box): number {
    return untilRun(ray, this.#radius, most, box.left, box.bottom, box.right, box.top);
  }

  /** Returns how far the disc can slide along a ray from its centre. */
  reach(ray: Ray): number {
    const radius = this.#radius;
    let free = radius;
    for (const bundle of this.#bundles) {
      const gap = gapTo(ray, bundle);
      if (gap > radius + free + EPSILON) continue;
      if (gap > radius && this.#until(ray, free, bundle) === free) continue;
      for (const run of bundle.runs) free = this.#until(ray, free, run);
    }
    return free;
  }

  /** Checks whether terrain would hold the disc at `point`. */
  holdAt(point: Point): boolean {
    let least = Infinity;
    for (const bundle of this.#bundles) {
      if (gapTo(point, bundle) > Math.min(least, this.#grip)) continue;
      for (const run of bundle.runs) least = Math.min(least, gapTo(point, run));
    }
    return isHeldAt(least, this.#radius);
  }
}
