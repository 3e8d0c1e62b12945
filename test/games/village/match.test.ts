import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { village } from "../../../src/games/village/index.ts";
import { readEconomy } from "../../../src/games/village/rules/economy/read.ts";
import { NO_WAY, stepsTo } from "../../../src/games/village/rules/map/pathfinding.ts";
import { distance, entries } from "../../../src/sdk/game/grid.ts";
import { clone } from "../../../src/sdk/game/json.ts";
import { diff } from "../../../src/sdk/game/patch.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { eventsFor, seated } from "../../../src/sdk/game/viewers.ts";
import { COURSE, MOON, TRIBE } from "./economies.ts";
import { LARGEST_AGES_OPTIONS, LARGEST_OPTIONS, largestMatch } from "./largest-match.ts";

const { easy, hard } = village.bots;
const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);
const matchOf = (options, bots, seed = "match") =>
  new LocalMatch(
    village,
    options,
    bots.map((bot) => ({ bot })),
    seed,
  );

test("a seat starts with the root, three workers and 200 of each resource", () => {
  const { state, level } = matchOf({ economy: COURSE }, [null]);
  const names = Object.values(state.units).map(({ kind }) => level.economy.kinds[kind].name);
  expect(names.sort()).toEqual(["chateau", "ouvrier", "ouvrier", "ouvrier"]);
  expect(state.villages[0].stock).toEqual([200, 200, 200, 200, 200]);
});

test("every seat has each resource at hand, and the same walks to all deposits", async () => {
  const fair = fc.property(fc.string(), fc.integer({ min: 32, max: 48 }), (seed, size) => {
    const { level } = matchOf({ size }, [null, null, null, null], seed);
    const deposits = entries(level.deposits);
    const walks = level.homes.map((home) => {
      const near = deposits.filter(([at]) => distance(size, at, home) <= 6);
      expect(new Set(near.map(([, resource]) => resource)).size).toBe(5);
      const steps = (at) => stepsTo(level, home, at)[at];
      expect([...level.homes, ...deposits.map(([at]) => at)].map(steps)).not.toContain(NO_WAY);
      return deposits.map(([at, resource]) => `${resource} ${steps(at)}`).sort();
    });
    for (const other of walks) expect(other).toEqual(walks[0]);
  });
  await fc.assert(fair, { seed: 1, numRuns: 25 });
});

describe("nothing appears or vanishes outside the rules", () => {
  /**
   * Adds up for each resource all that lies in the ground, is carried, is in stock, or went into a
   * unit or an order.
   */
  function wealth({ state, level }) {
    const { resources, kinds } = level.economy;
    const batch = (maker, kind) => kinds[maker.kind].makes.find((one) => one.kind === kind).count;
    return resources.map(({ deposit }, resource) => {
      const ground = entries(level.deposits).map(([at, lying]) =>
        lying === resource ? (state.deposits[at] ?? deposit) : 0,
      );
      const invested = Object.values(state.units).flatMap((unit) => [
        kinds[unit.kind].price[resource],
        unit.carries === resource ? unit.load : 0,
        ...unit.orders
          .filter(({ type }) => type === "produce")
          .map(({ kind }) => kinds[kind].price[resource] * batch(unit, kind)),
      ]);
      return sum([...ground, ...invested, ...state.villages.map(({ stock }) => stock[resource])]);
    });
  }

  /** Works out, unit by unit, what outputs and upkeep add and take in the tick after `before`. */
  function accounts(before, { economy }) {
    const stocks = before.villages.map(({ stock }) => [...stock]);
    const change = economy.resources.map(() => 0);
    const book = (owner, resource, amount) => {
      stocks[owner][resource] += amount;
      change[resource] += amount;
    };
    const pay = (owner, amounts) => {
      const able = amounts.every((amount, resource) => amount <= stocks[owner][resource]);
      if (able) for (const [resource, amount] of amounts.entries()) book(owner, resource, -amount);
      return able;
    };
    const units = Object.values(before.units);
    for (const { owner, kind, hungry } of units) {
      const { outputs, consumes } = economy.kinds[kind];
      const due = outputs.filter(
        ({ ticks }) => (before.tick + 1) % (ticks * (hungry ? 2 : 1)) === 0,
      );
      if (due.length > 0 && pay(owner, consumes))
        for (const { resource, amount } of due) book(owner, resource, amount);
    }
    for (const { owner, carries, load } of units) stocks[owner][carries] += load;
    for (const { owner, kind } of units) pay(owner, economy.kinds[kind].upkeep);
    return change;
  }

  const lean = COURSE.replace("[ressources] nourriture", "[ressources] nourriture.20").replace(
    "[unites]",
    "[gisements] bois.25 or.130 [unites]",
  );
  const hungry = MOON.replace("cost=ice.20", "cost=ice.20 upkeep=ice.1 consumes=ice.2");

  test.each([
    ["the course's figures, with little food and small deposits", lean],
    ["batches and conversions", hungry],
    ["medieval", "medieval"],
    ["a war, in which only destroyed units take anything with them", MOON, "conquest"],
  ])("%s", async (_, economy, mode = "prosperity") => {
    const conserved = fc.property(fc.string(), (seed) => {
      const random = Random.seeded(seed);
      const match = matchOf({ economy, size: 32, mode }, [null, null], seed);
      const { state, level } = match;
      let expected = wealth(match);
      for (let tick = 0; tick < 200; tick++) {
        for (const seat of [0, 1]) {
          const view = match.view(seated(seat));
          const sensible = hard.decide({ view, level, seat, random, memory: null }).commands;
          const randomCommands = random.chance(0.2)
            ? [random.pick(village.legal(view, level))]
            : [];
          for (const command of [...sensible, ...randomCommands]) {
            const queued = command.type !== "cancel" && random.chance(0.3);
            match.apply(seat, queued ? { ...command, queue: true } : command);
          }
        }
        const change = accounts(state, level);
        expected = expected.map((amount, resource) => amount + change[resource]);
        // A tick changes units in place, so this list keeps destroyed units as they last were.
        const before = Object.values(state.units);
        if (match.step().some(({ type }) => type === "fell")) break;
        const units = [...new Set([...before, ...Object.values(state.units)])];
        expect(wealth({ level, state: { ...state, units } })).toEqual(expected);
        expected = wealth(match);
        const amounts = [
          ...state.villages.flatMap(({ stock }) => stock),
          ...Object.values(state.deposits),
        ];
        expect(amounts.filter((amount) => amount < 0 || !Number.isInteger(amount))).toEqual([]);
      }
      expect(state.villages[0].gathered).toBeGreaterThan(0);
    });
    await fc.assert(conserved, { seed: 1, numRuns: 3 });
  });
});

