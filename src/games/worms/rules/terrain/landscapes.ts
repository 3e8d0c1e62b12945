// This module generates terrain. A landscape's shape says, for each x, between which heights the
// ground is solid.

import { createNoise2D } from "simplex-noise";
import { clamp, square } from "../../../../sdk/game/math.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { edgesOf } from "../../../../sdk/game/side-view/edges.ts";
import {
  floatingRocks,
  type Shape,
  type ShapeInputs,
} from "../../../../sdk/game/side-view/landscape-shapes.ts";
import type { Landscape, Level } from "../types.ts";
import { levelOf } from "./collision.ts";

const CELL = 0.04;
const HEIGHT = 13;

function ramp(share: number): number {
  const held = clamp(share, 0, 1);
  return held * held * (3 - 2 * held);
}

/** Makes floating rocks with flat tops, about one for every `apart` metres. */
function rocks(inputs: ShapeInputs, apart: number, altitude: number): Shape {
  return floatingRocks(
    inputs,
    { apart, half: [1.1, 0.8], top: [altitude, 0.9] },
    (x, top, bulk) => [
      top - bulk * (0.85 + 0.2 * inputs.wave(x, 0.7, 8)),
      top + 0.22 * Math.sqrt(bulk),
    ],
  );
}

const SHAPES: Record<Landscape, (inputs: ShapeInputs) => Shape> = {
  hills:
    ({ width, wave }) =>
    (x) => {
      const shore = ramp((Math.min(x, width - x) + 0.6) / 3.2);
      return [[0, shore * (3.8 + 1.5 * wave(x, 11, 0) + 0.3 * wave(x, 3.5, 1))]];
    },

  islands(inputs) {
    const { width, wave } = inputs;
    const span = width / Math.round(width / 7);
    const above = rocks(inputs, 11, 5.4);
    return (x) => {
      const inland = Math.min(x % span, span - (x % span)) - 0.45;
      const rise = Math.sqrt(clamp(inland / 1.1, 0, 1));
      return [[0, rise * (2.7 + 0.7 * wave(x, 7, 0) + 0.15 * wave(x, 2.5, 1))], ...above(x)];
    };
  },

  cavern(inputs) {
    const { width, wave } = inputs;
    const above = rocks(inputs, 9, 5.2);
    return (x) => {
      const wall = 4.5 * (1 - Math.sqrt(ramp((Math.min(x, width - x) - 0.4) / 2.6)));
      const floor = 2.3 + 0.9 * wave(x, 8, 0) + 0.2 * wave(x, 2.8, 1);
      const spikes = 1.3 * square(Math.max(0, wave(x, 1.1, 3)));
      const roof = 10.2 + 0.7 * wave(x, 6, 2) - spikes;
      return [[0, floor + wall], [roof - 1.4 * wall, HEIGHT], ...above(x)];
    };
  },

  mesas({ width, random, wave }) {
    const count = Math.round(width / 4);
    const first = random.int(0, 1);
    const tops = Array.from(
      { length: count + 1 },
      (_, index) => 2 + 1.3 * ((index + first) % 2) + 0.7 * random.float(),
    );
    return (x) => {
      const place = (x / width) * count;
      const [here = 0, next = 0] = tops.slice(Math.floor(place));
      const top = here + (next - here) * ramp(((place % 1) - 0.36) / 0.28);
      return [[0, (top + 0.06 * wave(x, 1.5, 0)) * ramp(Math.min(x, width - x) / 0.8)]];
    };
  },
};

/** Generates a landscape, which is wider the more worms it must hold. */
export function generate(landscape: Landscape, worms: number, random: Random): Level {
  const width = Math.round(13 + 1.4 * worms);
  const noise = createNoise2D(() => random.float());
  const wave: ShapeInputs["wave"] = (x, length, layer) => noise(x / length, 10.5 * layer + 0.3);
  const shape = SHAPES[landscape]({ width, random, wave });
  const columns = Math.round(width / CELL);
  const rows = Math.round(HEIGHT / CELL);
  const solid = new Uint8Array(columns * rows);
  const rowAt = (y: number): number => Math.max(0, Math.round((HEIGHT - y) / CELL));
  for (let column = 0; column < columns; column++) {
    for (const [low, high] of shape((column + 0.5) * CELL))
      solid.fill(1, column * rows + rowAt(high), column * rows + rowAt(low));
  }
  const edges = Array.from({ length: rows }, (_, row) =>
    edgesOf(columns, (column) => solid[column * rows + row] === 1),
  );
  return levelOf(landscape, columns, CELL, edges);
}
