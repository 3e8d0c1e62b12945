// This module generates what never changes in a match: the island and the designs.

import { allCells, cellAt, column, row, squaredDistance } from "../../../sdk/game/grid.ts";
import { at, clone } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Random } from "../../../sdk/game/random.ts";
import {
  DESIGN,
  type Element,
  elementsOfTier,
  FIGURES,
  INVENTION_NAMES,
  INVENTIONS,
  type Invention,
  PACE_FIGURES,
  TIERS,
} from "./figures.ts";
import type { Design, Level, Options } from "./types.ts";

/** The mainland has this many sectors for two, three and four seats. */
const MAINLAND = { small: [4, 6, 7], normal: [8, 11, 14], large: [14, 17, 20] };
const SECTORS_PER_ISLET = 7;
const SPARE_STARTS = 2;

function beside(size: number, cell: number): number[] {
  const [x, y] = [column(size, cell), row(size, cell)];
  return [
    cellAt(size, x, y - 1),
    cellAt(size, x - 1, y),
    cellAt(size, x + 1, y),
    cellAt(size, x, y + 1),
  ].filter((other) => other !== null);
}

/** A cell is drawn once for each land cell that it touches, which keeps the island compact. */
function growMainland(size: number, count: number, random: Random): number[] {
  const land = [(size >> 1) * (size + 1)];
  while (land.length < count) {
    land.push(
      random.pick(
        land.flatMap((cell) => beside(size, cell)).filter((cell) => !land.includes(cell)),
      ),
    );
  }
  return land;
}

function drawLand(size: number, count: number, random: Random): number[] {
  const total = count + Math.floor(count / SECTORS_PER_ISLET);
  for (;;) {
    const land = growMainland(size, count, random);
    for (const cell of random.shuffled(allCells(size))) {
      const apart = ![cell, ...beside(size, cell)].some((other) => land.includes(other));
      const near = land.some((other) => squaredDistance(size, cell, other) === 2);
      if (apart && near && land.length < total) land.push(cell);
    }
    if (land.length === total) return land;
  }
}

function spreadOut(size: number, cells: number[], count: number): number[] {
  const chosen = cells.slice(-1);
  const crowding = (cell: number): number =>
    -Math.min(...chosen.map((other) => squaredDistance(size, cell, other)));
  while (chosen.length < count) chosen.push(leastBy(cells, crowding) ?? at(cells, 0));
  return chosen;
}

function drawElements(random: Random): Element[] {
  return TIERS.flatMap((_, tier) => {
    const drawn = random.shuffled(elementsOfTier(tier)).slice(0, 2);
    return elementsOfTier(tier).filter((element) => drawn.includes(element));
  });
}

function drawDesigns(invention: Invention, pace: Options["pace"], random: Random): Design[] {
  const { kind, epoch } = INVENTIONS[invention];
  const base = kind === "shield" ? DESIGN.shield : at(DESIGN.amounts[pace], epoch);
  const amount = (): number => base + random.int(0, Math.floor(base * DESIGN.mostExtra));
  const tier = elementsOfTier(epoch >> 1);
  const singles = random
    .shuffled(tier)
    .map((element, index) => ({ [element]: index === 0 ? base : amount() }));
  const pairs = Array.from({ length: DESIGN.pairs }, () => {
    const [elements, total] = [random.shuffled(tier), amount()];
    return { [at(elements, 0)]: total >> 1, [at(elements, 1)]: total - (total >> 1) };
  });
  return [...singles, ...pairs].map((cost) => ({
    cost,
    terrific: random.chance(DESIGN.terrificChance),
  }));
}

export function generateLevel({ island, pace }: Options, seats: number, random: Random): Level {
  const count = at(MAINLAND[island], seats - 2);
  const size = Math.ceil(Math.sqrt(count * 1.6));
  const land = drawLand(size, count, random);
  const starts = spreadOut(size, land.slice(0, count), seats + SPARE_STARTS);
  const startElements = drawElements(random);
  land.sort((a, b) => a - b);
  const left = Math.min(...land.map((cell) => column(size, cell)));
  const top = row(size, at(land, 0));
  const sectors = land.map((cell) => ({
    x: column(size, cell) - left,
    y: row(size, cell) - top,
    neighbours: beside(size, cell)
      .map((other) => land.indexOf(other))
      .filter((id) => id >= 0),
    elements: starts.includes(cell) ? [...startElements] : drawElements(random),
    start: starts.includes(cell),
  }));
  const designs = INVENTION_NAMES.map((name) => [name, drawDesigns(name, pace, random)]);
  return {
    figures: clone({ ...FIGURES, ...PACE_FIGURES[pace] }),
    width: 1 + Math.max(...sectors.map(({ x }) => x)),
    height: 1 + Math.max(...sectors.map(({ y }) => y)),
    sectors,
    designs: Object.fromEntries(designs) as Level["designs"],
  };
}
