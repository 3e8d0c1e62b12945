// The contract's tests of what a seat must not learn.
import assert from "node:assert/strict";
import type { Game } from "../../sdk/game/contract.ts";
import { digest } from "../../sdk/game/digest.ts";
import { at, canonical, clone, isFields } from "../../sdk/game/json.ts";
import { diff } from "../../sdk/game/patch.ts";
import { Random } from "../../sdk/game/random.ts";
import { ALL_SEEING, eventsFor, SPECTATOR, seated } from "../../sdk/game/viewers.ts";
import { assertSame } from "./assertions.ts";
import { matchFor, type Probe, type Samples, type Tests } from "./samples.ts";

type Scramble = NonNullable<Probe["scramble"]>;

const COMPARED_STEPS = 6;

/** Returns the game with an event in each step that holds a trace of its whole state. */
function withLeak(game: Game): Game {
  const marked = (events: unknown[], state: unknown): unknown[] => [
    ...events,
    { leak: digest(state) },
  ];
  return {
    ...game,
    apply(state, ...rest) {
      const outcome = game.apply(state, ...rest);
      return "events" in outcome ? { ...outcome, events: marked(outcome.events, state) } : outcome;
    },
    tick: game.tick && ((state, context) => marked(game.tick?.(state, context) ?? [], state)),
    viewEvent: (event, ...rest) =>
      isFields(event) && event.leak ? event : game.viewEvent(event, ...rest),
  };
}

/** Two copies that differ only in a seat's secrets play on. While its views agree, so must its events. */
function leaksIn(rules: Game, { moments }: Samples, scramble: Scramble): unknown[] {
  const random = Random.seeded("twins");
  const viewer = seated(0);
  return moments.flatMap(({ state, level, resume }) => {
    const copies = [resume(rules, state), resume(rules, state)];
    scramble(at(copies, 1).state, 0, random, level);
    for (let step = 0; step < COMPARED_STEPS && !copies.some(({ result }) => result); step++) {
      const events = copies.map((local) => eventsFor(rules, local.step(), viewer, local.state));
      const views = copies.map((local) => local.view(viewer));
      if (diff(views[0], views[1]) !== undefined) break;
      if (diff(events[0], events[1]) !== undefined) return [events];
    }
    return [];
  });
}

export function scrambleTests(samples: Samples, scramble: Scramble): Tests {
  const { game } = samples;
  return {
    "what a seat cannot see changes nothing that it is told"() {
      const random = Random.seeded("secrets");
      const sample = samples.misplaced(random);
      let differing = 0;
      for (const moment of samples.moments) {
        const { state, level, events, actors } = moment;
        for (const seat of new Set([0, ...actors.slice(0, 2)])) {
          const copy = clone(state);
          scramble(copy, seat, random, level);
          if (canonical(copy) !== canonical(state)) differing++;
          const told = (one: unknown): unknown => ({
            view: game.view(one, seated(seat), level),
            events: eventsFor(game, events, seated(seat), one),
          });
          assertSame(told(copy), told(state), `Seat ${seat} is told of a secret`);
          if (!actors.includes(seat)) continue;
          for (const command of [...sample(), ...samples.legalAt(moment, seat).slice(0, 5)]) {
            const refusal = (one: unknown): unknown => {
              const { outcome } = samples.attempt({ state: one, level }, seat, command);
              return "refused" in outcome && outcome;
            };
            assertSame(refusal(copy), refusal(state), "A refusal depends on a secret");
          }
        }
      }
      assert(differing > 0, "The probe's scramble changes nothing");
    },

    "events tell a seat nothing that it cannot see"() {
      assert.deepEqual(leaksIn(game, samples, scramble), []);
    },

    "that test finds a leak that is planted in an event"() {
      const found = leaksIn(withLeak(game), samples, scramble);
      assert(
        found.length > 0,
        "The views differ too soon for events to be compared. Mend the view first.",
      );
    },
  };
}

export function guessTests(samples: Samples, guess: NonNullable<Game["guess"]>): Tests {
  const { game } = samples;
  return {
    "a guess fits the view that it was made from"() {
      const random = Random.seeded("guess");
      for (const { state, level, actors } of samples.moments) {
        for (const seat of actors) {
          const view = game.view(state, seated(seat), level);
          const guessed = guess(view, seat, { level, random });
          assertSame(game.view(guessed, seated(seat), level), view, "The guess gives another view");
          assert(game.awaiting(guessed).includes(seat), `The guess does not await seat ${seat}`);
        }
      }
    },
  };
}

export function programTests({ game, setups }: Samples): Tests {
  return {
    "programs and their output stay out of the state, and with their owner"() {
      const program = "print 4700 + 11; print unassigned;";
      const setup = at(setups, 0);
      const local = matchFor(
        game,
        { ...setup, bots: [{ program }, ...setup.bots.slice(1)] },
        "programs",
      );
      while (!JSON.stringify(local.view(seated(0))).match(/"4711|:4711\b/)) local.step();
      assert(JSON.stringify(local.view(seated(0))).includes(program), "Its owner cannot read it");
      const others = [
        seated(1),
        SPECTATOR,
        ALL_SEEING,
        { seat: 0, omniscient: true, owner: false },
      ];
      assert.doesNotMatch(
        JSON.stringify([local.state, others.map((who) => local.view(who))]),
        /"4711|:4711\b|unassigned/,
      );
    },
  };
}
