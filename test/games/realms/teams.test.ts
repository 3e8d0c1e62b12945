import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { eliminate } from "../../../src/games/realms/rules/conquest.ts";
import { capitalOf } from "../../../src/games/realms/rules/holdings.ts";
import { distance } from "../../../src/sdk/game/grid.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { castle, cell, HOME, position, RIVAL, soldier } from "./fixture.ts";

const ALLY = cell(3, 12);
const END_TURN = { type: "endTurn" };

/** Seat 2 is allied with seat 0, against seat 1. */
function allied({ castles, ...rest } = {}) {
  return position({
    teams: [0, 1, 0],
    castles: { [ALLY]: castle(2, 1, { capital: true, serial: 3 }), ...castles },
    ...rest,
  });
}

const resign = (state, seat) => realms.resign(state, seat, { random: Random.seeded("resign") });

test("allies share what they explore, and a rival sees none of it", () => {
  const game = allied({ fog: true, units: { [cell(4, 3)]: soldier("infantry") } });
  game.play({ type: "move", from: cell(4, 3), to: cell(5, 3) });
  expect([0, 1, 2].map((seat) => game.view(seat).terrain[cell(6, 3)])).toEqual([".", "?", "."]);
  expect(game.view(2).terrain).toBe(game.view(0).terrain);
  expect(game.view(0).castles).toHaveProperty([ALLY]);
  expect(game.view(2).units[cell(5, 3)]).toEqual({ kind: "infantry", owner: 0, hp: 10 });
  expect(game.view(1).units).toEqual({});
});

test("allies cannot attack, besiege or capture each other's pieces", () => {
  const from = cell(4, 11);
  const game = allied({
    units: { [from]: soldier("infantry"), [cell(5, 11)]: soldier("infantry", 2) },
    castles: { [ALLY]: castle(2, 1, { capital: true, hp: 0 }) },
    buildings: { [cell(3, 11)]: { kind: "tower", owner: 2, hp: 10 } },
  });
  expect([
    game.refusal({ type: "attack", from, to: cell(5, 11) }),
    game.refusal({ type: "besiege", from, to: cell(3, 11) }),
    game.refusal({ type: "capture", from, to: ALLY }),
  ]).toEqual(["no_enemy", "no_enemy", "nothing_to_capture"]);
});

test("a soldier passes an ally's soldier and castle, but stops on neither", () => {
  const from = cell(1, 12);
  const walls = [...Array(16).keys()].flatMap((x) => [cell(x, 11), cell(x, 13)]);
  const game = allied({
    terrain: Object.fromEntries([...walls, cell(0, 12)].map((wall) => [wall, "^"])),
    units: {
      [from]: soldier("cavalry"),
      [cell(2, 12)]: soldier("infantry", 2),
    },
  });
  expect(game.reach(from)).toEqual([cell(4, 12), cell(5, 12)]);
  expect(game.refusal({ type: "move", from, to: ALLY })).toBe("allied_castle");
  game.state.units[cell(4, 12)] = soldier("infantry", 1);
  expect(game.refusal({ type: "attack", from, to: cell(4, 12) })).toBe("out_of_range");
});

test("a watchtower spares allies, and an ally beside a castle does not stop its repair", () => {
  const game = allied({
    units: {
      [cell(3, 4)]: soldier("infantry", 2, { hp: 1 }),
      [cell(6, 3)]: soldier("infantry", 1),
    },
    castles: { [HOME]: castle(0, 1, { capital: true, hp: 2 }) },
    buildings: { [cell(4, 3)]: { kind: "tower", owner: 0, hp: 10 } },
  });
  game.play({ type: "repair", at: HOME });
  for (const _ of game.state.realms) game.play(END_TURN);
  expect([cell(3, 4), cell(6, 3)].map((place) => game.state.units[place].hp)).toEqual([1, 7]);
});

test.each([
  ["fell", [1, 3, 1], (state) => eliminate(state, 2, "monsters", [])],
  ["resigned", [1, 2, 3], (state) => resign(state, 2)],
])("a team plays on without an ally who %s, and the ranks are %j", (_, ranks, leave) => {
  const { state } = allied();
  leave(state);
  expect(realms.result(state)).toBeNull();
  resign(state, 1);
  expect(realms.result(state)).toEqual({ ranks, reason: "resigned" });
});

test("the match ends when only allies are left", () => {
  const game = allied({
    units: { [cell(11, 11)]: soldier("infantry") },
    castles: { [RIVAL]: castle(1, 1, { capital: true, hp: 0 }) },
  });
  game.play({ type: "capture", from: cell(11, 11), to: RIVAL });
  expect(realms.result(game.state)).toEqual({ ranks: [1, 3, 1], reason: "conquest" });
});

test("allies' scores add up", () => {
  const { state } = allied({ units: { [cell(8, 8)]: soldier("infantry", 1) } });
  expect(realms.standing(state)).toEqual([1, 3, 1]);
  eliminate(state, 2, "monsters", []);
  expect(realms.standing(state)).toEqual([2, 1, 2]);
});

test.each([[[0, 0, 1, 1]], [[0, 1, 0, 1]], [[0, 1, 1, 0]]])(
  "with the teams %j, allies start no farther from each other than from their farthest rival",
  (teams) => {
    let nearer = 0;
    for (let map = 0; map < 10; map++) {
      const { state } = new LocalMatch(
        realms,
        {},
        teams.map((team) => ({ team })),
        `sides${map}`,
      );
      const from = (seat) => distance(state.size, capitalOf(state, 0), capitalOf(state, seat));
      const [ally, rivals] = [teams.lastIndexOf(0), [1, 2, 3].filter((seat) => teams[seat] === 1)];
      if (from(ally) <= Math.max(...rivals.map(from))) nearer++;
      expect(state.realms[ally].explored).toBe(state.realms[0].explored);
    }
    expect(nearer).toBe(10);
  },
);

test.each(["medium", "hard", "hell"])(
  "allied %s bots give only legal commands, and win together",
  (difficulty) => {
    const bot = realms.bots[difficulty];
    const decide = (input) => {
      const answer = bot.decide(input);
      expect(realms.legal(input.view)).toContainEqual(answer.commands[0]);
      return answer;
    };
    const seats = [0, 1, 0, 1].map((team) => ({
      team,
      bot: team ? realms.bots.easy : { ...bot, decide },
    }));
    const { ranks } = new LocalMatch(realms, { size: 14, rounds: 16 }, seats, "allies").playOut();
    expect(ranks).toEqual([1, 3, 1, 3]);
  },
);
