import { describe, expect, test } from "vitest";
import { castle, cell, HOME, monster, position, RIVAL, soldier } from "./fixture.ts";

const territoryOf = ({ state }, seat) => state.territory.split(String(seat)).length - 1;

describe("tiers", () => {
  test.each([
    [1, 9, 2, 2],
    [2, 21, 3, 3],
    [3, 25, 4, 4],
    [4, 49, 5, 6],
  ])(
    "tier %i holds %i cells, pays %i stars and supports %i soldiers",
    (tier, cells, income, soldiers) => {
      const units = Object.fromEntries(
        Array.from({ length: soldiers - 1 }, (_, x) => [
          cell(x, 8),
          soldier("infantry", 0, { home: HOME }),
        ]),
      );
      const realm = position({ units, castles: { [HOME]: castle(0, tier, { capital: true }) } });
      expect(territoryOf(realm, 0)).toBe(cells);
      realm.play({ type: "recruit", at: HOME, kind: "infantry" });
      realm.endRound();
      expect(realm.me.stars).toBe(50 - 2 + income);
      realm.play({ type: "move", from: HOME, to: HOME + 1 });
      expect(realm.refusal({ type: "recruit", at: HOME, kind: "infantry" })).toBe("no_room");
    },
  );

  test.each([
    [1, 4, 15],
    [2, 8, 20],
    [3, 14, 25],
  ])(
    "growing from tier %i takes %i points and as many stars, and gives %i HP",
    (tier, price, hp) => {
      const withPoints = (points) =>
        position({ castles: { [HOME]: castle(0, tier, { capital: true, points }) } });
      expect(withPoints(price - 1).refusal({ type: "upgrade", at: HOME })).toBe("needs_points");
      const realm = withPoints(price);
      realm.play({ type: "upgrade", at: HOME });
      expect(realm.state.castles[HOME]).toMatchObject({ level: tier + 1, hp, points: 0 });
      expect(realm.me.stars).toBe(50 - price);
    },
  );

  test("a contested cell goes to the nearer castle, then the older; the inner 3x3 is safe", () => {
    const realm = position({
      castles: { [HOME]: castle(0, 4, { serial: 1 }), [cell(7, 3)]: castle(1, 3) },
    });
    expect([4, 5, 6].map((x) => realm.state.territory[cell(x, 3)])).toEqual(["0", "0", "1"]);
  });
});

describe("building", () => {
  test("a soldier founds a village for 15 stars where no 3x3 areas would overlap", () => {
    const [near, clear] = [cell(5, 3), cell(6, 3)];
    const realm = position({
      units: { [near]: soldier("infantry"), [clear]: soldier("infantry") },
    });
    expect(realm.refusal({ type: "found", at: near })).toBe("too_close");
    realm.play({ type: "found", at: clear });
    expect([realm.me.stars, realm.state.castles[clear].hp, territoryOf(realm, 0)]).toEqual([
      35, 10, 18,
    ]);
  });

  test("founding too near a castle in the fog fails, and costs nothing", () => {
    const at = cell(7, 3);
    const realm = position({
      fog: true,
      units: { [at - 3]: soldier("infantry") },
      castles: { [at + 2]: castle(null) },
    });
    for (const to of [at - 2, at - 1, at]) {
      realm.play({ type: "move", from: to - 1, to });
      realm.endRound();
    }
    const { stars } = realm.me;
    expect(realm.play({ type: "found", at })).toEqual([{ type: "thwarted", at, seat: 0 }]);
    expect(realm.me.stars).toBe(stars);
  });

  test("repair gives 5 HP for 1 star, once a turn, and not beside an enemy", () => {
    const castles = () => ({ [HOME]: castle(0, 1, { capital: true, hp: 2 }) });
    const realm = position({ castles: castles() });
    realm.play({ type: "repair", at: HOME });
    expect([realm.state.castles[HOME].hp, realm.me.stars]).toEqual([7, 49]);
    expect(realm.refusal({ type: "repair", at: HOME })).toBe("already_repaired");
    expect(
      position({ castles: castles(), units: { [HOME + 1]: monster("wolf") } }).refusal({
        type: "repair",
        at: HOME,
      }),
    ).toBe("enemy_adjacent");
  });

  test("a watchtower costs 6, hits one enemy within 2 for 3 each round, and can be destroyed", () => {
    const [tower, first, second] = [cell(4, 4), cell(5, 5), cell(6, 6)];
    const realm = position({
      techs: ["archery"],
      units: { [first]: soldier("infantry", 1), [second]: soldier("guard", 1) },
    });
    realm.play({ type: "build", at: tower, kind: "tower" });
    expect(realm.me.stars).toBe(44);
    realm.endRound();
    expect([realm.state.units[first].hp, realm.state.units[second].hp]).toEqual([7, 15]);
    for (const _ of [1, 2]) {
      realm.play({ type: "endTurn" });
      realm.play({ type: "besiege", from: first, to: tower });
      realm.play({ type: "endTurn" });
    }
    expect(realm.state.buildings).toEqual({});
  });
});

