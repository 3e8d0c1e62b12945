import type { Probe } from "../../support/contract.ts";

export const probe: Probe = {
  setups: [{ options: { cards: 7 }, bots: ["easy", "easy"] }],

  scramble(state, seat, random) {
    state.hands[1 - seat] = state.hands[1 - seat].map(() => random.int(1, 20));
    state.prizes = state.prizes.map((stars, index) => (index === 0 ? stars : random.int(1, 5)));
  },
};
