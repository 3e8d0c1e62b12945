// The scenery is all of a side view that is not a piece: the backdrop, plants, ground and water.

import { at } from "../../../game/json.ts";
import { drawPlaced, type Layer } from "../../drawing/layers.ts";
import { noiseAt } from "../../solids/vector.ts";
import { CachedLayer } from "../../viewport/cached-layer.ts";
import type { Area, Point } from "../../viewport/camera.ts";
import { CANVAS_REMOVED, type Context2D } from "../../viewport/canvas.ts";
import { isInSight, type Sight } from "../sight.ts";
import { Backdrop } from "./backdrop.ts";
import { type Shape, shapeOf, type Terrain, topOf } from "./ground.ts";
import { GroundPicture, VISIBLE_DEPTH } from "./ground-picture.ts";
import { areaOf, type Mark } from "./marks.ts";
import { PLANTS } from "./plants.ts";
import { THEMES, type Theme } from "./themes.ts";

/** A plant may stand at every so many points of a lawn, and does with this chance. */
const PLANTING = { every: 11, chance: 0.3 };

/** The rock above a cavern gets darker over this height. */
const ROOF_FADE = 170;

const TALLEST_PLANT = 72;

interface Plant extends Point {
  layers: Layer[];
  size: number;
}

function plantsOf({ lawns }: Shape, { plants }: Theme): Plant[] {
  if (plants.length === 0) return [];
  return lawns
    .flatMap((lawn) => lawn.slice(3, -3).filter((_, index) => index % PLANTING.every === 0))
    .filter(({ x, y }) => noiseAt(x, y) < PLANTING.chance)
    .map(({ x, y }, index) => {
      const layers = PLANTS[at(plants, index % plants.length)];
      return { x, y, layers, size: 0.5 + 0.32 * noiseAt(x) };
    });
}

/** Clips to the whole pixels between two heights, which is much quicker than a soft edge. */
function clipToRows(ctx: Context2D, top: number, bottom: number): void {
  const transform = ctx.getTransform();
  const rowOf = (y: number): number => Math.round(y * transform.d + transform.f);
  ctx.resetTransform();
  ctx.beginPath();
  ctx.rect(0, rowOf(top), ctx.canvas.width, rowOf(bottom) - rowOf(top));
  ctx.clip();
  ctx.setTransform(transform);
}

export class Scenery {
  readonly terrain: Terrain;
  readonly #backdrop: Backdrop;
  readonly #ground: GroundPicture;
  readonly #plants: Plant[];
  readonly #layer = new CachedLayer();
  /** No ground or plant reaches above this y. */
  readonly #top: number;

  constructor(terrain: Terrain) {
    const [shape, theme] = [shapeOf(terrain), THEMES[terrain.theme]];
    this.terrain = terrain;
    this.#backdrop = new Backdrop(theme);
    this.#ground = new GroundPicture(terrain, shape);
    this.#plants = plantsOf(shape, theme);
    this.#top = topOf(terrain) - TALLEST_PLANT;
  }

  /** Draws what lies behind the pieces. */
  drawLand(ctx: Context2D, sight: Sight, marks: readonly Mark[] = []): void {
    const { roof, theme, water } = this.terrain;
    ctx.canvas.addEventListener(CANVAS_REMOVED, this.#ground.release);
    this.#backdrop.draw(ctx, sight, water);
    // Only the band of the screen that holds land is copied.
    const top = Math.min(this.#top, ...marks.map((mark) => areaOf(mark).top));
    ctx.save();
    clipToRows(ctx, top, water + VISIBLE_DEPTH);
    const last = marks.at(-1);
    this.#layer.draw(ctx, `${marks.length} ${last?.x} ${last?.y}`, (layer, area) =>
      this.#paintLand(layer, area, marks),
    );
    ctx.restore();
    if (roof === undefined || sight.top > roof) return;
    const rock = ctx.createLinearGradient(0, roof, 0, roof - ROOF_FADE);
    rock.addColorStop(0, THEMES[theme].strata[0]);
    rock.addColorStop(1, THEMES[theme].hollow);
    ctx.fillStyle = rock;
    ctx.fillRect(sight.left, sight.top, sight.right - sight.left, roof + 2 - sight.top);
  }

  /** A plant is gone once a mark has touched its roots. */
  #paintLand(ctx: Context2D, area: Area, marks: readonly Mark[]): void {
    for (const plant of this.#plants) {
      const hits = ({ x, y, radius }: Mark): boolean =>
        Math.hypot(x - plant.x, y - plant.y) < radius + 4;
      if (isInSight(area, plant, TALLEST_PLANT) && !marks.some(hits))
        drawPlaced(ctx, plant.layers, plant, plant.size);
    }
    this.#ground.draw(ctx, marks);
  }
}
