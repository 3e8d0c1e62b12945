// This module places the castles, lairs and ruins of the Peoples edition. Each site is repeated for every seat
// by turning it around the middle of the map, so that all seats have the same distances to go.
import { allCells, cellAt, column, distance, row } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { cos, sin } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { CASTLE_SPACING, CELLS_PER_CASTLE, WAVES } from "../figures.ts";
import { CANDIDATES, farthestFrom, isInland } from "./layout.ts";

const CELLS_PER_RUIN = 40;
const CELLS_PER_LAIR = 64;
/** Neighbouring capitals are this share of the map's side apart, and at least `least` cells. */
const CAPITAL_GAP = { share: 0.45, least: 7 };

const ATTEMPTS = 10;

export interface Sites {
  /** They are listed in their order around the middle. */
  capitals: number[];
  castles: number[];
  lairs: number[];
  /** Each inner list has one ruin for every seat. */
  ruins: number[][];
}

/** Lists `cell` and where it comes to lie when the map is turned in `count` equal steps. Some may lie outside, and are left out. */
export function rotationsOf(size: number, count: number, cell: number): number[] {
  const middle = (size - 1) / 2;
  const [x, y] = [column(size, cell) - middle, row(size, cell) - middle];
  return Array.from({ length: count }, (_, step) => (2 * Math.PI * step) / count).flatMap(
    (angle) =>
      cellAt(
        size,
        Math.round(middle + x * cos(angle) - y * sin(angle)),
        Math.round(middle + x * sin(angle) + y * cos(angle)),
      ) ?? [],
  );
}

/** A square grid is not the same when turned by a third, so sites for three seats may have to be drawn again. */
export function placeSites(size: number, seats: number, random: Random): Sites {
  for (let left = ATTEMPTS; ; left--) {
    const sites = drawSites(size, seats, random);
    const ways = sites.capitals.map((capital) =>
      sites.castles.reduce((sum, other) => sum + distance(size, capital, other), 0),
    );
    if (left === 0 || Math.max(...ways) <= 1.1 * Math.min(...ways)) return sites;
  }
}

function drawSites(size: number, seats: number, random: Random): Sites {
  const rotations = allCells(size).map((cell) => rotationsOf(size, seats, cell));
  const gapTo = (cell: number, others: number[]): number =>
    Math.min(...others.map((other) => distance(size, cell, other)));
  const ownGap = (cell: number): number => gapTo(cell, at(rotations, cell).slice(1));
  const inland = allCells(size).filter((cell) => {
    const all = at(rotations, cell);
    return all.length === seats && all.every((one) => isInland(size, one));
  });
  const wantedGap = Math.max(CAPITAL_GAP.least, size * CAPITAL_GAP.share);
  const first = leastBy(random.shuffled(inland), (cell) => Math.abs(ownGap(cell) - wantedGap));
  const capitals = at(rotations, first ?? 0);
  const taken = [...capitals];

  /** Adds sites that keep `spacing` from all others, until there are about `count` or no room is left. */
  const place = (count: number, spacing: number, fits: (cell: number) => boolean): number[][] => {
    const placed: number[][] = [];
    while (placed.length < Math.max(1, Math.round(count / seats))) {
      const free = inland.filter(
        (cell) =>
          ownGap(cell) >= spacing &&
          at(rotations, cell).every((one) => fits(one) && gapTo(one, taken) >= spacing),
      );
      if (free.length === 0) break;
      const sites = at(
        rotations,
        farthestFrom(size, taken, random.shuffled(free).slice(0, CANDIDATES)),
      );
      placed.push(sites);
      taken.push(...sites);
    }
    return placed;
  };
  const cells = size * size;
  const fromCapitals = (cell: number): number => gapTo(cell, capitals);
  // Every seat has something to do in its first rounds: a village as near as can be, and a ruin in sight.
  const villages = [
    ...place(seats, CASTLE_SPACING, (cell) => fromCapitals(cell) === CASTLE_SPACING),
    ...place(cells / CELLS_PER_CASTLE - 2 * seats, CASTLE_SPACING, () => true),
  ].flat();
  const nearRuins = place(seats, 2, (cell) => fromCapitals(cell) === 2);
  const lairs = place(
    cells / CELLS_PER_LAIR,
    2,
    (cell) => fromCapitals(cell) >= WAVES.nearest && fromCapitals(cell) <= WAVES.farthest,
  ).flat();
  const ruins = [
    ...nearRuins,
    ...place(cells / CELLS_PER_RUIN - seats, 2, (cell) => fromCapitals(cell) >= CASTLE_SPACING),
  ];
  return { capitals, castles: [...capitals, ...villages], lairs, ruins };
}
