import assert from "node:assert/strict";
import { test } from "node:test";
import { contractTests, TestMatch } from "matchstick/testing";
import { bids } from "../src/games/bids/index.ts";

test("a bid stays sealed until both are made", () => {
  const match = new TestMatch(bids, { seed: "any text" });
  match.state.hands = [[7], [9]];
  match.send(0, { type: "bid", card: 7 });
  assert.deepEqual(match.view(1).bids, { own: null, made: [true, false] });
  const [auction] = match.send(1, { type: "bid", card: 9 });
  assert.equal(auction.winner, 1);
});

const secrets = contractTests(bids, {
  scramble(state, seat, random) {
    const rival = 1 - seat;
    state.hands[rival] = state.hands[rival].map(() => random.int(1, 20));
    state.bids[rival] &&= random.int(1, 20);
    state.deck = random.shuffled(state.deck);
  },
});
for (const [name, run] of secrets) test(`bids: ${name}`, run);
