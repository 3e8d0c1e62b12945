import { expect, test } from "vitest";
import { STEPS_PER_SECOND } from "../../../src/games/craters/rules/figures.ts";
import { FLOOR, matchWith, only, STANDING } from "./fixture.ts";

const duel = (gap, more) =>
  matchWith(
    [
      [0, 300],
      [1, 300 + gap],
      [1, 950],
    ],
    more,
  );
const FLAT_OUT = { angle: 2, power: 100 };

test("a rocket that hits does its full damage, digs a crater and throws the worm away", () => {
  const match = duel(150);
  const events = match.fire("bazooka", FLAT_OUT);
  const [blast] = only(events, "blast");
  expect(blast.radius).toBe(40);
  expect(only(events, "hurt")).toMatchObject([{ worm: 2, damage: 50, hp: 50 }]);
  expect(match.ground().isSolid(blast.x, FLOOR + 10)).toBe(false);
  expect(match.state.worms[2].x).toBeGreaterThan(490);
  expect(match.state.turn.seat).toBe(1);
});

test("damage falls to nothing at twice the crater's radius", () => {
  const lob = { angle: 45, power: 50 };
  const [{ x }] = only(duel(600).fire("bazooka", lob), "blast");
  const damageAt = (gap) => only(duel(x - 300 + gap).fire("bazooka", lob), "hurt")[0]?.damage ?? 0;
  expect([52, 94].map(damageAt)).toEqual([25, 0]);
});

test("the strongest wind pulls a rocket half as hard as gravity, and leaves a grenade alone", () => {
  const drift = (weapon) => {
    const match = duel(600);
    match.state.wind = 6;
    const [{ path }] = only(match.fire(weapon, { angle: 90, power: 60 }), "moved");
    return path[2 * 20] - path[0];
  };
  expect(drift("bazooka")).toBe(Math.round((0.05 * 60 * 61) / 2));
  expect(drift("grenade")).toBe(0);
});

test.each([1, 5])("a grenade goes off after a fuse of %i s", (fuse) => {
  const events = duel(600).fire("grenade", { angle: 40, power: 50, fuse });
  expect(only(events, "blast")[0].at).toBe(Math.round(fuse * STEPS_PER_SECOND));
});

test("a grenade bounces back from a wall", () => {
  const match = duel(600, {
    boxes: [
      [0, FLOOR, 1000, 860],
      [360, 400, 380, FLOOR],
    ],
  });
  const events = match.fire("grenade", { angle: 30, power: 35 });
  expect(only(events, "bounced").length).toBeGreaterThan(0);
  expect(match.hp(1)).toBeLessThan(80);
});

test("the shotgun has two shots, and does less from afar", () => {
  const near = duel(60);
  near.fire("shotgun", { angle: 2 });
  expect([near.hp(2), near.state.turn.seat]).toEqual([75, 0]);
  expect(near.attempt({ type: "fire", weapon: "bazooka" })).toEqual({ refused: "second_shot" });
  near.fire("shotgun", { angle: 90 });
  expect(near.state.turn.seat).toBe(1);
  const far = duel(400);
  far.fire("shotgun", { angle: 0 });
  expect(far.hp(2)).toBe(95);
});

test("the bat needs a neighbour on the side of the swing, and can send it into the water", () => {
  const match = matchWith([
    [0, 880],
    [1, 905],
    [1, 100],
  ]);
  expect(match.attempt({ type: "fire", weapon: "bat", angle: 140 })).toEqual({
    refused: "nobody_near",
  });
  expect(only(match.fire("bat", { angle: 40 }), "died")).toMatchObject([
    { worm: 2, cause: "water" },
  ]);
  expect(match.state.teams[0].record).toMatchObject({ damage: 100, knockouts: 1, drownings: 1 });
});

test("a cluster bomb explodes six times", () => {
  expect(only(duel(600).fire("cluster", { angle: 45, power: 40 }), "blast")).toHaveLength(6);
});

test("a drill goes through a wall that stops a rocket", () => {
  const boxes = [
    [0, FLOOR, 1000, 860],
    [400, 400, 480, FLOOR],
  ];
  const after = (weapon) => {
    const match = duel(200, { boxes });
    match.fire(weapon, { angle: 5, power: 100 });
    return match.hp(2);
  };
  expect([after("bazooka"), after("drill")]).toEqual([100, 60]);
});

