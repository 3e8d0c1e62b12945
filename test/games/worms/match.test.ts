import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { worms } from "../../../src/games/worms/index.ts";
import { membersOf, withMember, withoutMember } from "../../../src/games/worms/rules/roster.ts";
import { wormName } from "../../../src/games/worms/rules/schemas.ts";
import { add, all, remove } from "../../../src/games/worms/rules/world.ts";
import { emptyWorld, FLOOR } from "./fixture.ts";

const wormAt = (x, more) => ({ x, y: 1.3, radius: 0.3, heading: 0, hp: 100, ...more });
const matchOf = (placed, teams, more) =>
  new LocalMatch(
    worms,
    { scene: { map: FLOOR, worms: placed }, ...more },
    Array(teams).fill({}),
    "match",
  );
const pass = (match) => match.apply(match.state.turn.seat, { type: "endTurn" });

test("a worm's name starts with a capital and has no digits", () => {
  const valid = (name) => wormName.safeParse(name).success;
  expect(["John", "James o'Hara", "J ", 'J"', "J_a_", "Žofie", "Ян"].every(valid)).toBe(true);
  expect(["J", "", "John123", "john"].some(valid)).toBe(false);
});

test.each([
  ["quick", 100, 200, 30],
  ["classic", 1000, 2000, 150],
])("%s worms start with %d to %d HP", (startHp, least, most, rounds) => {
  const { state } = new LocalMatch(worms, { startHp, worms: 4 }, Array(5).fill({}), "start");
  const waiting = all(state, "worm").slice(1);
  expect(
    waiting.every(
      ({ hp, radius }) => hp >= least && hp <= most && radius >= 0.25 && radius <= 0.31,
    ),
  ).toBe(true);
  expect(state.rounds).toBe(rounds);
});

test("teams alternate, every worm plays each round, and the most HP wins at the limit", () => {
  const placed = ["a", "a", "a", "b", "b"].map((team, index) =>
    wormAt(index + 1, { team, ap: 100 }),
  );
  const match = matchOf(placed, 2, { rounds: 2 });
  const order = [];
  for (; !match.result; pass(match)) order.push(match.state.turn.worm);
  expect(order).toEqual([1, 4, 2, 5, 3, 4, 1, 5, 2, 3]);
  expect(match.state.worms[2]).toMatchObject({ hp: 120, ap: 120 });
  expect(match.state.worms[1].hp).toBe(110);
  expect(match.result).toEqual({ ranks: [1, 2], reason: "limit" });
});

test("a turn ends at 0 AP, and the wizard comes once in each", () => {
  const match = matchOf([wormAt(2, { ap: 1 }), wormAt(5)], 2);
  expect(match.apply(0, { type: "wizard" })).toHaveProperty("events");
  expect(match.apply(0, { type: "wizard" })).toEqual({ refused: "wizard_rests" });
  match.apply(0, { type: "move" });
  expect(match.state.turn).toEqual({ seat: 1, worm: 2, wizard: true });
  expect(match.apply(0, { type: "move" })).toEqual({ refused: "not_your_turn" });
});

test("the last team wins, and the others rank by how long they lasted", () => {
  const match = matchOf([wormAt(9.6), wormAt(2), wormAt(2.6, { hp: 1 })], 3);
  match.apply(0, { type: "move" });
  match.apply(1, { type: "fire" });
  expect(match.result).toEqual({ ranks: [3, 1, 2], reason: "lastTeam" });
});

test("a heading that leaves too few AP refuses the whole command", () => {
  const match = matchOf([wormAt(2, { ap: 59 }), wormAt(5)], 2);
  const refusal = match.apply(0, { type: "fire", heading: Math.PI });
  expect(refusal).toEqual({ refused: "needs_ap", params: { needed: 60, ap: 59 } });
});

test.each([
  ["scene_worm_place", [wormAt(2), wormAt(5, { y: 3 })]],
  ["scene_worm_ap", [wormAt(2), wormAt(5, { ap: 121 })]],
  ["scene_seats", [wormAt(2), wormAt(3), wormAt(4)]],
  ["scene_team_name", [wormAt(1), ...[2, 3].map((x) => wormAt(x, { team: 1, name: "Al" }))]],
  [
    "scene_team_mass",
    [wormAt(1), wormAt(2, { team: 1 }), wormAt(3, { team: 1, y: 1.4, radius: 0.4 })],
  ],
  ["scene_team_full", [wormAt(1), ...[2, 3, 4, 5, 6].map((x) => wormAt(x, { team: 1 }))]],
  ["scene_food_place", [wormAt(1), wormAt(2)], [{ x: 1, y: 5 }]],
])("a scene is refused: %s", (refused, placed, food) => {
  const options = worms.options.parse({ scene: { map: FLOOR, worms: placed, food } });
  expect(worms.checkSetup(options, 2)).toMatchObject({ refused });
});

test("adding and removing objects is checked", () => {
  const { state, level, food } = emptyWorld(FLOOR);
  const portion = food(2, 1.2);
  expect(() => add(state, level, portion)).toThrow("already");
  remove(state, portion);
  expect(() => remove(state, portion)).toThrow("not in the world");
  expect(() => add(state, level, { ...portion, y: 4 })).toThrow("No terrain");
});

test("a roster stays alphabetical and of logarithmic height", async () => {
  const heightOf = (tree) => (tree ? 1 + Math.max(heightOf(tree.left), heightOf(tree.right)) : 0);
  const property = fc.property(
    fc.array(fc.integer({ min: 100, max: 250 }), { size: "large" }),
    (ids) => {
      let tree = null;
      const present = new Set();
      for (const id of ids) {
        if (present.delete(id)) tree = withoutMember(tree, `${id}`);
        else tree = present.add(id) && withMember(tree, { name: `${id}`, id });
      }
      expect(membersOf(tree).map(({ id }) => id)).toEqual([...present].sort());
      expect(heightOf(tree)).toBeLessThanOrEqual(1.45 * Math.log2(present.size + 2));
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test("hard beats easy on every landscape, and never leaves the world", () => {
  for (const landscape of ["hills", "islands", "cavern", "mesas"]) {
    const match = new LocalMatch(
      worms,
      { landscape },
      [{ bot: worms.bots.easy }, { bot: worms.bots.hard }],
      "duel",
    );
    const events = [];
    while (!match.result) events.push(...match.step());
    expect(match.result.ranks).toEqual([2, 1]);
    expect(events.filter(({ cause }) => cause === "outside")).toEqual([]);
  }
});