test.each([
  [[], 2],
  [["fishing", "navigation"], 4],
])(
  "with %j, a village and two ports pay %i stars: one port counts for each castle",
  (techs, income) => {
    const ports = [HOME - 1, HOME + 1];
    const realm = position({ techs, terrain: Object.fromEntries(ports.map((at) => [at, "~"])) });
    for (const at of ports) realm.play({ type: "build", at, kind: "port" });
    const { stars } = realm.me;
    realm.endRound();
    expect([realm.me.stars - stars, realm.view().me.income]).toEqual([income, income]);
  },
);

describe("capture", () => {
  const from = RIVAL - 1;

  test("capturing a neutral village costs 1 star and moves the soldier into it", () => {
    const village = cell(8, 8);
    const realm = position({
      castles: { [village]: castle(null) },
      units: { [village - 1]: soldier("infantry") },
    });
    realm.play({ type: "capture", from: village - 1, to: village });
    expect([
      realm.me.stars,
      realm.state.castles[village].owner,
      realm.state.units[village].ready,
    ]).toEqual([49, 0, false]);
  });

  test("an occupied castle can be besieged without a counterattack, and is captured at half HP once it is empty and at 0 HP", () => {
    const units = {
      [from]: soldier("infantry"),
      [from - 16]: soldier("infantry"),
      [RIVAL]: soldier("guard", 1),
    };
    const realm = position({
      options: { defeat: "total" },
      units,
      castles: { [RIVAL]: castle(1, 1, { hp: 5 }) },
    });
    const capture = { type: "capture", from: from - 16, to: RIVAL };
    expect(realm.refusal(capture)).toBe("garrisoned");
    realm.play({ type: "besiege", from, to: RIVAL });
    expect([
      realm.state.castles[RIVAL].hp,
      realm.state.units[from].hp,
      realm.state.units[RIVAL].hp,
    ]).toEqual([0, 10, 15]);

    realm.play({ type: "endTurn" });
    realm.play({ type: "move", from: RIVAL, to: RIVAL + 1 });
    expect(realm.refusal({ type: "recruit", at: RIVAL, kind: "infantry" })).toBe("in_ruins");
    realm.play({ type: "endTurn" });
    realm.play(capture);
    expect(realm.state.castles[RIVAL]).toMatchObject({ owner: 0, hp: 5 });
  });

  test("a castle with HP left cannot be captured", () => {
    expect(
      position({ units: { [from]: soldier("infantry") } }).refusal({
        type: "capture",
        from,
        to: RIVAL,
      }),
    ).toBe("walls_stand");
  });
});

describe("resources and technology", () => {
  test.each([
    ["fruit", ".", 1, null],
    ["game", ".", 2, "hunting"],
    ["fish", "~", 2, "fishing"],
    ["ore", "^", 3, "mining"],
  ])(
    "%s in a castle's territory is collected by itself, with its technology",
    (kind, ground, points, tech) => {
      const realm = position({
        techs: ["climbing"],
        terrain: { [HOME + 1]: ground },
        resources: { [HOME + 1]: kind },
      });
      realm.endRound();
      expect(realm.me.collected).toBe(tech ? 0 : points);
      if (tech) realm.play({ type: "research", tech });
      expect([realm.me.collected, realm.state.castles[HOME].points]).toEqual([points, points]);
    },
  );

  test("a soldier collects what it steps on, for the nearest own castle", () => {
    const [from, outpost] = [cell(8, 3), cell(12, 3)];
    const realm = position({
      units: { [from]: soldier("infantry") },
      castles: { [outpost]: castle(0) },
      resources: { [from + 1]: "fruit" },
    });
    realm.play({ type: "move", from, to: from + 1 });
    expect([
      realm.state.castles[outpost].points,
      realm.state.castles[HOME].points,
      realm.me.stars,
    ]).toEqual([1, 0, 50]);
  });

  test("collecting costs 1 star, and works within 2 of own territory or a soldier, outside rivals' territory", () => {
    const resources = {
      [cell(6, 3)]: "fruit",
      [cell(7, 3)]: "fruit",
      [cell(3, 6)]: "game",
      [RIVAL - 1]: "fruit",
      [cell(8, 12)]: "fruit",
    };
    const realm = position({ resources, units: { [cell(10, 12)]: soldier("infantry") } });
    const refusals = [cell(7, 3), cell(3, 6), RIVAL - 1].map((at) =>
      realm.refusal({ type: "collect", at }),
    );
    expect(refusals).toEqual(["too_far", "needs_tech", "foreign_territory"]);
    for (const at of [cell(6, 3), cell(8, 12)]) realm.play({ type: "collect", at });
    expect([realm.me.stars, realm.me.collected]).toEqual([48, 2]);
  });

  test.each([
    ["hunting", 3],
    ["climbing", 4],
    ["fishing", 4],
    ["archery", 4],
    ["shields", 3],
    ["riding", 6],
    ["mining", 4, "climbing"],
    ["navigation", 6, "fishing"],
  ])("%s costs %i stars", (tech, price, after) => {
    const techs = after ? [after] : [];
    const research = { type: "research", tech };
    if (after) expect(position().refusal(research)).toBe("needs_tech");
    expect(position({ techs, stars: price - 1 }).refusal(research)).toBe("needs_stars");
    const realm = position({ techs, stars: price });
    realm.play(research);
    expect([realm.me.stars, realm.refusal(research)]).toEqual([0, "already_known"]);
  });
});
