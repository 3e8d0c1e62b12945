import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { craters } from "../../../src/games/craters/index.ts";
import { LANDSCAPES, WORLD } from "../../../src/games/craters/rules/figures.ts";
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

test("after the last round the most HP win, and allies add theirs up", () => {
  const match = matchWith(
    [
      [0, 100, 60],
      [1, 300, 100],
      [2, 500, 50],
    ],
    { teams: [0, 1, 0], rounds: 1 },
  );
  for (let turn = 0; turn < 3; turn++) match.pass();
  expect(craters.result(match.state)).toEqual({ ranks: [1, 3, 1], reason: "limit" });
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
  match.fire("bazooka", { angle: 2, power: 100 });
  expect(viewFor(seated(0))).toMatchObject({ lastShot: { angle: 2, power: 100 }, bestShot: null });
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
      const { state } = new LocalMatch(craters, { landscape }, [{}, {}], `fair ${seed}`);
      const meanY = (seat) =>
        Object.values(state.worms).reduce(
          (sum, worm) => sum + (worm.seat === seat ? worm.y / 3 : 0),
          0,
        );
      expect(Math.abs(meanY(0) - meanY(1))).toBeLessThan(30);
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
