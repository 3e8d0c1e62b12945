import { describe, test } from "node:test";
import { contractTests } from "matchstick/testing";
import { games } from "../src/games/index.ts";

for (const game of games) {
  describe(`${game.id} keeps the contract`, () => {
    for (const [name, run] of contractTests(game)) test(name, run);
  });
}
