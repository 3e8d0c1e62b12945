import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { distance, entries } from "../../../src/sdk/game/grid.ts";
import { clone } from "../../../src/sdk/game/json.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";
import { greedy } from "../../bench/realms-balance/greedy.ts";
import { castle, cell, HOME, monster, position, RIVAL, SIZE, soldier } from "./fixture.ts";
import { probe } from "./probe.ts";

const { easy, medium, hard, hell } = realms.bots;

/** Returns the bot's commands, and keeps what it remembers in `botState`. */
function decision(bot, state, seat, botState = { random: Random.seeded("mind"), memory: null }) {
  const view = realms.view(state, seated(seat), null);
  const { commands, memory = null } = bot.decide({
    ...botState,
    seat,
    view,
    level: null,
    state: bot.seesAll ? state : null,
  });
  botState.memory = memory;
  return commands;
}

/** Lets the bot play seat 0's turn in a position, and returns its commands. */
function turnOf(bot, { state, play }) {
  const botState = { random: Random.seeded("mind"), memory: null };
  const played = [];
  for (;;) {
    for (const command of decision(bot, state, 0, botState)) {
      if (command.type === "endTurn" || state.ended) return played;
      play(command);
      played.push(command);
    }
  }
}

test("hard plays the same in states that differ only in what it has not seen, and hell does not", () => {
  const match = new LocalMatch(realms, { size: 20 }, [{ bot: hard }, { bot: hard }], "fog");
  const random = Random.seeded("scramble");
  let [compared, hellDiffered] = [0, 0];
  while (match.state.round <= 16) {
    const { state } = match;
    const [seat] = realms.awaiting(state);
    const other = clone(state);
    probe.scramble(other, seat, random);
    expect(other.terrain).not.toBe(state.terrain);
    const [one, two] = [state, other].map((game) => decision(hard, game, seat));
    expect(two).toEqual(one);
    const [three, four] = [state, other].map((game) => decision(hell, game, seat));
    if (JSON.stringify(three) !== JSON.stringify(four)) hellDiffered++;
    compared++;
    match.step();
  }
  expect(compared).toBeGreaterThan(50);
  expect(hellDiffered).toBeGreaterThan(0);
});

test.each([
  ["medium", { size: 12 }, 2],
  ["hard", { size: 12 }, 2],
  ["hell", { size: 14, rounds: 16, start: "rich", defeat: "total", waves: "fierce" }, 4],
])(
  "%s opens each decision with a legal command, and leaves the state alone",
  (difficulty, options, seats) => {
    const bot = realms.bots[difficulty];
    const decide = (input) => {
      const before = JSON.stringify(match.state);
      const answer = bot.decide(input);
      expect(JSON.stringify(match.state)).toBe(before);
      expect(realms.legal(input.view)).toContainEqual(answer.commands[0]);
      return answer;
    };
    const match = new LocalMatch(
      realms,
      options,
      Array(seats).fill({ bot: { ...bot, decide } }),
      "legal",
    );
    expect(match.playOut().ranks).toContain(1);
  },
);

test.each([
  ["hard", hard],
  ["hell", hell],
])("%s takes a capital in one turn: walls, garrison, capture", (_, bot) => {
  const game = position({
    castles: { [RIVAL]: castle(1, 1, { capital: true, hp: 5 }) },
    units: {
      [RIVAL]: soldier("infantry", 1, { hp: 3 }),
      [cell(11, 11)]: soldier("infantry"),
      [cell(10, 12)]: soldier("archer"),
      [cell(12, 8)]: soldier("cavalry"),
    },
  });
  turnOf(bot, game);
  expect(realms.result(game.state)).toEqual({ ranks: [1, 2], reason: "conquest" });
});

