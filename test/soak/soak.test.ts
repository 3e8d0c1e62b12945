import { expect, test } from "vitest";
import { games } from "../../src/games/index.ts";
import { soak } from "./soak.ts";

test("through a bad network, evictions and kills, nothing is lost, doubled or taken back", async () => {
  const report = await soak({ kills: 2, seed: "short" });
  expect(report.faults.kills).toBe(2);
  expect(report.classRounds).toBeGreaterThanOrEqual(2);
  for (const { id, realTime } of games) {
    expect(report.games[id].commands, id).toBeGreaterThan(0);
    if (realTime) expect(report.games[id].ticks, id).toBeGreaterThan(0);
  }
});
