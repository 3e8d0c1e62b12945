import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { beasts } from "../../../src/games/beasts/index.ts";
import { cellSeen, INDEXES, indexSeen } from "../../../src/games/beasts/rules/moves.ts";
import { messageFor, wire } from "../../../src/games/beasts/rules/wire.ts";
import { ALL_SEEING, eventsFor, SPECTATOR, seated } from "../../../src/sdk/game/viewers.ts";
import { cell, position, withFixedRandom } from "./fixture.ts";

const count = (text, mark) => text.split(mark).length - 1;

describe("the world", () => {
  test("a cell is seen at the index that shows it, also across the edges, or not at all", () => {
    const cells = [...Array(81).keys()];
    for (const from of cells) {
      const shown = INDEXES.map((index) => cellSeen(9, from, index));
      expect(cells.map((to) => indexSeen(9, from, to))).toEqual(
        cells.map((to) => shown.indexOf(to)),
      );
    }
  });

  test.each([
    [3, 9],
    [4, 11],
    [16, 21],
    [52, 37],
  ])("%i beasts get a side of %i, three portions each and nobody in view", (seats, size) => {
    for (const seed of "abcde") {
      const match = new LocalMatch(beasts, {}, Array(seats).fill({}), seed);
      const { world, energies } = match.view(ALL_SEEING).arena;
      expect([match.level.size, world.length, count(world, "*")]).toEqual([
        size,
        size * size,
        3 * seats,
      ]);
      expect(energies).toEqual(Array(seats).fill(30));
      const letters = energies.map((_, seat) =>
        match.view(seated(seat)).beast.sight.replace(/[.*]/g, ""),
      );
      expect(letters.join("")).toBe(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(0, seats),
      );
    }
  });

  test.each([
    [3, 1],
    [4, 2],
    [52, 31],
  ])("%i beasts get %i portions a round", (seats, portions) => {
    const game = withFixedRandom({ shuffled: (order) => order, int: () => free.pop() });
    const match = new LocalMatch(game, {}, Array(seats).fill({}), "drops");
    const free = [...match.view(ALL_SEEING).arena.world.matchAll(/\./g)].map(({ index }) => index);
    match.step();
    expect(count(match.state.food, "*")).toBe(3 * seats + portions);
  });

  test("food that lands on a beast feeds it", () => {
    const match = position([[4, 4, 30]], { drop: cell(4, 4) });
    match.round(12);
    expect([match.own().energy, count(match.state.food, "*")]).toEqual([34, 0]);
  });

  test("a view wraps both ways, and tells others by strength", () => {
    const match = position(
      [
        [0, 0, 30],
        [8, 8, 29],
        [7, 2, 31],
      ],
      { food: [cell(2, 7)] },
    );
    expect(match.own(0).sight).toBe("....*.<.....a.......>....");
    expect(match.own(1).sight[18]).toBe(">");
    match.state.beasts[1].energy = 30;
    expect(match.own(0).sight[6]).toBe("=");
  });
});

describe("a move", () => {
  // biome-ignore format: a table
  test.each([
    [12, 0, 0, 1], ["?", 0, 0, 2],
    [7, 0, -1, 2], [11, -1, 0, 2], [13, 1, 0, 2], [17, 0, 1, 2],
    [6, -1, -1, 3], [8, 1, -1, 3], [16, -1, 1, 3], [18, 1, 1, 3],
    [2, 0, -2, 5], [10, -2, 0, 5], [14, 2, 0, 5], [22, 0, 2, 5],
    [0, -2, -2, 7], [4, 2, -2, 7], [20, -2, 2, 7], [24, 2, 2, 7],
    ...[1, 3, 5, 9, 15, 19, 21, 23, 25, -1, null].map((answer) => [answer, 0, 0, 1]),
  ])("%s goes by %i, %i and costs %i, also over the edge", (answer, dx, dy, cost) => {
    for (const start of [0, 8]) {
      const match = position([[start, start, 30], [4, 4, 30], [4, 5, 30]], { drop: cell(3, 3) });
      match.round(answer);
      expect(match.state.beasts[0]).toMatchObject({
        cell: cell((start + dx + 9) % 9, (start + dy + 9) % 9),
        energy: 30 - cost,
      });
    }
  });

  test("three other moves follow a sprint, and one too soon is a rest", () => {
    const match = position([[4, 2, 30]]);
    const turns = [14, 14, "?", 10, 10].map((answer) => {
      match.round(answer);
      return match.own().last.fault ?? match.own().last.action;
    });
    expect(turns).toEqual(["sprint", "tired", "hide", "tired", "sprint"]);
    expect(match.own().energy).toBe(30 - 5 - 1 - 2 - 1 - 5);
  });

  test("a sprint jumps what lies between", () => {
    const match = position(
      [
        [2, 2, 30],
        [3, 2, 99],
      ],
      { food: [cell(4, 2), cell(5, 3)] },
    );
    match.round(14);
    expect(match.own().energy).toBe(30);
  });

  test("hiding lasts until the next move", () => {
    const match = position([
      [2, 2, 30],
      [3, 2, 99],
    ]);
    match.round(12, "?");
    expect(match.own().sight[13]).toBe("?");
    match.round(12, 12);
    expect(match.own().sight[13]).toBe(">");
  });

  test.each([
    ["the stronger attacker wins", 30, 20, [48, 0]],
    ["the attacker wins a tie, before its cost", 30, 30, [58, 0]],
    ["the weaker attacker is eaten whole", 29, 30, [0, 58]],
  ])("%s", (_, attacker, defender, after) => {
    const match = position([
      [2, 2, attacker],
      [3, 2, defender],
    ]);
    match.round(13, 12);
    expect([match.own(0).energy, match.own(1).energy]).toEqual(after);
  });

  test("moves are carried out one after another", () => {
    const outcomes = [
      [0, 1, 2],
      [1, 0, 2],
    ].map((order) => {
      const match = position(
        [
          [2, 2, 30],
          [3, 2, 20],
        ],
        { order },
      );
      match.round(13, 13);
      return [match.own(1).energy, match.own(1).last.action];
    });
    expect(outcomes).toEqual([
      [0, null],
      [18, "step"],
    ]);
  });

  test("the order is shuffled each round", () => {
    const match = new LocalMatch(beasts, {}, [{}, {}, {}], "order");
    const escapes = Array.from({ length: 30 }, (_, played) => {
      Object.assign(match.state.beasts[0], { cell: 0, energy: 90 });
      Object.assign(match.state.beasts[1], { cell: 1, energy: 20, diedIn: null });
      Object.assign(match.state.beasts[2], { cell: 40, energy: 20 });
      for (const seat of [0, 1]) match.apply(seat, { type: "move", round: played + 1, to: 13 });
      match.step();
      return match.state.beasts[1].diedIn === null;
    });
    expect(new Set(escapes).size).toBe(2);
  });

  test("food is taken before the cost, and spent energy kills", () => {
    const match = position(
      [
        [2, 2, 1],
        [5, 5, 2],
      ],
      { food: [cell(3, 2)] },
    );
    match.round(13, 13);
    expect([match.own(0).energy, match.own(1).sight]).toEqual([4, null]);
  });
});

