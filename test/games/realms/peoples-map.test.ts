import { expect, test } from "vitest";
import { realms } from "../../../src/games/realms/index.ts";
import { isLand } from "../../../src/games/realms/rules/figures.ts";
import { capitalOf } from "../../../src/games/realms/rules/holdings.ts";
import { distance, entries, within } from "../../../src/sdk/game/grid.ts";
import { flood } from "../../../src/sdk/game/paths.ts";
import { Random } from "../../../src/sdk/game/random.ts";

function start(options, seats, seed = "map") {
  const parsed = realms.options.parse({ edition: "peoples", ...options });
  const setups = seats.map((seat, team) => ({ team, ...seat }));
  return realms.setup(parsed, setups, Random.seeded(seed)).state;
}

const MAPS = ["continent", "lakes", "islands"].flatMap((shape) =>
  [12, 13, 14, 16, 19, 24].flatMap((size) =>
    [1, 2, 3, 4].map((seats) =>
      start({ shape, size }, Array(seats).fill({}), `${shape} ${size} ${seats}`),
    ),
  ),
);
const capitalsOf = (state) => state.realms.map((_, seat) => capitalOf(state, seat));
const cellsOf = (byCell) => entries(byCell).map(([cell]) => cell);

test("castles keep their distance, and land joins them with every lair and ruin", () => {
  for (const { size, terrain, castles, buildings, ruins } of MAPS) {
    const [all, lairs, sites] = [castles, buildings, ruins].map(cellsOf);
    const mainland = flood(size, all.slice(0, 1), (_, to) => isLand(terrain[to]));
    expect([...all, ...lairs, ...sites].filter((cell) => !mainland.has(cell))).toEqual([]);
    for (const one of all)
      expect(all.filter((other) => distance(size, one, other) < 3)).toEqual([one]);
  }
});

test("the default map has a lair near each capital, and about one ruin per 40 cells", () => {
  for (let seed = 0; seed < 20; seed++) {
    const state = start({}, [{}, {}], seed);
    for (const capital of capitalsOf(state))
      expect(cellsOf(state.buildings).some((lair) => distance(16, lair, capital) <= 6)).toBe(true);
    expect(cellsOf(state.ruins)).toHaveLength(6);
  }
});

test("starts are equally rich, within a tenth", () => {
  for (const state of MAPS) {
    const { size, resources, figures, castles } = state;
    const points = capitalsOf(state).map((capital, seat) =>
      within(size, capital, 2).reduce(
        (sum, cell) => sum + (figures.resources[resources[cell]]?.points ?? 0),
        state.realms[seat].collected,
      ),
    );
    expect(Math.min(...points)).toBeGreaterThanOrEqual(13);
    expect(Math.max(...points)).toBeLessThanOrEqual(14);
    const ways = capitalsOf(state).map((capital) =>
      cellsOf(castles).reduce((sum, other) => sum + distance(size, capital, other), 0),
    );
    expect(Math.max(...ways) / Math.min(...ways)).toBeLessThanOrEqual(1.1);
  }
});

test("each capital lies in its people's homeland, and knows its technology", () => {
  for (const state of MAPS) {
    for (const [seat, capital] of capitalsOf(state).entries()) {
      const { homeland, tech } = state.figures.peoples[state.peoples[seat]];
      const own = within(state.size, capital, 2).filter((cell) => state.terrain[cell] === homeland);
      expect(own.length).toBeGreaterThanOrEqual(3);
      expect(state.realms[seat].techs).toEqual([tech]);
    }
  }
});

test("islands have the most water, and a continent has it around the edge", () => {
  const water = (shape, isCounted = () => true) => {
    const cells = MAPS.filter(({ options }) => options.shape === shape).flatMap(
      ({ terrain, size }) => [...terrain].filter((_, cell) => isCounted(size, cell)),
    );
    return cells.filter((mark) => mark === "~").length / cells.length;
  };
  const isEdge = (size, cell) => within(size, cell, 1).length < 9;
  expect(water("islands")).toBeGreaterThan(1.3 * Math.max(water("lakes"), water("continent")));
  expect(water("continent", isEdge)).toBeGreaterThan(2 * water("lakes", isEdge));
});

test("the options name a people before the player does, and a drawn people is one that nobody has", () => {
  for (let seed = 0; seed < 10; seed++) {
    const seats = [{ faction: "farmers" }, { faction: "wardens" }, {}, { faction: null }];
    const { peoples } = start({ size: 12, peoples: ["riders", "any"] }, seats, seed);
    expect(peoples.slice(0, 2)).toEqual(["riders", "wardens"]);
    expect(new Set(peoples).size).toBe(4);
  }
  expect(start({ edition: "classic" }, [{ faction: "riders" }]).peoples).toEqual([]);
});
