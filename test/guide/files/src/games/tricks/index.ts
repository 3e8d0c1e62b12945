import { z } from "zod";
import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { ranksBy } from "../../sdk/game/order.ts";
import type { State, Trick, Tricks } from "./rules/types.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { messages } from "./text/en.ts";

const SEATS = [0, 1];
const DECK = Array.from({ length: 20 }, (_, index) => index + 1);

const isOver = (state: State): boolean => state.prizes.length === 0 || state.resigned !== null;

const starsOf = ({ tricks }: State, seat: number): number =>
  tricks.reduce((sum, { winner, stars }) => sum + (winner === seat ? stars : 0), 0);

const standing = (state: State): number[] =>
  ranksBy(SEATS.map((seat) => [seat === state.resigned ? -1 : starsOf(state, seat)]));

export const tricks: Game<Tricks> = {
  id: "tricks",
  realTime: false,
  seats: { min: 2, max: 2 },
  messages,
  options: z.strictObject({ cards: z.int().min(3).max(10).default(5) }),
  commands: z.strictObject({ type: z.literal("play"), card: z.int() }),
  viewSchema,
  eventSchema,
  stateVersion: 1,

  setup({ cards }, _seats, random) {
    const deck = random.shuffled(DECK);
    const hands = SEATS.map(() => deck.splice(0, cards).sort((a, b) => a - b));
    const prizes = Array.from({ length: cards }, () => random.int(1, 5));
    const state = { hands, prizes, led: null, turn: 0, tricks: [], resigned: null };
    return { state, level: null };
  },

  apply(state, seat, { card }) {
    const hand = at(state.hands, seat);
    if (!hand.includes(card)) return { refused: "not_held", params: { card } };
    hand.splice(hand.indexOf(card), 1);
    if (state.led === null) {
      state.led = card;
      state.turn = 1 - seat;
      return { events: [], undoable: false };
    }
    const winner = card > state.led ? seat : 1 - seat;
    const trick: Trick = { winner, cards: [state.led, card], stars: at(state.prizes, 0) };
    state.tricks.push(trick);
    state.prizes.shift();
    state.led = null;
    state.turn = winner;
    return { events: [trick], undoable: false };
  },

  resign(state, seat) {
    state.resigned = seat;
    return [];
  },

  awaiting: (state) => (isOver(state) ? [] : [state.turn]),
  result: (state) =>
    isOver(state)
      ? { ranks: standing(state), reason: state.resigned === null ? "stars" : "resigned" }
      : null,
  standing,
  length: (state) => state.tricks.length,

  view: (state, { seat }) => ({
    hand: seat === null ? [] : at(state.hands, seat),
    prize: state.prizes[0] ?? null,
    led: state.led,
    last: state.tricks.at(-1) ?? null,
    stars: SEATS.map((one) => starsOf(state, one)),
  }),
  viewEvent: (trick) => trick,
  legal: ({ hand }) => hand.map((card) => ({ type: "play", card })),
};
