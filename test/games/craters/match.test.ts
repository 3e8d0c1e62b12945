import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { craters } from "../../../src/games/craters/index.ts";
import { LANDSCAPES, WORLD } from "../../../src/games/craters/rules/figures.ts";
import { wormsOf } from "../../../src/games/craters/rules/world.ts";
import { diff } from "../../../src/sdk/game/patch.ts";
import { SPECTATOR, seated } from "../../../src/sdk/game/viewers.ts";
import { FLOOR, matchWith, only, STANDING } from "./fixture.ts";

const PAIR = [
  [0, 300],
  [1, 100],
];
const withLedge = (top) => ({
  boxes: [
    [0, FLOOR, 350, 860],
    [350, top, 1000, 860],
  ],
});
const seatsOf = (...names) => names.map((name) => ({ bot: craters.bots[name] }));

describe("walking", () => {
  test("ends when the turn's distance is used up, and can be undone", () => {
    const match = matchWith(PAIR);
    expect(match.attempt({ type: "walk", direction: "right", steps: 600 }).undoable).toBe(true);
    expect(match.state.worms[1].x).toBe(500);
    expect(match.attempt({ type: "walk", direction: "left", steps: 1 })).toEqual({
      refused: "tired",
    });
    expect(match.attempt({ type: "jump", direction: "left" })).toEqual({
      refused: "too_tired_to_jump",
    });
  });

  test("stops at a wall, which a jump gets over", () => {
    const match = matchWith(PAIR, withLedge(FLOOR - 35));
    match.walk("right", 100);
    expect(match.attempt({ type: "walk", direction: "right", steps: 1 })).toEqual({
      refused: "too_steep",
    });
    match.play({ type: "jump", direction: "right" });
    expect(match.state.worms[1].y).toBe(STANDING - 35);
  });

  test("goes on down a low ledge", () => {
    const match = matchWith(PAIR, withLedge(FLOOR + 30));
    match.walk("right", 150);
    expect(match.state.worms[1]).toMatchObject({ y: STANDING + 30, hp: 100 });
    expect(match.state.worms[1].x).toBeGreaterThan(400);
  });

  test("stops before a long fall, and a second walk takes it, is hurt and ends the turn", () => {
    const match = matchWith(PAIR, withLedge(FLOOR + 140));
    match.walk("right", 150);
    expect([match.hp(1), match.state.turn.seat]).toEqual([100, 0]);
    match.walk("right", 150);
    expect(match.hp(1)).toBeLessThan(95);
    expect(match.state.turn.seat).toBe(1);
  });

  test("collects crates", () => {
    const items = ["health", "matchbox"].map((holds, index) => ({
      kind: "crate",
      holds,
      x: 350 + 50 * index,
    }));
    const match = matchWith(PAIR, { items, weapons: "standard" });
    match.walk("right", 120);
    expect([match.hp(1), match.state.teams[0].stock.matchbox]).toEqual([125, 1]);
  });
});

test("a seat's worms take its turns in rotation, and alliances alternate", () => {
  const worms = [
    [0, 100],
    [0, 200],
    [1, 300],
    [2, 400],
    [3, 500],
  ];
  const match = matchWith(worms, { teams: [0, 0, 1, 1] });
  const order = Array.from({ length: 8 }, () => only(match.pass(), "turn")[0].worm);
  expect(order).toEqual([4, 3, 5, 2, 4, 3, 5, 1]);
});

test("the water rises from its round on, and drowns whoever stands low", () => {
  const match = matchWith(
    [
      [0, 300],
      [1, 600],
    ],
    { ...withLedge(WORLD.water - 20), floodRound: 2 },
  );
  for (let turn = 0; turn < 3; turn++) match.pass();
  expect(match.state.water).toBe(WORLD.water - 18);
  expect(only(match.pass(), "died")).toMatchObject([{ worm: 2, cause: "water" }]);
  expect(craters.result(match.state)).toEqual({ ranks: [1, 2], reason: "lastTeam" });
});

test("after the last round the largest share of HP wins, and allies add theirs up", () => {
  const match = matchWith(
    [
      [0, 100, 30],
      [1, 300, 50],
      [2, 500, 80],
    ],
    { teams: [0, 1, 0], rounds: 1, handicaps: Array(3).fill({ worms: 1, hp: 100 }) },
  );
  for (let turn = 0; turn < 3; turn++) match.pass();
  expect(craters.result(match.state)).toEqual({ ranks: [1, 3, 1], reason: "limit" });
});

test("the last seat's extra HP do not win a match in which nobody shoots", () => {
  const match = new LocalMatch(craters, { rounds: 2, crates: "none" }, [{}, {}], "idle");
  while (!match.result) match.apply(match.state.turn.seat, { type: "endTurn" });
  expect(match.result).toMatchObject({ ranks: [1, 1], reason: "limit" });
});

