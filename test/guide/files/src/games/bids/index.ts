import { deal, defineGame, draw, sealed, sealedView, unseenCards, z } from "matchstick/game";
import { moves } from "./moves.ts";
import { messages } from "./text/en.ts";
import { auction, commands, type State, type View } from "./types.ts";

const DECK = Array.from({ length: 20 }, (_, index) => index + 1);

export const bids = defineGame({
  id: "bids",
  seats: { min: 2, max: 2 },
  messages,
  commands,
  options: z.strictObject({ cards: z.int().min(3).max(8).default(5) }),
  eventSchema: auction,
  ...moves,

  setup({ seats, options, random }): State {
    const deck = random.shuffled(DECK);
    const hands = deal(deck, seats, options.cards);
    const prizes = Array.from({ length: options.cards }, () => random.int(1, 5));
    return { phase: "bidding", deck, hands, bids: sealed(seats), prizes, auctions: [] };
  },

  scores: ({ hands, auctions }) =>
    hands.map((_, seat) =>
      auctions.reduce((sum, { winner, stars }) => sum + (winner === seat ? stars : 0), 0),
    ),

  view: (state, { seat }): View => ({
    phase: state.phase,
    hand: seat === null ? [] : state.hands[seat].toSorted((a, b) => a - b),
    bids: sealedView(state.bids, seat),
    prize: state.prizes[0] ?? null,
    prizesLeft: state.prizes.length,
    auctions: state.auctions,
  }),

  guess({ phase, hand, bids, prize, prizesLeft, auctions }, seat, random) {
    const seen = [...hand, ...auctions.flatMap((one) => one.bids)];
    const deck = random.shuffled(unseenCards(DECK, seen));
    return {
      phase,
      hands: bids.made.map((made, one) =>
        one === seat ? hand : draw(deck, prizesLeft - Number(made)),
      ),
      bids: bids.made.map((made) => (made ? draw(deck, 1)[0] : null)),
      prizes: [prize ?? 0, ...Array.from({ length: prizesLeft - 1 }, () => random.int(1, 5))],
      deck,
      auctions,
    };
  },
});