test("hard concentrates its attacks to kill", () => {
  const game = position({
    units: {
      [cell(8, 7)]: soldier("infantry", 1),
      [cell(8, 8)]: soldier("infantry", 1, { hp: 8 }),
      [cell(7, 7)]: soldier("infantry"),
      [cell(7, 8)]: soldier("infantry"),
    },
  });
  turnOf(hard, game);
  expect(game.state.units[cell(8, 8)]).toBeUndefined();
});

test.each([
  [1, false],
  [7, true],
])("with %i soldiers against three, hard closes in: %s", (count, closes) => {
  const units = {};
  for (const y of [8, 9, 10]) units[cell(10, y)] = soldier("infantry", 1);
  const places = [
    [8, 9],
    [8, 8],
    [8, 10],
    [7, 9],
    [7, 8],
    [7, 10],
    [8, 7],
  ];
  for (const [x, y] of places.slice(0, count)) units[cell(x, y)] = soldier("infantry");
  const game = position({ units, stars: 0 });
  turnOf(hard, game);
  const enemies = [8, 9, 10].map((y) => cell(10, y));
  const inContact = entries(game.state.units).some(
    ([at, { owner }]) => owner === 0 && enemies.some((enemy) => distance(SIZE, at, enemy) === 1),
  );
  expect(inContact).toBe(closes);
});

test("hard turns home for an announced wave", () => {
  const farAfter = (wave) => {
    const game = position({ units: { [cell(6, 6)]: soldier("infantry") }, stars: 0 });
    game.me.wave = wave;
    return distance(SIZE, HOME, turnOf(hard, game)[0].to);
  };
  expect(farAfter(null)).toBe(4);
  expect(farAfter({ round: 2, direction: "east", monsters: ["ogre"] })).toBe(2);
});

test("hard garrisons a capital that is about to fall, rather than attack in vain", () => {
  const units = { [HOME + 1]: monster("wyvern"), [HOME + SIZE]: soldier("infantry") };
  const game = position({ units, stars: 1 });
  turnOf(hard, game);
  expect(game.state.units[HOME]?.owner).toBe(0);
});

test("hard researches the technology for the resources in its territory", () => {
  const resources = Object.fromEntries(
    [cell(2, 2), cell(2, 3), cell(2, 4)].map((at) => [at, "fish"]),
  );
  const terrain = Object.fromEntries(Object.keys(resources).map((at) => [at, "~"]));
  const game = position({ terrain, resources, stars: 6 });
  turnOf(hard, game);
  expect(game.me.techs).toEqual(["fishing"]);
});

test("the caretaker spends nothing in peace, and at most a round's income on a threatened capital", () => {
  const calm = position({ units: { [cell(5, 5)]: soldier("infantry") } });
  expect(turnOf(realms.caretaker, calm)).toEqual([]);

  const besieged = position({ units: { [cell(4, 3)]: monster("ogre") } });
  expect(turnOf(realms.caretaker, besieged)).toContainEqual({
    type: "recruit",
    at: HOME,
    kind: "infantry",
  });
  expect(besieged.me.stars).toBeGreaterThanOrEqual(50 - besieged.view().me.income);
});

test.each([
  ["medium", "easy", medium, easy],
  ["hard", "medium", hard, medium],
])("%s beats %s in most matches, from either seat", (_, __, stronger, weaker) => {
  const wins = [...Array(10).keys()].filter((match) => {
    const seat = match % 2;
    const seats = [{ bot: weaker }, { bot: weaker }].with(seat, { bot: stronger });
    const { ranks } = new LocalMatch(realms, { size: 12 }, seats, `ladder${match}`).playOut();
    return ranks[seat] < ranks[1 - seat];
  });
  expect(wins.length).toBeGreaterThanOrEqual(7);
});

test("the benchmarks' yardstick still plays, and beats easy", () => {
  const seats = [{ bot: greedy }, { bot: easy }];
  expect(new LocalMatch(realms, { rounds: 10 }, seats, "yardstick").playOut().ranks).toEqual([
    1, 2,
  ]);
});
