import { cellSeen, INDEXES } from "../../../src/games/beasts/rules/moves.ts";
import { setFood } from "../../../src/games/beasts/rules/world.ts";
import type { Probe } from "../../../src/library/testing.ts";

export const probe: Probe = {
  setups: [
    { options: {}, bots: ["hard", "easy", "easy", "hard", "easy", "easy"] },
    { options: { ticksPerRound: 2 }, bots: ["easy", "hard", "easy"] },
    {
      options: {},
      bots: [
        { program: "print energy; if isfood 7: go 7; else: go 12;" },
        { program: "print random; hide;" },
        "easy",
      ],
    },
  ],

  scramble(state, seat, random, { size }) {
    const own = state.beasts[seat];
    const seen = own.energy > 0 ? INDEXES.map((index) => cellSeen(size, own.cell, index)) : [];
    // Half of the copies keep what would soon become visible, so that both copies can play on with
    // the same views.
    const lasting = random.chance(0.5);
    for (let cell = 0; cell < size * size; cell++)
      if (!lasting && !seen.includes(cell)) setFood(state, cell, random.pick([".", "*"]));
    for (const [other, beast] of state.beasts.entries()) {
      if (other === seat) continue;
      Object.assign(beast, { answer: random.int(0, 24), coolDown: random.int(0, 3), last: null });
      if (!lasting && !seen.includes(beast.cell))
        Object.assign(beast, { energy: 0, diedIn: state.played });
      else if (beast.hiding || beast.energy > own.energy) beast.energy += random.int(1, 50);
      state.programRandom[other] = [1, 2, 3, 4];
    }
    for (const arena of Object.values(state.arenas))
      if (arena.round > state.played - (lasting ? 3 : 9))
        Object.assign(arena, { world: "", energies: [] });
  },
};
