import assert from "node:assert/strict";
import { LocalMatch } from "../../engine/local-match.ts";
import { botsOf } from "../../engine/match/runner/bots.ts";
import { checkSetup } from "../../engine/match/seats/lobby.ts";
import type { Game } from "../../sdk/game/contract.ts";
import type { DailyChallenge } from "../../sdk/game/daily.ts";
import { Random } from "../../sdk/game/random.ts";
import { format } from "../../sdk/game/text.ts";
import { seated } from "../../sdk/game/viewers.ts";
import { assertHas } from "./assertions.ts";

const DAYS = 8;

export function checkDaily(game: Game, daily: DailyChallenge): void {
  assertHas(game.messages, ["daily.goal"]);
  for (let day = 0; day < DAYS; day++) {
    const { options, bots } = daily.draw(Random.seeded(day));
    assertHas(botsOf(game), bots);
    const seats = [{}, ...bots.map(() => ({}))];
    const local = new LocalMatch(game, checkSetup(game, options, seats.length), seats, `${day}`);
    for (const won of [true, false]) {
      const { measures, order } = daily.score(local.view(seated(0)), won);
      assert(order.length > 0 && order.every(Number.isFinite), "A score needs numbers to compare");
      assert.match(
        format(game.messages, won ? "daily.won" : "daily.lost", measures) ?? "",
        /^[^{]+$/,
      );
    }
  }
}