test("targets get no turn, and win if one is left at the end", () => {
  const match = matchWith(
    [
      [0, 100],
      [1, 300, 1],
    ],
    { handicaps: [{}, { passive: true }], rounds: 2 },
  );
  expect(only(match.pass(), "turn")).toMatchObject([{ seat: 0, round: 2 }]);
  match.pass();
  expect(craters.result(match.state).ranks).toEqual([2, 1]);
});

test("a seat that resigns in its turn leaves its dynamite to go off, and play goes on", () => {
  const match = matchWith([
    [0, 300],
    [1, 330],
    [2, 800],
  ]);
  match.fire("dynamite");
  expect(only(match.resign(0), "blast")).toHaveLength(1);
  expect([match.state.turn.seat, craters.standing(match.state)]).toEqual([1, [3, 2, 1]]);
});

test("a seat sees its own last shot, and everyone sees the best one at the end", () => {
  const match = matchWith([
    [0, 300],
    [1, 450],
  ]);
  const viewFor = (viewer) => craters.view(match.state, viewer, match.level);
  match.fire("bazooka", { angle: 2, power: 100, fuse: 1 });
  expect(viewFor(seated(0))).toMatchObject({
    lastShot: { angle: 2, power: 100, fuse: 1 },
    bestShot: null,
  });
  expect(viewFor(seated(1)).lastShot).toBeNull();
  match.resign(1);
  expect(viewFor(SPECTATOR).bestShot).toMatchObject({
    seat: 0,
    damage: 50,
    before: { changes: 0 },
  });
});

test.each(LANDSCAPES)(
  "%s has room for the smallest and the largest match, and places teams fairly",
  (landscape) => {
    for (const [seats, worms] of [
      [2, 1],
      [6, 4],
    ]) {
      const match = new LocalMatch(craters, { landscape, worms }, Array(seats).fill({}), "room");
      expect(new Set(Object.values(match.state.worms).map(({ x, y }) => `${x} ${y}`)).size).toBe(
        seats * worms,
      );
    }
    for (let seed = 0; seed < 8; seed++) {
      const seats = Array(seed < 6 ? 2 : 6).fill({});
      const { state, level } = new LocalMatch(craters, { landscape }, seats, `fair ${seed}`);
      const teams = seats.map((_, seat) => wormsOf(state, seat));
      const heights = teams.map((worms) => worms.reduce((sum, { y }) => sum + y / 3, 0));
      expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(
        seats.length === 2 ? 30 : 60,
      );
      for (const worms of teams)
        expect(worms.some(({ x }) => Math.abs(x / level.width - 0.5) < 0.35)).toBe(true);
    }
  },
);

test("a picture with too little level ground is refused", () => {
  const image = (columns) => ({ columns, edges: Array(100).fill([0, columns]) });
  const check = (columns) =>
    craters.checkSetup(craters.options.parse({ image: image(columns) }), 2);
  expect(check(60)).toMatchObject({ refused: "image_crowded", params: { needed: 6 } });
  expect(check(400)).toBeNull();
});

test("a picture's lowest row does not multiply the size of its level", () => {
  const comb = Array.from({ length: 2400 }, (_, column) => column);
  const image = { columns: 2400, edges: [...Array(60).fill([0, 2400]), comb] };
  const { level } = new LocalMatch(craters, { image }, [{}, {}], "comb");
  expect(JSON.stringify(level).length).toBeLessThan(200_000);
});

test("a turn's patch and events average under 8 KB", () => {
  const match = new LocalMatch(craters, {}, seatsOf("medium", "hard"), "size");
  let bytes = 0;
  while (!match.result) {
    const before = structuredClone(match.view(seated(0)));
    const events = match.step();
    bytes += JSON.stringify([diff(before, match.view(seated(0))), events]).length;
  }
  expect(bytes / match.state.teams.reduce((sum, { record }) => sum + record.turns, 0)).toBeLessThan(
    8000,
  );
});

test.each([
  ["medium", "easy"],
  ["hard", "medium"],
])("%s beats %s from the second seat", (strong, weak) => {
  const ranks = Array.from(
    { length: 10 },
    (_, seed) =>
      new LocalMatch(craters, {}, seatsOf(weak, strong), `order ${seed}`).playOut().ranks,
  );
  expect(ranks.filter(([first, second]) => second < first).length).toBeGreaterThanOrEqual(7);
});

test.each(["easy", "hard"])(
  "%s takes over a turn in which dynamite has been placed, and runs",
  (name) => {
    const match = matchWith([
      [0, 300],
      [1, 320],
      [1, 900],
    ]);
    match.fire("dynamite");
    const input = {
      view: craters.view(match.state, seated(0)),
      level: match.level,
      seat: 0,
      memory: null,
    };
    for (const command of craters.bots[name].decide(input).commands) match.play(command);
    expect([match.hp(1), match.state.turn.seat]).toEqual([100, 1]);
  },
);
