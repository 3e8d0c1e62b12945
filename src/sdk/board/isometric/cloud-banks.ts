// Covers unknown tiles with banks of cloud, which get bluer with their distance from what is known.
import { CLOUDS } from "../models/clouds.ts";
import { noiseAt } from "../solids/vector.ts";
import type { Instance } from "../sprites/sprite-cache.ts";
import type { Pose, SpritePainter } from "../sprites/sprite-painter.ts";
import type { Landscape } from "./ground.ts";
import { type IsoGrid, SIDES, stepped, type Tile } from "./iso-grid.ts";
import { fillPolygons } from "./polygons.ts";

/** This is the colour of the sky beyond the farthest bank. */
export const SKY = "#b7d2fa";
/** Beyond the banks, this share of the tiles has a cloud of its own. */
const SCATTER = 0.2;

/** Returns 1 for a tile beside a known one, and so on. Past the last bank it returns Infinity. */
function distanceFromKnown({ groundAt }: Landscape, { x, y }: Tile): number {
  for (let distance = 1; distance <= CLOUDS.length; distance++) {
    for (let dy = -distance; dy <= distance; dy++) {
      const step = Math.abs(dy) === distance ? 1 : 2 * distance;
      for (let dx = -distance; dx <= distance; dx += step)
        if (groundAt({ x: x + dx, y: y + dy })) return distance;
    }
  }
  return Number.POSITIVE_INFINITY;
}

/** Returns the cloud that covers a tile. `bank` is 0 for the nearest bank. */
export function cloudOn(grid: IsoGrid, tile: Tile, bank = 0): { instance: Instance; pose: Pose } {
  const { x, y } = grid.pointOf(tile);
  const isLarge = noiseAt(tile.y + 2, tile.x) > 0.55;
  return {
    instance: {
      model: CLOUDS[bank] ?? CLOUDS[2],
      facing: noiseAt(tile.x + tile.y * 7) > 0.5 ? "left" : "right",
    },
    pose: {
      x: x + noiseAt(tile.x, tile.y) * 16 - 8,
      y: y - 8 + noiseAt(tile.y, tile.x) * 10 - bank * 6,
      size: isLarge ? 1.16 : 1,
    },
  };
}

export class CloudBanks {
  readonly #landscape: Landscape;
  readonly #hidden: { tile: Tile; distance: number }[];

  constructor(landscape: Landscape, tiles: Tile[]) {
    this.#landscape = landscape;
    this.#hidden = tiles
      .filter((tile) => !landscape.groundAt(tile))
      .map((tile) => ({ tile, distance: distanceFromKnown(landscape, tile) }));
  }

  /** Paints the haze that shows between clouds. It lies below the ground. */
  drawHaze({ ctx }: SpritePainter): void {
    const near = this.#hidden.filter(({ distance }) => distance < CLOUDS.length);
    fillPolygons(
      ctx,
      near.map(({ tile }) => this.#landscape.grid.squareOn(tile, -10, 1.3)),
      "#dceafe",
    );
  }

  /** Paints the banks, the farthest first. Each casts a flat shadow on what lies below it. */
  draw(painter: SpritePainter): void {
    const { ctx } = painter;
    for (let bank: number = CLOUDS.length; bank >= 0; bank--) {
      const clouds = this.#hidden
        .filter(({ tile, distance }) =>
          bank === CLOUDS.length
            ? distance > bank && noiseAt(tile.x * 3, tile.y) < SCATTER
            : distance === bank + 1,
        )
        .map(({ tile }) =>
          cloudOn(this.#landscape.grid, bank === 0 ? this.#clearOfKnown(tile) : tile, bank),
        );
      ctx.beginPath();
      for (const { pose } of bank < 2 ? clouds : []) {
        for (const across of [-42, 0, 42]) {
          ctx.moveTo(pose.x + across, pose.y);
          ctx.ellipse(pose.x + across + 3, pose.y + (across ? 15 : 25), 33, 23, 0, 0, 2 * Math.PI);
        }
      }
      ctx.fillStyle = "#2a58b01a";
      ctx.fill();
      for (const { instance, pose } of clouds) painter.draw(instance, pose);
    }
  }

  /**
   * A cloud is wider than its tile, so it is moved away from known neighbours to leave them in view. The
   * sea lies lower, so a cloud behind it is moved towards it, to leave no gap.
   */
  #clearOfKnown(tile: Tile): Tile {
    return SIDES.reduce((moved, side, index) => {
      const ground = this.#landscape.groundAt(stepped(tile, side));
      if (!ground) return moved;
      const [behind, inFront] = ground.height < 0 ? [0.3, -0.3] : [0, -0.2];
      return stepped(moved, side, index < 2 ? behind : inFront);
    }, tile);
  }
}
