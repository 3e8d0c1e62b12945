// The game that every server in the comparison plays: two seats take turns to add one.
import { turns } from "../../support/toys.ts";

export const trivial = {
  ...turns,
  id: "trivial",
  apply(state, seat) {
    state.totals[seat]++;
    state.time++;
    return { events: [], undoable: false };
  },
};
