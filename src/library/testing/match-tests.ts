// The contract's tests of whole matches and of states.
import assert from "node:assert/strict";
import { botsOf } from "../../engine/match/runner/bots.ts";
import { viewOf } from "../../engine/match/views.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { at, canonical, clone, isFields } from "../../sdk/game/json.ts";
import { Random } from "../../sdk/game/random.ts";
import { ALL_SEEING, eventsFor, SPECTATOR, seated } from "../../sdk/game/viewers.ts";
import { assertHas, assertSame } from "./assertions.ts";
import { matchFor, type Samples, type Setup, type Tests } from "./samples.ts";
import type { Schema } from "./schema-values.ts";

const VIEWERS = [SPECTATOR, ALL_SEEING, seated(0)];

function shuffleKeys(value: unknown, random: Random): unknown {
  if (Array.isArray(value)) return value.map((item) => shuffleKeys(item, random));
  if (!isFields(value)) return value;
  const entries = random.shuffled(Object.entries(value));
  return Object.fromEntries(entries.map(([key, inner]) => [key, shuffleKeys(inner, random)]));
}

function throughStorage<T>(value: T, random: Random): T {
  return shuffleKeys(JSON.parse(JSON.stringify(value)), random) as T;
}

/** JSON drops a field that is undefined, and the engine treats it as missing too. */
function assertPlain(value: unknown, path: string): void {
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) assertPlain(item, `${path}[${index}]`);
  else if (isFields(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    for (const [key, field] of Object.entries(value))
      if (field !== undefined) assertPlain(field, `${path}.${key}`);
  } else
    assert(
      typeof value !== "function" &&
        value !== undefined &&
        Object.is(JSON.parse(JSON.stringify(value)), value),
      `${path} is ${String(value)}, which JSON does not keep`,
    );
}

function kindsOf({ bots }: Setup): string[] {
  return bots.map((seat) => (typeof seat === "string" ? seat : "program"));
}

/** `unchecked` is the game without the checks of its schemas, which would slow down its bots. */
export function matchTests(samples: Samples, unchecked: Game): Tests {
  const { game, setups } = samples;
  const finishing = setups.map((setup, index) => [
    `bots finish match ${index + 1}: ${[...new Set(kindsOf(setup))].join(", ")}`,
    () => {
      const local = matchFor(game, setup, "finish");
      const { ranks, reason } = local.playOut();
      assert.equal(ranks.length, setup.bots.length, "Each seat needs a rank");
      assertHas(game.messages, [`reason.${reason}`]);
      assert.deepEqual(game.awaiting(local.state), []);
      for (const seat of [null, ...setup.bots.keys()]) {
        const view = local.view({ ...ALL_SEEING, seat });
        game.basis?.(view, seat, local.state);
      }
    },
  ]);
  return {
    "its probe uses every difficulty of bot, and a program if the game has them"() {
      assert.deepEqual(
        [...new Set(setups.flatMap(kindsOf))].sort(),
        [...Object.keys(botsOf(game)), ...(game.programs ? ["program"] : [])].sort(),
      );
    },

    ...Object.fromEntries(finishing),

    "a seed gives one result, also through JSON with shuffled keys"() {
      const plain = matchFor(game, at(setups, 0), "twins");
      const stored = matchFor(game, at(setups, 0), "twins");
      const random = Random.seeded("shuffle");
      for (let step = 0; !plain.result; step++) {
        if (step < 50 || step % 10 === 0)
          stored.current = {
            ...stored.current,
            state: throughStorage(stored.current.state, random),
          };
        assert.equal(canonical(stored.step()), canonical(plain.step()));
      }
      assert.equal(canonical(stored.state), canonical(plain.state));
    },

    "every event of a match fits the schema, for each kind of viewer"() {
      let seen = 0;
      for (const setup of setups) {
        for (const local = matchFor(unchecked, setup, "events"); !local.result; ) {
          const events = local.step();
          for (const viewer of VIEWERS) seen += eventsFor(game, events, viewer, local.state).length;
        }
      }
      assert(seen > 0 || game.eventSchema.type === "never", "No viewer was shown any event");
    },

    "states, views and events are plain JSON"() {
      // The moments are copies, in which a Set or a Map has already become a plain object.
      const local = matchFor(game, at(setups, 0), "plain");
      for (let step = 0; step < 50 && !local.result; step++) {
        assertPlain(local.state, "state");
        assertPlain(local.step(), "events");
      }
      for (const { state, level, events } of samples.moments) {
        assertPlain(state, "state");
        assertPlain(events, "events");
        for (const viewer of VIEWERS) assertPlain(game.view(state, viewer, level), "view");
      }
    },

    "looking changes nothing, and every moment has a standing"() {
      for (const moment of samples.moments) {
        const { state, level } = moment;
        const before = canonical(state);
        for (const seat of moment.actors) samples.legalAt(moment, seat);
        assert(Math.min(...game.standing(state, level)) >= 1, "A rank is less than 1");
        assert.equal(canonical(state), before);
        if (game.realTime) assert.deepEqual(game.awaiting(state), []);
      }
    },

    "an earlier view changes nothing in the next"() {
      for (const [index, setup] of setups.entries()) {
        const local = matchFor(game, setup, `moments ${index}`);
        const viewers = [ALL_SEEING, seated(0)];
        let last: unknown[] = [];
        while (!local.result) {
          const copy = { ...local.current, state: clone(local.current.state) };
          last = viewers.map((who, one) => viewOf(copy, who, last[one]));
          assertSame(
            last,
            viewers.map((who) => local.view(who)),
            "The views differ",
          );
          local.step();
        }
      }
    },

    "no rule changes the state's constants"() {
      const { constants } = game;
      if (!constants) return;
      for (const [index, setup] of setups.entries()) {
        const local = matchFor(game, setup, `moments ${index}`);
        const current = (): unknown[] => {
          const state = local.current.state.play?.state;
          return constants.map((name) => (isFields(state) ? state[name] : undefined));
        };
        const first = clone(current());
        while (!local.result) {
          local.step();
          assertSame(current(), first, "A constant has changed");
        }
      }
    },

    "a seat can resign at any moment, and then does not win"() {
      for (const { state, level } of samples.moments) {
        const draft = clone(state);
        game.resign(draft, 0, { level, random: Random.seeded("resign") });
        assert(!game.awaiting(draft).includes(0), "The seat is still awaited");
        const ranks = game.result(draft)?.ranks ?? game.standing(draft, level);
        assert(at(ranks, 0) > 1 || ranks.length === 1, "The seat has rank 1");
      }
    },

    "the site finds its text"() {
      const { properties = {} } = game.options.toJSONSchema({ io: "input" }) as Schema;
      const labels = Object.entries(properties).flatMap(([name, schema]) => [
        `option.${name}`,
        ...(schema.enum ?? []).map((value) => `option.${name}.${value}`),
      ]);
      assertHas(game.messages, [
        "title",
        "tagline",
        "goal",
        "help.1.title",
        "help.1.text",
        ...labels,
      ]);
      for (const pace of Object.values(game.paces ?? {})) game.options.parse(pace.options);
    },
  };
}
