import { expect, test } from "vitest";
import { games } from "../../src/games/index.ts";
import { LANGUAGES } from "../../src/sdk/game/programs.ts";
import { soak } from "./soak.ts";

test("through an upgrade, a bad network, evictions and kills, nothing is lost, doubled or taken back", async () => {
  const report = await soak({ kills: 2, seed: "short" });
  expect(report.faults.kills).toBe(2);
  for (const done of ["upgradedMatches", "classRounds", "attempts", "clubResults"])
    expect(report.others[done], done).toBeGreaterThanOrEqual(2);
  for (const { id, realTime } of games) {
    expect(report.games[id].commands, id).toBeGreaterThan(0);
    if (realTime) expect(report.games[id].ticks, id).toBeGreaterThan(0);
  }
  expect(report.games.realms.together).toBeGreaterThan(0);
  for (const language of LANGUAGES)
    expect(report.games.beasts[language], language).toBeGreaterThan(0);
});
