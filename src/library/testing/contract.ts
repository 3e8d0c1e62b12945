import type { Game, GameTypes } from "../../sdk/game/contract.ts";
import { checkCampaign } from "./campaign.ts";
import { commandTests } from "./command-tests.ts";
import { checkDaily } from "./daily.ts";
import { matchTests } from "./match-tests.ts";
import { type Probe, Samples, type Tests } from "./samples.ts";
import { withSchemaChecks } from "./schemas.ts";
import { guessTests, programTests, scrambleTests } from "./secret-tests.ts";

/** Returns the tests that every game must pass, for any test runner. */
export function contractTests<T extends GameTypes>(
  game: Game<T>,
  { setups, scramble }: Probe<NoInfer<T>> = {},
): [name: string, run: Tests[string]][] {
  const { guess, programs, campaign, daily } = game;
  const samples = new Samples(withSchemaChecks(game), setups);
  return Object.entries({
    ...matchTests(samples, game),
    ...commandTests(samples),
    ...(scramble && scrambleTests(samples, scramble)),
    ...(guess && guessTests(samples, guess)),
    ...(programs && programTests(samples)),
    ...(campaign && {
      "every mission can be set up, and has its text and measures": () =>
        checkCampaign(game, campaign),
    }),
    ...(daily && {
      "the daily challenge can be set up, and has its text": () => checkDaily(game, daily),
    }),
  });
}