describe("bots play any economy", () => {
  test.each([
    ["the course's economy", COURSE],
    ["woodcutters", "woodcutters"],
  ])("in %s both grow, and hard grows more", (_, economy) => {
    const match = matchOf({ economy, ticks: 600 }, [easy, hard]);
    expect(match.playOut().ranks).toEqual([2, 1]);
    const { 0: first, 600: last } = match.state.history;
    expect(last[0].worth).toBeGreaterThan(2 * first[0].worth);
  });

  test.each([
    ["medieval", "medieval"],
    ["ages", "ages"],
    ["an economy of unknown names", MOON],
  ])("in %s hard conquers a seat that does nothing", (_, economy) => {
    expect(matchOf({ economy }, [null, hard]).playOut()).toEqual({
      ranks: [2, 1],
      reason: "conquest",
    });
  });

  test("hard puts up two towers, and no more", () => {
    const match = matchOf({ economy: "medieval" }, [null, hard]);
    match.playOut();
    const { kinds } = match.level.economy;
    const units = Object.values(match.state.units);
    expect(units.filter(({ kind }) => kinds[kind].behaviour === "tower")).toHaveLength(2);
  });

  test.each([
    ["the moon", MOON],
    ["the tribe", TRIBE],
  ])("whatever loads can be played: %s with entries dropped or swapped", async (_, text) => {
    const entry = /\S+=\S+|root|collector|stop/g;
    const pool = [
      "",
      ...text.match(entry),
      "consumes=air.3",
      "requires=robot.4",
      "harvests=air.5:2",
    ];
    const swaps = fc.array(fc.tuple(fc.nat(text.match(entry).length), fc.constantFrom(...pool)));
    const playable = fc.property(swaps, (pairs) => {
      const swapped = new Map(pairs);
      let index = 0;
      const economy = text.replace(entry, (typed) => swapped.get(index++) ?? typed);
      fc.pre(readEconomy(economy).errors.length === 0);
      const match = matchOf({ economy, size: 32, ticks: 60 }, [easy, hard]);
      expect(match.playOut().ranks).toContain(1);
    });
    await fc.assert(playable, { seed: 1, numRuns: 60 });
  });

  test.each([
    ["no worker", "[resources] a [unit] name=b behaviour=farm root produces=a.1:-1"],
    ["a root that walks", "[resources] a [unit] name=b behaviour=soldier root produces=b:5"],
    ["nothing to harvest", "[resources] a [unit] name=b behaviour=worker root cost=a.5 produces=b"],
  ])("an economy with %s is played to its end", (_, economy) => {
    expect(matchOf({ economy, ticks: 120 }, [easy, hard]).playOut().ranks).toContain(1);
  });
});

test.each([
  ["a plain economy", LARGEST_OPTIONS, 204],
  ["ages", LARGEST_AGES_OPTIONS, 152],
])(
  "with 400 busy units in %s, a viewer's delta averages under 4 KB a tick",
  (_, options, workers) => {
    const match = largestMatch(options);
    const viewers = [0, 1, 2, 3].map(seated);
    const views = viewers.map((viewer) => clone(match.view(viewer)));
    const sizes = viewers.map(() => []);
    for (let tick = 0; tick < 120; tick++) {
      const all = match.step();
      for (const [seat, viewer] of viewers.entries()) {
        const view = clone(match.view(viewer));
        const events = eventsFor(village, all, viewer, match.state);
        sizes[seat].push(JSON.stringify({ patch: diff(views[seat], view), events }).length);
        views[seat] = view;
      }
    }
    const units = Object.values(match.state.units);
    const doing = (what) => units.filter((unit) => unit.doing === what).length;
    expect([units.length, doing("harvest"), doing("fight")]).toEqual([400, workers, 192]);
    for (const bytes of sizes) expect(sum(bytes) / bytes.length).toBeLessThan(4096);
  },
);