test("dynamite waits for the getaway, and goes off when the turn ends", () => {
  const match = duel(14);
  expect(only(match.fire("dynamite"), "blast")).toEqual([]);
  expect(match.attempt({ type: "fire", weapon: "bazooka" })).toEqual({ refused: "retreating" });
  match.walk("left", 200);
  expect(only(match.pass(), "hurt")[0]).toMatchObject({ worm: 2, damage: 74 });
  expect(match.hp(1)).toBe(100);
});

test("a placed mine spares its owner's getaway, and goes off for the next worm that comes near", () => {
  const match = duel(100);
  match.fire("mine");
  match.walk("left", 120);
  match.pass();
  const events = match.walk("left", 200);
  expect(only(events, "blast")).toHaveLength(1);
  expect([match.hp(1), match.hp(2) < 70, match.state.turn.seat]).toEqual([100, true, 0]);
});

test("an air strike drops five bombs, from round 3, and not in a cavern", () => {
  const strike = { type: "fire", weapon: "airStrike", x: 700 };
  const match = duel(400);
  expect(match.attempt(strike)).toEqual({ refused: "too_early", params: { round: 3 } });
  match.state.round = 3;
  expect(only(match.play(strike), "blast").map(({ x }) => x)).toEqual(
    expect.arrayContaining([648, 674, 700, 726, 752]),
  );
  expect(duel(400, { landscape: "cavern" }).attempt(strike)).toEqual({ refused: "no_sky" });
});

test("flames burn a worm that stays by them, and go out after a round", () => {
  const match = duel(150);
  match.fire("matchbox", FLAT_OUT);
  const flames = Object.values(match.state.items);
  expect(flames.map(({ kind }) => kind)).toEqual(Array(8).fill("flame"));
  const before = match.hp(2);
  match.pass();
  expect(match.hp(2)).toBeLessThan(before);
  expect(before).toBeLessThan(100);
  expect(Object.values(match.state.items)).toHaveLength(8);
  match.pass();
  expect(match.state.items).toEqual({});
});

test("flames burn the thrower too, at the end of its next turn", () => {
  const match = duel(400);
  match.fire("matchbox", { angle: 90, power: 20 });
  match.pass();
  const before = match.hp(1);
  match.pass();
  expect(match.hp(1)).toBeLessThan(before);
});

test("a girder adds ground nearby, once a turn, and the turn goes on", () => {
  const match = duel(400);
  const girder = (x, y) => match.attempt({ type: "fire", weapon: "girder", angle: 0, x, y });
  expect(girder(300, STANDING - 200)).toEqual({ refused: "too_far" });
  expect(girder(320, STANDING)).toEqual({ refused: "not_free" });
  girder(300, STANDING - 60);
  expect(match.ground().isSolid(330, STANDING - 60)).toBe(true);
  expect(girder(300, STANDING - 90)).toEqual({ refused: "one_girder" });
  expect(only(match.fire("bazooka", { angle: 90, power: 100 }), "blast")[0].y).toBeGreaterThan(
    STANDING - 60,
  );
});

test("a teleport needs a free spot, and ends the turn", () => {
  const match = duel(400);
  const teleport = (aim) => match.attempt({ type: "fire", weapon: "teleport", ...aim });
  expect(teleport({})).toEqual({ refused: "needs_point" });
  expect(teleport({ x: 100, y: FLOOR + 30 })).toEqual({ refused: "not_free" });
  teleport({ x: 100, y: STANDING - 20 });
  expect(match.state.worms[1]).toMatchObject({ x: 100, y: STANDING, hp: 100 });
  expect(match.state.turn.seat).toBe(1);
});

test("a scarce weapon runs out", () => {
  const match = duel(600, { weapons: "standard" });
  match.fire("teleport", { x: 100, y: STANDING });
  match.pass();
  expect(match.attempt({ type: "fire", weapon: "teleport", x: 200, y: STANDING })).toEqual({
    refused: "none_left",
  });
});

test("barrels and mines set each other off", () => {
  const items = [
    { kind: "barrel", x: 450 },
    { kind: "barrel", x: 500 },
    { kind: "mine", armed: true, x: 545 },
  ];
  const match = duel(600, { items });
  expect(only(match.fire("shotgun", { angle: -1 }), "triggered")).toHaveLength(3);
  expect(match.state.items).toEqual({});
});

test("a worm that dies explodes, after the damage has been added up", () => {
  const match = matchWith([
    [0, 300],
    [1, 360, 5],
    [1, 950],
  ]);
  const types = match.fire("shotgun", { angle: 2 }).map(({ type }) => type);
  expect(types.filter((type) => ["hurt", "died", "blast"].includes(type))).toEqual([
    "hurt",
    "died",
    "blast",
  ]);
});
