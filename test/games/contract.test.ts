import { describe, test } from "vitest";
import { games } from "../../src/games/index.ts";
import { contractTests } from "../../src/library/testing.ts";

const probes = import.meta.glob("./*/probe.ts", { eager: true, import: "probe" });

describe.each(games)("$id keeps the contract", (game) => {
  for (const [name, run] of contractTests(game, probes[`./${game.id}/probe.ts`])) test(name, run);
});
