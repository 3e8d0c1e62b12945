import { expect, test } from "vitest";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { botsOf } from "../../src/engine/match/runner/bots.ts";
import { noughts } from "../../templates/starter/src/games/noughts/index.ts";
import { bids } from "../guide/files/src/games/bids/index.ts";

const atRandom = (game) => botsOf({ ...game, guess: undefined }).easy;

/** This rival plays perfectly, and chooses at random among its best moves. */
const known = new Map();
function worthOf(state, seat, command) {
  const key = `${state.cells} ${command.cell}`;
  if (known.has(key)) return known.get(key);
  const next = structuredClone(state);
  noughts.apply(next, seat, command, {});
  const ranks = noughts.result(next)?.ranks;
  const worth = ranks
    ? ranks[1 - seat] - ranks[seat]
    : -Math.max(...noughts.legal(next).map((reply) => worthOf(next, 1 - seat, reply)));
  known.set(key, worth);
  return worth;
}
const perfect = {
  seesAll: true,
  decide({ state, seat, random }) {
    const legal = noughts.legal(state);
    const best = Math.max(...legal.map((command) => worthOf(state, seat, command)));
    return { commands: [random.pick(legal.filter((one) => worthOf(state, seat, one) === best))] };
  },
};

/** Counts the first bot's outcomes. It takes each seat in turn. */
function outcomes(game, [own, rival], matches) {
  const counts = { won: 0, drawn: 0, lost: 0 };
  for (let match = 0; match < matches; match++) {
    const seat = match % 2;
    const seats = (seat === 0 ? [own, rival] : [rival, own]).map((bot) => ({ bot }));
    const { ranks } = new LocalMatch(game, game.options.parse({}), seats, `${match}`).playOut();
    counts[ranks[seat] > 1 ? "lost" : ranks[1 - seat] > 1 ? "won" : "drawn"]++;
  }
  return counts;
}

test("the hard search bot never loses noughts and crosses", () => {
  const { easy, hard } = botsOf(noughts);
  expect(outcomes(noughts, [hard, perfect], 100)).toEqual({ won: 0, drawn: 100, lost: 0 });
  for (const rival of [atRandom(noughts), easy]) {
    const { won, lost } = outcomes(noughts, [hard, rival], 20);
    expect(lost).toBe(0);
    expect(won).toBeGreaterThan(5);
  }
});

test("a search bot plays a game with secrets from its view alone, and beats chance", () => {
  const { hard } = botsOf(bids);
  expect(hard.seesAll).toBeUndefined();
  const { won, lost } = outcomes(bids, [hard, atRandom(bids)], 20);
  expect(won).toBeGreaterThan(2 * lost);
});

test("a decision is bounded by steps, even in a game without an end", () => {
  let steps = 0;
  const endless = { ...noughts, apply: () => ({ events: [], steps: steps++ }) };
  const { hard } = botsOf(endless);
  new LocalMatch(endless, {}, [{ bot: hard }, {}], "endless").step();
  expect(steps).toBeGreaterThan(10_000);
  expect(steps).toBeLessThan(12_500);
});

test("a game with many legal commands gets fewer playouts", () => {
  let steps = 0;
  const legal = () => Array(200).fill({ cell: 0 });
  const wide = { ...noughts, legal, apply: () => ({ events: [], steps: steps++ }) };
  new LocalMatch(wide, {}, [{ bot: botsOf(wide).hard }, {}], "wide").step();
  expect(steps).toBeLessThan(1000);
});

test("a game with a view and no guess keeps the random bot", () => {
  expect(Object.keys(botsOf({ ...bids, guess: undefined }))).toEqual(["easy"]);
});
