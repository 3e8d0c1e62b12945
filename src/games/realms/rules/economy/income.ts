// These functions compute what castles and buildings pay in each round.
import { entries, neighbours } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { buildingsOf, castlesOf } from "../holdings.ts";
import { buildingFigures, castleFigures } from "../tables/lookup.ts";
import type { BuildingKind, GameMap, State } from "../types.ts";
import { addPoints } from "./resources.ts";
import { roadNetwork } from "./roads.ts";

/** Returns what a building of the seat yields on `cell` in each round, whether or not it stands there yet. */
export function yieldAt(map: GameMap, owner: number, kind: BuildingKind, cell: number): number {
  const { yields } = buildingFigures(map, { kind, owner });
  if (!yields) return 0;
  const matching = neighbours(map.size, cell).filter((near) => {
    const building = map.buildings[near];
    return (
      yields.terrain?.includes(map.terrain.charAt(near)) ||
      (building?.owner === owner && yields.buildings?.includes(building.kind))
    );
  });
  return Math.min(yields.most, matching.length * yields.each);
}

/** Works are the buildings that yield something. This returns how many more of them the seat's castles support. */
export function roomForWorks(map: GameMap, seat: number): number {
  const room = castlesOf(map, seat).reduce(
    (sum, [, castle]) => sum + (castleFigures(map, castle).works ?? 0),
    0,
  );
  const works = Object.values(map.buildings).filter(
    (one) => one.owner === seat && buildingFigures(map, one).yields,
  );
  return Math.max(0, room - works.length);
}

/** Lists the seat's buildings that yield `of`, each with its cell and its amount. */
function yieldsOf(map: GameMap, seat: number, of: "stars" | "points"): [number, number][] {
  return entries(map.buildings)
    .filter(([, one]) => one.owner === seat && buildingFigures(map, one).yields?.of === of)
    .map(([cell, { kind }]) => [cell, yieldAt(map, seat, kind, cell)]);
}

function roadIncome(state: State, seat: number): number {
  const { techs, explored } = at(state.realms, seat);
  const { roads } = state.figures;
  if (!roads || !techs.includes("roads")) return 0;
  const network = roadNetwork(state, seat, (cell) => explored[cell] === "1");
  const joined = castlesOf(state, seat).filter(
    ([cell, { capital }]) => !capital && network.has(cell),
  );
  return joined.length * roads.income;
}

/** With Navigation, up to one port per castle pays too. */
export function incomeOf(state: State, seat: number): number {
  const castles = castlesOf(state, seat);
  const ports = at(state.realms, seat).techs.includes("navigation")
    ? Math.min(castles.length, buildingsOf(state, seat, "port").length)
    : 0;
  return (
    castles.reduce((sum, [, castle]) => sum + castleFigures(state, castle).income, 0) +
    ports * state.figures.portIncome +
    yieldsOf(state, seat, "stars").reduce((sum, [, stars]) => sum + stars, 0) +
    roadIncome(state, seat)
  );
}

export function payIncome(state: State): void {
  for (const [seat, realm] of state.realms.entries()) {
    realm.stars += incomeOf(state, seat);
    for (const [cell, points] of yieldsOf(state, seat, "points"))
      addPoints(state, seat, cell, points);
  }
}
