// The tests that every game must pass. A probe tells the suite how to set the game up and what it hides.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { botsOf } from "../../../src/engine/match/runner/bots.ts";
import { awaitedSeats } from "../../../src/engine/match/runner/controllers.ts";
import { viewOf } from "../../../src/engine/match/views.ts";
import { digest } from "../../../src/sdk/game/digest.ts";
import { canonical, clone, isFields } from "../../../src/sdk/game/json.ts";
import { diff } from "../../../src/sdk/game/patch.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { ALL_SEEING, eventsFor, SPECTATOR, seated } from "../../../src/sdk/game/viewers.ts";
import { checkCampaign } from "./campaign.ts";
import { valuesFitting } from "./schema-values.ts";
import { withSchemaChecks } from "./schemas.ts";

export interface Probe {
  /** Short matches that between them use every difficulty of bot. The first is played by more tests. */
  setups: { options: object; bots: (string | { program: string })[]; teams?: number[] }[];
  /** Changes, in place, only what `seat` cannot see. A game that hides nothing has none. */
  scramble?(state, seat: number, random: Random, level): void;
}

const MOMENTS = 12;
const COMMANDS_PER_MOMENT = 20;
const COMPARED_STEPS = 6;

function matchFor(game, { options, bots, teams }, seed) {
  const seats = bots.map((seat, index) => ({
    ...(seat.program ? seat : { bot: botsOf(game)[seat] }),
    team: teams?.[index],
  }));
  return new LocalMatch(game, options, seats, seed);
}

function shuffleKeys(value, random) {
  if (Array.isArray(value)) return value.map((item) => shuffleKeys(item, random));
  if (!isFields(value)) return value;
  const entries = random.shuffled(Object.entries(value));
  return Object.fromEntries(entries.map(([key, inner]) => [key, shuffleKeys(inner, random)]));
}

function throughStorage(value, random) {
  return shuffleKeys(JSON.parse(JSON.stringify(value)), random);
}

/** A command of the right shape with wrong numbers in it. */
function mangled(value, random) {
  if (typeof value === "number" && random.chance(0.6)) {
    return random.pick([0, 1, -1, value + 1, value - 1, value * 7, value + 0.5, 1e9]);
  }
  if (Array.isArray(value)) return value.map((item) => mangled(item, random));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, v]) => [key, mangled(v, random)]));
}

/** The game, with an event in each step that holds a trace of its whole state. */
function withLeak(game) {
  const marked = (events, state) => [...events, { leak: digest(state) }];
  return {
    ...game,
    apply(state, ...rest) {
      const outcome = game.apply(state, ...rest);
      return outcome.events ? { ...outcome, events: marked(outcome.events, state) } : outcome;
    },
    tick: game.tick && ((state, context) => marked(game.tick(state, context), state)),
    viewEvent: (event, ...rest) => (event.leak ? event : game.viewEvent(event, ...rest)),
  };
}

function withState(local, stored, state) {
  local.current = { ...local.current, state: { ...stored, play: { ...stored.play, state } } };
  return local;
}

/** Copies of one match at evenly spread moments, each with the events that led to it. */
function momentsOf(game, setup, seed) {
  let steps = 0;
  for (const local = matchFor(game, setup, seed); !local.result; steps++) local.step();
  const local = matchFor(game, setup, seed);
  const every = Math.ceil(steps / MOMENTS);
  const moments = [];
  let events = [];
  for (let step = 0; step < steps; step++) {
    const actors = game.realTime ? [...setup.bots.keys()].slice(0, 4) : awaitedSeats(local.current);
    if (step % every === 0) {
      const stored = clone(local.current.state);
      moments.push({
        state: stored.play.state,
        level: local.level,
        events: clone(events),
        actors,
        /** A match that plays on from a state of this moment. */
        resume: (rules, state) =>
          withState(matchFor(rules, setup, seed), clone(stored), clone(state)),
      });
    }
    events = local.step();
  }
  return moments;
}

