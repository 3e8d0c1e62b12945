import { expect, test } from "vitest";
import { alertsOf } from "../../src/games/epochs/board/alerts.ts";
import { epochs } from "../../src/games/epochs/index.ts";
import { island } from "../games/epochs/fixture.ts";

test("a threat to a tower comes before battles on open land, wherever it lies", () => {
  const { state } = island();
  for (const sector of [1, 2]) state.sectors[sector].armies = { 0: { rock: 5 }, 1: { rock: 5 } };
  state.sectors[3].armies = { 0: { rock: 5 } };
  expect(alertsOf(epochs.view(state, { seat: 1, omniscient: false }))).toEqual([
    { sector: 3, kind: "attacked" },
    { sector: 1, kind: "fighting" },
    { sector: 2, kind: "fighting" },
  ]);
});
