import { draw, phases, removeCard, seal, undecided } from "matchstick/game";
import type { Auction, Command, State, View } from "./types.ts";

export const moves = phases<State, View, Command, Auction>({
  bidding: {
    awaiting: ({ bids, prizes }) => (prizes.length > 0 ? undecided(bids) : []),
    legal: ({ hand }) => hand.map((card) => ({ type: "bid", card })),
    apply(state, seat, command) {
      if (command.type !== "bid") return;
      removeCard(state.hands[seat], command.card);
      const bids = seal(state.bids, seat, command.card);
      if (!bids) return;
      const [stars] = draw(state.prizes, 1);
      const auction = { winner: bids.indexOf(Math.max(...bids)), bids, stars };
      state.auctions.push(auction);
      if (state.prizes.length > 0) state.phase = "swapping";
      return [auction];
    },
  },
  swapping: {
    awaiting: ({ auctions }) => [1 - auctions[auctions.length - 1].winner],
    legal: ({ hand }) => [
      { type: "keep" },
      ...hand.map((card) => ({ type: "swap", card }) as const),
    ],
    apply(state, seat, command) {
      state.phase = "bidding";
      if (command.type !== "swap") return;
      removeCard(state.hands[seat], command.card);
      state.deck.push(command.card);
      state.hands[seat].push(...draw(state.deck, 1));
    },
  },
});
