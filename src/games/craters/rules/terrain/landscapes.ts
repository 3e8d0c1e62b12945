// This module makes a level's terrain. A landscape's shape says, for each x, between which heights
// above the water the ground is solid.
import { createNoise2D } from "simplex-noise";
import { clone } from "../../../../sdk/game/json.ts";
import { clamp, square } from "../../../../sdk/game/math.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { edgesOf, type Mask } from "../../../../sdk/game/side-view/edges.ts";
import {
  floatingRocks,
  type Shape,
  type ShapeInputs,
  type Span,
} from "../../../../sdk/game/side-view/landscape-shapes.ts";
import { FIGURES, IMAGE, WORLD } from "../figures.ts";
import type { Landscape, Level } from "../types.ts";

const WIDTH = { least: 560, perWorm: 75 };
const SEA_BED = WORLD.water - WORLD.height;
const ROOF = WORLD.water - WORLD.roof;

/** Returns ground of a height that falls to the sea bed over the last `slope` cells before its end. */
function shore(height: number, inland: number, slope: number): Span {
  const outward = 1 - clamp(inland / slope, 0, 1);
  return [SEA_BED, height - (height - SEA_BED) * square(outward) * outward];
}

/** Makes floating rocks with flat tops, about one for every `apart` cells. */
function rocks(inputs: ShapeInputs, apart: number, altitude: number): Shape {
  return floatingRocks(inputs, { apart, half: [48, 22], top: [altitude, 24] }, (x, top, bulk) => [
    top - Math.sqrt(bulk) * 10 - bulk * (22 + 6 * inputs.wave(x, 30, 8)),
    top + 7 * Math.sqrt(bulk),
  ]);
}

const SHAPES: Record<Landscape, (inputs: ShapeInputs) => Shape> = {
  hills:
    ({ width, wave }) =>
    (x) => [shore(122 + 48 * wave(x, 380, 0) + 13 * wave(x, 130, 1), Math.min(x, width - x), 130)],

  islands({ width, wave }) {
    const span = width / Math.round(width / 340);
    return (x) => {
      const inland = Math.min(x % span, span - (x % span)) - 8;
      return [shore(100 + 42 * wave(x, 300, 0) + 9 * wave(x, 110, 1), inland, 75)];
    };
  },

  bridges({ width, wave }) {
    const span = width / Math.round(width / 330);
    const halfGap = 72;
    return (x) => {
      const deck = 126 + 34 * wave(x, 460, 0) + 7 * wave(x, 120, 1);
      const [low, top] = shore(deck, Math.min(x, width - x), 80);
      const middle = Math.round(x / span) * span;
      const arch = 1 - square((x - middle) / halfGap);
      if (arch <= 0 || middle < 1 || middle > width - 1) return [[low, top]];
      return [[low + (top - 27 - low) * Math.sqrt(Math.sqrt(arch)), top]];
    };
  },

  cavern(inputs) {
    const { width, wave } = inputs;
    const ledges = rocks(inputs, 480, 195);
    return (x) => {
      const inland = Math.min(x, width - x);
      const floor = 88 + 34 * wave(x, 300, 0) + 9 * wave(x, 100, 1);
      const spikes = 70 * square(Math.max(0, wave(x, 42, 3)));
      const hanging = (55 + 22 * wave(x, 220, 2) + spikes) * Math.min(1, inland / 120);
      return [shore(floor, inland, 100), [ROOF - hanging, ROOF], ...ledges(x)];
    };
  },
};

function levelOf(landscape: Level["landscape"], width: number, edges: number[][]): Level {
  return { figures: clone(FIGURES), landscape, width, height: WORLD.height, edges };
}

/** Generates a landscape, which is wider the more worms it must hold. */
export function generate(landscape: Landscape, worms: number, random: Random): Level {
  const width = WIDTH.least + WIDTH.perWorm * worms;
  const noise = createNoise2D(() => random.float());
  const wave: ShapeInputs["wave"] = (x, length, layer) => noise(x / length, 10.5 * layer + 0.3);
  const shape = SHAPES[landscape]({ width, random, wave });
  const rows = WORLD.height;
  const solid = new Uint8Array(width * rows);
  const rowAt = (height: number): number => Math.round(WORLD.water - height);
  for (let column = 0; column < width; column++) {
    for (const [low, high] of shape(column + 0.5))
      solid.fill(1, column * rows + rowAt(high), column * rows + rowAt(low));
  }
  const edges = Array.from({ length: rows }, (_, row) =>
    row < WORLD.roof ? [] : edgesOf(width, (column) => solid[column * rows + row] === 1),
  );
  return levelOf(landscape, width, edges);
}

/** Stands a picture in the water. Its lowest row is repeated until the water hides it. */
export function imageLevel({ columns, edges }: Mask): Level {
  const top = WORLD.water + IMAGE.depth - edges.length;
  const bottom = WORLD.water + IMAGE.depth + IMAGE.footing;
  const rows = Array.from({ length: WORLD.height }, (_, row) =>
    row < bottom ? [...(edges[Math.min(row - top, edges.length - 1)] ?? [])] : [],
  );
  return levelOf("custom", columns, rows);
}
