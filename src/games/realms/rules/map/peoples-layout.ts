// This module generates the land of the Peoples edition around its sites.
import {
  allCells,
  column,
  distance,
  neighbours,
  row,
  squaredDistance,
  within,
} from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { hypot } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { FIELD, FOREST, isLand, LAND, MOUNTAIN, OCEAN } from "../figures.ts";
import { GIFTS, MAP_SHAPES } from "../kinds.ts";
import { required } from "../tables/lookup.ts";
import {
  clearAround,
  joinByLand,
  type Layout,
  type Plan,
  quantile,
  smoothNoise,
} from "./layout.ts";
import { placeSites, rotationsOf } from "./sites.ts";

interface Shape {
  /** This share of the map is ocean. */
  ocean: number;
  /** This is added to a cell's height. `outwards` is 0 in the middle and 1 at an edge, and `toCastle` counts cells. */
  lift(outwards: number, toCastle: number): number;
}

const SHAPES: Record<(typeof MAP_SHAPES)[number], Shape> = {
  continent: { ocean: 0.27, lift: (outwards) => -0.3 * outwards * outwards },
  lakes: { ocean: 0.22, lift: (outwards, toCastle) => 0.06 * outwards - 0.03 * toCastle },
  islands: { ocean: 0.44, lift: (_, toCastle) => -0.12 * toCastle },
};
/** Each of these covers its share of the map where there is no ocean, and the earlier ones come first. */
const COVERS = [
  [MOUNTAIN, 0.13],
  [FOREST, 0.27],
  [FIELD, 0.24],
] as const;
/** A homeland is this many cells, within `radius` of the capital. */
const HOMELAND = { cells: 7, radius: 2 };

export function peoplesLayout(plan: Plan, random: Random): Layout {
  const { options, teams, figures, peoples } = plan;
  const { size } = options;
  // A lone seat gets a map for two, on which the other capital is a village.
  const count = Math.max(2, teams.length);
  const shape = SHAPES[options.shape === "any" ? random.pick(MAP_SHAPES) : options.shape];
  const { capitals: sites, castles, lairs, ruins } = placeSites(size, count, random);
  // Allies take neighbouring sites.
  const order = [...teams.keys()].sort((a, b) => at(teams, a) - at(teams, b));
  const capitals = teams.map((_, seat) => at(sites, order.indexOf(seat)));

  const terrain = generateTerrain(size, count, shape, castles, random);
  for (const [seat, capital] of capitals.entries())
    addHomeland(
      size,
      terrain,
      capital,
      required(figures.peoples)[at(peoples, seat)].homeland,
      random,
    );
  for (const castle of castles) clearAround(size, terrain, castle);
  const others = [...lairs, ...ruins.flat()];
  for (const cell of others) terrain[cell] = LAND;
  joinByLand(size, terrain, [...castles, ...others]);

  // The ruins that correspond to each other hold the same gift.
  const gifts = random.shuffled(GIFTS);
  const withGifts = ruins.flatMap((cells, index) =>
    cells.map((cell) => [cell, { gift: at(gifts, index % gifts.length) }]),
  );
  return {
    terrain: terrain.join(""),
    castles,
    capitals,
    lairs,
    ruins: Object.fromEntries(withGifts),
  };
}

function outwardsOf(size: number, cell: number): number {
  const middle = (size - 1) / 2;
  return hypot(column(size, cell) - middle, row(size, cell) - middle) / middle;
}

function generateTerrain(
  size: number,
  seats: number,
  { ocean, lift }: Shape,
  castles: number[],
  random: Random,
): string[] {
  const rotations = allCells(size).map((cell) => rotationsOf(size, seats, cell));
  // Most of the noise is the same in every seat's part of the map. The rest keeps the parts from looking alike.
  const noise = (): number[] =>
    smoothNoise(size, random).map((own, cell, all) => {
      const same = at(rotations, cell);
      return 0.3 * own + (0.7 * same.reduce((sum, other) => sum + at(all, other), 0)) / same.length;
    });
  const toCastle = (cell: number): number =>
    Math.sqrt(Math.min(...castles.map((castle) => squaredDistance(size, cell, castle))));
  const heights = noise().map(
    (height, cell) => height + lift(outwardsOf(size, cell), toCastle(cell)),
  );
  const shore = quantile(heights, ocean);
  const terrain = heights.map((height): string => (height < shore ? OCEAN : LAND));
  for (const [cover, share] of COVERS) {
    const values = noise();
    const limit = quantile(values, share);
    for (const [cell, value] of values.entries())
      if (value < limit && terrain[cell] === LAND) terrain[cell] = cover;
  }
  return terrain;
}

/** The homeland lies behind the capital as seen from the middle, so that water or mountains cut nobody off. */
function addHomeland(
  size: number,
  terrain: string[],
  capital: number,
  homeland: string,
  random: Random,
): void {
  const around = within(size, capital, HOMELAND.radius);
  const edge = around.filter((cell) => distance(size, cell, capital) === HOMELAND.radius);
  const behind = leastBy(edge, (cell) => random.float() * 0.2 - outwardsOf(size, cell)) ?? capital;
  const staysLand = [capital, ...(isLand(homeland) ? [] : neighbours(size, capital).slice(0, 4))];
  // A cell next to the capital counts as nearer, because it is the seat's own from the start.
  const far = (cell: number): number =>
    squaredDistance(size, cell, behind) * distance(size, cell, capital);
  const cells = around.filter((cell) => !staysLand.includes(cell)).sort((a, b) => far(a) - far(b));
  for (const cell of cells.slice(0, HOMELAND.cells)) terrain[cell] = homeland;
}