describe("answers", () => {
  test("a late or early one is refused, and the latest for the round counts", () => {
    const match = position([[2, 2, 30]]);
    match.round(12);
    expect(match.apply(0, { type: "move", round: 1, to: 13 }).refused).toBe("late");
    expect(match.apply(0, { type: "hide", round: 3 }).refused).toBe("early");
    match.round();
    expect(match.own().last).toMatchObject({ answer: null, fault: "silent" });
    match.apply(0, { type: "move", round: 3, to: 13 });
    match.round(17);
    expect(match.state.beasts[0].cell).toBe(cell(2, 3));
  });

  test("a round lasts ticksPerRound ticks", () => {
    const match = position([], { options: { ticksPerRound: 3 } });
    const rounds = Array.from({ length: 6 }, () => match.step() && match.view(SPECTATOR).round);
    expect(rounds).toEqual([1, 1, 2, 2, 2, 3]);
  });
});

describe("the end", () => {
  test("after 100 rounds survivors rank by energy, then the dead", () => {
    const match = position([
      [2, 2, 150],
      [5, 5, 7],
      [0, 7, 200],
    ]);
    expect([match.playOut(), match.state.played]).toEqual([
      { ranks: [2, 3, 1], reason: "limit" },
      100,
    ]);
  });

  test("with one left the dead rank latest first; with none, the last share the win", () => {
    expect(
      position([
        [2, 2, 3],
        [5, 5, 7],
      ]).playOut(),
    ).toEqual({ ranks: [3, 2, 1], reason: "survivor" });
    expect(
      position([
        [2, 2, 3],
        [5, 5, 7],
        [0, 7, 7],
      ]).playOut(),
    ).toEqual({ ranks: [3, 1, 1], reason: "extinct" });
  });
});

describe("the delay", () => {
  test("worlds, rankings, charts and deaths reach seats and spectators ten rounds late", () => {
    const match = position([
      [2, 2, 500],
      [5, 5, 3],
    ]);
    const arenas = [];
    for (let round = 1; round <= 20; round++) {
      for (const viewer of [SPECTATOR, seated(0), seated(1)]) {
        const { arena, chart, worlds } = match.view(viewer);
        expect([arena, worlds]).toEqual([arenas[round - 11] ?? null, null]);
        expect(Object.keys(chart)).toHaveLength(Math.max(0, round - 10));
      }
      const events = match.round(13);
      arenas.push(match.view(ALL_SEEING).arena);
      expect(eventsFor(beasts, events, SPECTATOR, match.state)).toEqual(
        round + 1 === 3 + 10 ? [{ type: "fell", seat: 1, by: null, live: false }] : [],
      );
    }
    expect(messageFor(match.view(seated(1)))).toBe(`;;${arenas[10].world};`);
    const worlds = arenas.slice(10).map(({ world }) => world);
    expect(messageFor(match.view({ ...seated(1), omniscient: true }))).toBe(
      `0;Ende;${worlds.join(";")};`,
    );
  });

  test("a short match ends with all the worlds there were, and an early death sees none", () => {
    const match = position([
      [2, 2, 1],
      [5, 5, 2],
    ]);
    match.round();
    expect(messageFor(match.view(seated(0)))).toBe(";;;");
    match.round();
    expect(messageFor(match.view({ ...seated(2), omniscient: true }))).toMatch(
      /^498;Ende;([.*bc]{81};){2}$/,
    );
  });
});

test("the start is laid out as C's ctime does", () => {
  const start = (now) => wire.interpret("Spielbeginn?", { now }).reply;
  expect(start("Wed, 06 Jun 2012 14:05:09 GMT")).toBe("Wed Jun  6 14:05:09 2012");
  expect(start("Sat, 30 Jun 2012 04:05:09 GMT")).toBe("Sat Jun 30 04:05:09 2012");
});
