import { expect, test } from "vitest";
import {
  deal,
  defineGame,
  draw,
  nextSeat,
  removeCard,
  seal,
  sealed,
  sealedView,
  undecided,
  unseenCards,
  z,
} from "../../src/library/game.ts";
import { contractTests, TestMatch } from "../../src/library/testing.ts";
import { Random } from "../../src/sdk/game/random.ts";

const RULES = {
  id: "race",
  seats: { min: 2, max: 4 },
  messages: { title: "Race", tagline: "-", goal: "-", "help.1.title": "-", "help.1.text": "-" },
  commands: z.strictObject({ by: z.int() }),
  setup: ({ seats }) => ({ turn: 0, places: Array(seats).fill(0), secret: 0 }),
  view: "public",
  awaiting: ({ turn, places }) => (Math.max(...places) < 4 ? [turn] : []),
  legal: () => [{ by: 1 }, { by: 2 }],
  apply(state, seat, { by }) {
    state.places[seat] += by;
    state.turn = nextSeat(seat, state.places.length);
  },
  scores: ({ places }) => places,
};

async function failedTests(rules, probe) {
  const failed = [];
  for (const [name, run] of contractTests(defineGame({ ...RULES, ...rules }), probe))
    await Promise.resolve()
      .then(run)
      .catch(() => failed.push(name));
  return failed;
}

test("a defined game refuses what is not legal, and ranks by score", () => {
  const match = new TestMatch(defineGame(RULES), { seats: 3 });
  expect(() => match.send(0, { by: 3 })).toThrow("not allowed");
  expect(() => match.send(1, { by: 1 })).toThrow("not your turn");
  expect(() => match.send(0, { by: "1" })).toThrow("not a command");
  for (const [turn, by] of [2, 1, 1, 2].entries()) match.send(turn % 3, { by });
  expect(match.result).toEqual({ ranks: [1, 2, 2], reason: "finished" });
  expect(match.view(null)).toEqual({ turn: 1, places: [4, 1, 1], secret: 0 });
});

test("a resignation ends a match of two, and a migration keeps it", () => {
  const game = defineGame({ ...RULES, migrations: { 1: ({ places }) => ({ turn: 0, places }) } });
  const { state } = new TestMatch(game);
  state.places = [3, 0];
  game.resign(state, 0, {});
  expect(game.stateVersion).toBe(2);
  expect(game.result(game.migrations[1].state(state))).toEqual({
    ranks: [2, 1],
    reason: "resigned",
  });
});

test("the others play on after a resignation, and that seat is last", () => {
  const game = defineGame(RULES);
  const match = new TestMatch(game, { seats: 3 });
  match.send(0, { by: 1 });
  game.resign(match.state, 1, { random: Random.seeded("resigned") });
  expect([match.awaiting, match.result]).toEqual([[2], null]);
  while (!match.result) match.send(match.awaiting[0], { by: 1 });
  expect(match.result).toMatchObject({ ranks: { 1: 3 }, reason: "finished" });
});

test("legal is asked only for an awaited seat, whose own move makes its earlier commands stale", () => {
  const game = defineGame({
    ...RULES,
    view: (state, { seat }) => ({ ...state, hand: seat === state.turn ? [1] : null }),
    legal: ({ hand }) => hand.map((by) => ({ by })),
  });
  const match = new TestMatch(game);
  const basisOf = (seat) => game.basis(match.view(seat), seat, match.state);
  const first = basisOf(0);
  expect([basisOf(1), basisOf(null)]).toEqual([false, false]);
  expect(match.view(0)).not.toHaveProperty("$progress");
  for (const seat of [0, 1]) match.send(seat, { by: 1 });
  expect(basisOf(0)).not.toEqual(first);
});

test("a search changes nothing of the real state, even through a command", () => {
  const game = defineGame({
    ...RULES,
    commands: z.strictObject({ card: z.object({ up: z.boolean(), id: z.int() }) }),
    setup: () => ({ cards: [1, 2, 3].map((id) => ({ id, up: false })), played: 0 }),
    awaiting: ({ played }) => (played < 2 ? [played] : []),
    legal: ({ cards }) => cards.map((card) => ({ card })),
    apply(state, _seat, { card }) {
      card.up = true;
      state.played++;
    },
    scores: () => [0, 0],
  });
  const match = new TestMatch(game, { seats: ["easy", "easy"] });
  match.playOut();
  expect(match.state.cards.filter(({ up }) => up)).toEqual([]);
});

test("the contract's tests pass a sound game, and find each kind of fault", async () => {
  expect(await failedTests({})).toEqual([]);
  const withState = (more) => ({ setup: (match) => ({ ...RULES.setup(match), ...more() }) });
  expect(await failedTests(withState(() => ({ seen: new Set() })))).not.toEqual([]);
  expect(await failedTests(withState(() => ({ odds: Number.NaN })))).toContain(
    "states, views and events are plain JSON",
  );
  expect(await failedTests(withState(() => ({ secret: Math.random() })))).toContain(
    "a seed gives one result, also through JSON with shuffled keys",
  );
  const forTwo = ({ places }) => places.slice(0, 2);
  expect(await failedTests({ scores: forTwo })).toContain("bots finish match 3: easy");
  const scramble = (state) => state.secret++;
  expect(await failedTests({}, { scramble })).toContain(
    "what a seat cannot see changes nothing that it is told",
  );
  const guess = ({ turn, places }) => ({ turn, places: places.map(() => 0) });
  expect(await failedTests({ view: ({ turn, places }) => ({ turn, places }), guess })).toEqual([
    "a guess fits the view that it was made from",
  ]);
  expect(await failedTests({ messages: { title: "Race" } })).toEqual(["the site finds its text"]);
});

test("the next seat skips those that are out, either way round", () => {
  const isIn = (seat) => seat !== 3 && seat !== 0;
  expect([nextSeat(2, 4, { isIn }), nextSeat(1, 4, { isIn, step: -1 })]).toEqual([1, 2]);
  expect(nextSeat(2, 4, { isIn: (seat) => seat === 2 })).toBe(2);
  expect(nextSeat(2, 4, { isIn: () => false })).toBeNull();
});

test("sealed choices are revealed together, also those that are falsy", () => {
  const choices = sealed(3);
  expect([seal(choices, 2, 0), seal(choices, 0, false), undecided(choices)]).toEqual([
    null,
    null,
    [1],
  ]);
  expect(sealedView(choices, 2)).toEqual({ own: 0, made: [true, false, true] });
  expect(sealedView(choices, null).own).toBeNull();
  expect([seal(choices, 1, ""), choices]).toEqual([[false, "", 0], sealed(3)]);
});

test("cards are dealt, drawn from a refilled deck, and removed by value", () => {
  const [deck, discards] = [
    [1, 2, 3, 4, 5],
    [8, 9],
  ];
  expect(deal(deck, 2, 2)).toEqual([
    [1, 2],
    [3, 4],
  ]);
  const drawn = draw(deck, 2, { discards, random: Random.seeded("refill") });
  expect([drawn[0], [drawn[1], ...deck].sort(), discards]).toEqual([5, [8, 9], []]);
  expect(draw(deck, 3)).toHaveLength(1);
  const hand = [
    { suit: "a", rank: 1 },
    { suit: "a", rank: 1 },
  ];
  expect([removeCard(hand, { rank: 1, suit: "a" }), removeCard(hand, {}), hand.length]).toEqual([
    true,
    false,
    1,
  ]);
  expect(unseenCards([1, 1, 2, 3], [1, 3])).toEqual([1, 2]);
});
