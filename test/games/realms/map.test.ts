import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { allCells, distance, entries, neighbours, within } from "../../../src/sdk/game/grid.ts";
import { flood } from "../../../src/sdk/game/paths.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";
import { cell, HOME, position, SIZE, soldier } from "./fixture.ts";

const start = (seed, options = {}, seats = 2) =>
  new LocalMatch(realms, options, Array(seats).fill({}), String(seed));
const capitalOf = (state, seat) =>
  entries(state.castles).find(([, { owner }]) => owner === seat)[0];

describe("a generated map", () => {
  test("is 16x16, or 12 to 24 a side, and differs from match to match", () => {
    expect(start(1).state.terrain).toHaveLength(256);
    expect(start(1).state.terrain).not.toBe(start(2).state.terrain);
    expect([11, 12, 24, 25].map((size) => realms.options.safeParse({ size }).success)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  test("has cells that tend to resemble their neighbours", () => {
    const { terrain } = start(3, { size: 24 }).state;
    const pairs = allCells(24).flatMap((one) =>
      neighbours(24, one).map((other) => terrain[one] === terrain[other]),
    );
    const byChance = [...".^~"].reduce(
      (sum, kind) => sum + ((terrain.split(kind).length - 1) / 576) ** 2,
      0,
    );
    expect(pairs.filter(Boolean).length / pairs.length).toBeGreaterThan(byChance + 0.15);
  });

  test.each([12, 16, 24])(
    "of size %i has evenly spread castles whose 3x3 areas never overlap, joined by land",
    (size) => {
      for (let seed = 0; seed < 20; seed++) {
        const { state } = start(seed, { size }, 4);
        const castles = Object.keys(state.castles).map(Number);
        const areas = castles.flatMap((one) => within(size, one, 1));
        expect(new Set(areas).size).toBe(castles.length * 9);
        expect(Math.abs(castles.length - size ** 2 / 22)).toBeLessThan(1.5);
        const land = flood(size, [castles[0]], (_, to) => state.terrain[to] === ".");
        expect(castles.every((one) => land.has(one))).toBe(true);
        const farthest = Math.max(
          ...allCells(size).map((one) =>
            Math.min(...castles.map((other) => distance(size, one, other))),
          ),
        );
        expect(farthest).toBeLessThanOrEqual(7);
      }
    },
  );

  test("gives a seat a capital, an infantryman beside it and 5 stars before its first income; the next seat is farthest away", () => {
    for (let seed = 0; seed < 10; seed++) {
      const { state } = start(seed);
      const [first, second] = [0, 1].map((seat) => capitalOf(state, seat));
      expect(state.castles[first]).toMatchObject({ level: 1, capital: true });
      expect(state.realms.map(({ stars }) => stars)).toEqual([5 + 2, 5 + 2]);
      const own = entries(state.units).filter(([, { owner }]) => owner === 0);
      expect(own.map(([at, { kind }]) => [kind, distance(16, at, first)])).toEqual([
        ["infantry", 1],
      ]);
      const others = entries(state.castles).filter(([at]) => at !== first && at !== second);
      expect(
        others.every(
          ([at, { owner }]) =>
            owner === null && distance(16, first, at) <= distance(16, first, second),
        ),
      ).toBe(true);
    }
  });

  test("has all four resources from the start, and more each round", () => {
    const match = start(5, { size: 24, waves: "off" }, 1);
    const before = Object.values(match.state.resources);
    expect(new Set(before)).toEqual(new Set(["fruit", "game", "fish", "ore"]));
    match.apply(0, { type: "endTurn" });
    expect(Object.keys(match.state.resources).length).toBeGreaterThan(before.length);
    expect(Object.keys(match.view(seated(0)).resources).length).toBeLessThan(10);
  });
});

describe("fog", () => {
  const seen = (realm) => allCells(SIZE).filter((one) => realm.view().terrain[one] !== "?");

  test("a castle reveals its territory and one cell more", () => {
    expect(seen(position({ fog: true }))).toEqual(within(SIZE, HOME, 2));
  });

  test.each([
    [".", 1],
    ["^", 2],
  ])("a soldier on %s reveals %i around it, and that stays visible", (ground, radius) => {
    const [from, to] = [cell(4, 3), cell(5, 3)];
    const realm = position({
      fog: true,
      techs: ["climbing"],
      terrain: { [to]: ground },
      units: { [from]: soldier("infantry") },
    });
    realm.play({ type: "move", from, to });
    realm.endRound();
    realm.play({ type: "move", from: to, to: from });
    expect(new Set(seen(realm))).toEqual(
      new Set([...within(SIZE, HOME, 2), ...within(SIZE, to, radius)]),
    );
  });

  test("paths use explored cells only", () => {
    const realm = position({ fog: true, units: { [HOME]: soldier("cavalry") } });
    expect(realm.reach(HOME)).toHaveLength(24);
  });
});

describe("ground", () => {
  const from = cell(4, 3);
  const [peak, port, sea, open] = [cell(5, 2), cell(4, 4), cell(5, 4), cell(5, 5)];
  const terrain = { [peak]: "^", [port]: "~", [sea]: "~", [open]: "~" };
  const realmWith = (techs) => position({ terrain, techs, units: { [from]: soldier("infantry") } });

  test("mountains need Climbing", () => {
    expect(realmWith([]).reach(from)).not.toContain(peak);
    expect(realmWith(["climbing"]).reach(from)).toContain(peak);
  });

  test("ocean needs Navigation and is entered from an own port; a unit lands anywhere", () => {
    const withoutNavigation = realmWith([]);
    withoutNavigation.play({ type: "build", at: port, kind: "port" });
    expect(withoutNavigation.me.stars).toBe(46);
    expect(withoutNavigation.reach(from)).not.toContain(port);

    const withNavigation = realmWith(["navigation"]);
    expect(withNavigation.reach(from)).not.toContain(port);
    withNavigation.play({ type: "build", at: port, kind: "port" });
    expect(withNavigation.reach(from)).not.toContain(sea);
    withNavigation.play({ type: "move", from, to: port });
    withNavigation.endRound();
    withNavigation.play({ type: "move", from: port, to: open });
    withNavigation.endRound();
    expect(withNavigation.reach(open)).toEqual(expect.arrayContaining([sea, cell(6, 6)]));
  });
});
