// The contract's tests of commands and refusals.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { at, canonical } from "../../sdk/game/json.ts";
import { Random } from "../../sdk/game/random.ts";
import { assertHas, assertSame } from "./assertions.ts";
import { COMMANDS_PER_MOMENT, type Samples, type Tests } from "./samples.ts";
import { type Schema, valuesFitting } from "./schema-values.ts";

export function commandTests(samples: Samples): Tests {
  const { game } = samples;
  return {
    "legal commands are accepted"() {
      const random = Random.seeded("legal");
      let tried = 0;
      for (const moment of samples.moments) {
        for (const seat of moment.actors) {
          const legal = random.shuffled(samples.legalAt(moment, seat));
          for (const command of legal.slice(0, COMMANDS_PER_MOMENT)) {
            const { outcome } = samples.attempt(moment, seat, game.commands.parse(command));
            assert("events" in outcome, JSON.stringify({ command, outcome }));
            tried++;
          }
        }
      }
      assert(tried > 0, "No command was ever legal");
    },

    "a refusal has a sentence and changes nothing"() {
      const sample = samples.misplaced(Random.seeded("refusals"));
      for (const moment of samples.moments) {
        const before = canonical(moment.state);
        for (const seat of moment.actors.slice(0, 1)) {
          for (const command of sample()) {
            const { draft, drew, outcome } = samples.attempt(moment, seat, command);
            if ("events" in outcome) continue;
            assertHas(game.messages, [`refusal.${outcome.refused}`]);
            assert.equal(canonical(draft), before);
            assert(!drew, `The refusal ${outcome.refused} drew a random number`);
          }
        }
      }
    },

    async "junk is no command"() {
      const junk = fc.property(fc.jsonValue(), (value) => !game.commands.safeParse(value).success);
      await fc.assert(junk, { seed: 1, numRuns: 300 });
      assert(!game.options.safeParse({ noSuchOption: 1 }).success, "Options need z.strictObject");
    },

    async "the rules refuse or survive any command that fits the schema"() {
      const fitting = valuesFitting(game.commands.toJSONSchema({ io: "input" }) as Schema);
      const commands = await fc.sample(fitting, { seed: 2, numRuns: 600 });
      const parsed = commands.flatMap((command) => game.commands.safeParse(command).data ?? []);
      assert(parsed.length > commands.length / 2, "Too few generated commands fit the schema");
      const acting = samples.moments.filter(({ actors }) => actors.length > 0);
      for (const [index, command] of parsed.entries()) {
        const moment = at(acting, index % acting.length);
        const { draft, outcome } = samples.attempt(moment, at(moment.actors, 0), command);
        const sent = JSON.stringify(command);
        if ("refused" in outcome) {
          assertHas(game.messages, [`refusal.${outcome.refused}`]);
          assertSame(draft, moment.state, `Refusing ${sent} changed the state`);
          continue;
        }
        assertSame(
          JSON.parse(JSON.stringify(draft)),
          draft,
          `After ${sent}, JSON changes the state`,
        );
        if (game.realTime && index % 10 === 0) moment.resume(game, draft).step();
      }
    },
  };
}
