import type { Probe } from "../../../src/library/testing.ts";

export const probe: Probe = {
  setups: [
    { options: { minutes: 8, men: 60 }, bots: ["hard", "easy"] },
    { options: { minutes: 7, men: 300, epoch: 7 }, bots: ["hard", "hard", "easy", "hard"] },
  ],

  scramble(state, seat, random) {
    for (const { tower } of state.sectors) {
      if (!tower || tower.owner === seat) continue;
      const { inside } = tower;
      inside.men += random.int(1, 99);
      inside.items = { nuke: 1, laser: random.int(1, 3) };
      inside.store = { wood: random.int(1, 99) };
      inside.known = { pike: 0 };
      inside.research = null;
      inside.duties.defend = false;
    }
    state.history[1] = state.seats.map(() => random.int(1, 99));
  },
};