export function contractSuite(unchecked, probe: Probe) {
  const game = withSchemaChecks(unchecked);
  let cached;
  const moments = () => {
    cached ??= probe.setups.flatMap((setup, index) => momentsOf(game, setup, `moments ${index}`));
    return cached;
  };
  const legalAt = ({ state, level }, seat) =>
    game.legal(game.view(state, seated(seat), level), level);
  const attempt = (state, level, seat, command) => {
    const draft = clone(state);
    const random = Random.seeded("attempt");
    const outcome = game.apply(draft, seat, clone(command), { level, random });
    return { draft, random, outcome };
  };
  /** Commands from other moments and seats, some with their numbers changed. */
  const misplaced = (random) => {
    const all = moments().flatMap((moment) =>
      moment.actors.flatMap((seat) => legalAt(moment, seat)),
    );
    return () =>
      Array.from({ length: COMMANDS_PER_MOMENT }, () => random.pick(all))
        .map((command) =>
          game.commands.safeParse(random.chance(0.5) ? mangled(command, random) : command),
        )
        .filter(({ success }) => success)
        .map(({ data }) => data);
  };

  /** Two copies that differ only in a seat's secrets play on. While its views agree, so must its events. */
  const leaksIn = (rules) => {
    const random = Random.seeded("twins");
    const viewer = seated(0);
    return moments().flatMap(({ state, level, resume }) => {
      const copies = [resume(rules, state), resume(rules, state)];
      probe.scramble(copies[1].state, 0, random, level);
      for (let step = 0; step < COMPARED_STEPS && !copies.some(({ result }) => result); step++) {
        const [ours, theirs] = copies.map((local) => ({
          events: eventsFor(rules, local.step(), viewer, local.state),
          view: local.view(viewer),
        }));
        if (diff(ours.view, theirs.view) !== undefined) break;
        if (diff(ours.events, theirs.events) !== undefined) return [[ours.events, theirs.events]];
      }
      return [];
    });
  };

  describe(`${game.id} keeps the contract`, () => {
    test("its probe uses every difficulty of bot, and a program if the game has them", () => {
      const used = new Set(
        probe.setups.flatMap(({ bots }) => bots.map((seat) => (seat.program ? "program" : seat))),
      );
      expect([...used].sort()).toEqual(
        [...Object.keys(botsOf(game)), ...(game.programs ? ["program"] : [])].sort(),
      );
    });

    test.each(probe.setups)("bots finish a match: $bots", (setup) => {
      const local = matchFor(game, setup, "finish");
      const { ranks, reason } = local.playOut();
      expect(ranks).toHaveLength(setup.bots.length);
      expect(game.messages[`reason.${reason}`]).toBeTypeOf("string");
      expect(game.awaiting(local.state)).toEqual([]);
    });

    test("a seed gives one result, also through JSON with shuffled keys", () => {
      const [setup] = probe.setups;
      const plain = matchFor(game, setup, "twins");
      const stored = matchFor(game, setup, "twins");
      const random = Random.seeded("shuffle");
      for (let step = 0; !plain.result; step++) {
        if (step < 50 || step % 10 === 0)
          stored.current = {
            ...stored.current,
            state: throughStorage(stored.current.state, random),
          };
        expect(canonical(stored.step())).toBe(canonical(plain.step()));
      }
      expect(canonical(stored.state)).toBe(canonical(plain.state));
    });

    test("every event of a match fits the schema, for each kind of viewer", () => {
      let seen = 0;
      for (const setup of probe.setups) {
        for (const local = matchFor(unchecked, setup, "events"); !local.result; ) {
          const events = local.step();
          for (const viewer of [SPECTATOR, ALL_SEEING, seated(0)])
            seen += eventsFor(game, events, viewer, local.state).length;
        }
      }
      expect(seen).toBeGreaterThan(0);
    });

    test("states, views and events are plain JSON", () => {
      for (const { state, level, events } of moments()) {
        const views = [SPECTATOR, ALL_SEEING, seated(0)].map((who) => game.view(state, who, level));
        const all = { state, views, events };
        expect(JSON.parse(JSON.stringify(all))).toEqual(all);
      }
    });

    test("looking changes nothing, and every moment has a standing", () => {
      for (const moment of moments()) {
        const { state, level } = moment;
        const before = canonical(state);
        for (const seat of moment.actors) legalAt(moment, seat);
        expect(Math.min(...game.standing(state, level))).toBeGreaterThanOrEqual(1);
        expect(canonical(state)).toBe(before);
        if (game.realTime) expect(game.awaiting(state)).toEqual([]);
      }
    });

    test("an earlier view changes nothing in the next", () => {
      for (const [index, setup] of probe.setups.entries()) {
        const local = matchFor(game, setup, `moments ${index}`);
        const viewers = [ALL_SEEING, seated(0)];
        let last = [];
        while (!local.result) {
          const copy = { ...local.current, state: clone(local.current.state) };
          last = viewers.map((who, one) => viewOf(copy, who, last[one]));
          expect(
            diff(
              viewers.map((who) => local.view(who)),
              last,
            ),
          ).toBeUndefined();
          local.step();
        }
      }
    });

    test("legal commands are accepted", () => {
      const random = Random.seeded("legal");
      let tried = 0;
      for (const moment of moments()) {
        for (const seat of moment.actors) {
          for (const command of random
            .shuffled(legalAt(moment, seat))
            .slice(0, COMMANDS_PER_MOMENT)) {
            const { outcome } = attempt(
              moment.state,
              moment.level,
              seat,
              game.commands.parse(command),
            );
            expect(outcome, JSON.stringify(command)).toHaveProperty("events");
            tried++;
          }
        }
      }
      expect(tried).toBeGreaterThan(0);
    });

    test("a refusal has a sentence and changes nothing", () => {
      const sample = misplaced(Random.seeded("refusals"));
      for (const { state, level, actors } of moments()) {
        const before = canonical(state);
        for (const seat of actors.slice(0, 1)) {
          for (const command of sample()) {
            const { draft, random, outcome } = attempt(state, level, seat, command);
            if ("events" in outcome) continue;
            expect(game.messages[`refusal.${outcome.refused}`], outcome.refused).toBeTypeOf(
              "string",
            );
            expect(canonical(draft)).toBe(before);
            expect(random.state).toEqual(Random.seeded("attempt").state);
          }
        }
      }
    });

    test("junk is no command", async () => {
      const junk = fc.property(fc.jsonValue(), (value) => !game.commands.safeParse(value).success);
      await fc.assert(junk, { seed: 1, numRuns: 300 });
      expect(game.options.safeParse({ noSuchOption: 1 }).success).toBe(false);
    });

    test("the rules refuse or survive any command that fits the schema", async () => {
      const commands = await fc.sample(
        valuesFitting(z.toJSONSchema(game.commands, { io: "input" })),
        {
          seed: 2,
          numRuns: 600,
        },
      );
      const parsed = commands.flatMap((command) => game.commands.safeParse(command).data ?? []);
      expect(parsed.length).toBeGreaterThan(commands.length / 2);
      const acting = moments().filter(({ actors }) => actors.length > 0);
      for (const [index, command] of parsed.entries()) {
        const { state, level, actors, resume } = acting[index % acting.length];
        const { draft, outcome } = attempt(state, level, actors[0], command);
        if ("refused" in outcome) {
          expect(game.messages[`refusal.${outcome.refused}`], outcome.refused).toBeTypeOf("string");
          expect(diff(state, draft), JSON.stringify(command)).toBeUndefined();
          continue;
        }
        expect(
          diff(draft, JSON.parse(JSON.stringify(draft))),
          JSON.stringify(command),
        ).toBeUndefined();
        if (game.realTime && index % 10 === 0) resume(game, draft).step();
      }
    });

    test("a seat can resign at any moment, and then does not win", () => {
      for (const { state, level } of moments()) {
        const draft = clone(state);
        game.resign(draft, 0, { level, random: Random.seeded("resign") });
        expect(game.awaiting(draft)).not.toContain(0);
        const ranks = game.result(draft)?.ranks ?? game.standing(draft, level);
        expect(ranks[0]).toBeGreaterThan(1);
      }
    });

    test.runIf(probe.scramble)("what a seat cannot see changes nothing that it is told", () => {
      const random = Random.seeded("secrets");
      const sample = misplaced(random);
      let differing = 0;
      for (const moment of moments()) {
        const { state, level, events, actors } = moment;
        for (const seat of new Set([0, ...actors.slice(0, 2)])) {
          const copy = clone(state);
          probe.scramble(copy, seat, random, level);
          if (canonical(copy) !== canonical(state)) differing++;
          const viewer = seated(seat);
          expect(game.view(copy, viewer, level)).toEqual(game.view(state, viewer, level));
          expect(eventsFor(game, events, viewer, copy)).toEqual(
            eventsFor(game, events, viewer, state),
          );
          if (!actors.includes(seat)) continue;
          for (const command of [...sample(), ...legalAt(moment, seat).slice(0, 5)]) {
            const [ours, theirs] = [state, copy].map(
              (one) => attempt(one, level, seat, command).outcome,
            );
            expect("refused" in theirs && theirs).toEqual("refused" in ours && ours);
          }
        }
      }
      expect(differing).toBeGreaterThan(0);
    });

    test.runIf(probe.scramble)("events tell a seat nothing that it cannot see", () => {
      expect(leaksIn(game)).toEqual([]);
    });

    test.runIf(probe.scramble)("that test finds a leak that is planted in an event", () => {
      expect(leaksIn(withLeak(game))).not.toEqual([]);
    });

    test.runIf(game.programs)(
      "programs and their output stay out of the state, and with their owner",
      () => {
        const program = "print 4700 + 11; print unassigned;";
        const local = matchFor(
          game,
          { ...probe.setups[0], bots: probe.setups[0].bots.with(0, { program }) },
          "programs",
        );
        while (!JSON.stringify(local.view(seated(0))).match(/"4711|:4711\b/)) local.step();
        expect(JSON.stringify(local.view(seated(0)))).toContain(program);
        const others = [
          seated(1),
          SPECTATOR,
          ALL_SEEING,
          { seat: 0, omniscient: true, owner: false },
        ];
        expect(JSON.stringify([local.state, others.map((who) => local.view(who))])).not.toMatch(
          /"4711|:4711\b|unassigned/,
        );
      },
    );

    test.runIf(game.campaign)("every mission can be set up, and has its text and measures", () => {
      checkCampaign(game);
    });

    test("the shell finds its text", () => {
      const { properties = {} } = z.toJSONSchema(game.options, { io: "input" });
      const labels = Object.entries(properties).flatMap(([name, schema]) => [
        `option.${name}`,
        ...(schema.enum ?? []).map((value) => `option.${name}.${value}`),
      ]);
      const keys = ["title", "tagline", "goal", "help.1.title", "help.1.text", ...labels];
      expect(keys.filter((key) => !game.messages[key])).toEqual([]);
      for (const pace of Object.values(game.paces ?? {})) game.options.parse(pace.options);
    });
  });
}
