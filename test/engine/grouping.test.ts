import { describe, expect, test } from "vitest";
import { contestGroups, swiss } from "../../src/engine/classroom/grouping.ts";
import { defaultSize, lessonUsage } from "../../src/engine/classroom/quota.ts";
import { groupSizes } from "../../src/engine/classroom/sizes.ts";
import { pointsOf, standingsOf } from "../../src/engine/classroom/standings.ts";
import { largestShare } from "../../src/engine/quota.ts";
import { games } from "../../src/games/index.ts";
import { Random } from "../../src/sdk/game/random.ts";

const ids = (count) => Array.from({ length: count }, (_, index) => index + 1);
const pairsIn = (groups) =>
  groups.flatMap((group) =>
    group.flatMap((a) => group.filter((b) => a < b).map((b) => `${a}-${b}`)),
  );

/** A tournament in which the lower id always wins, and a bot always loses. */
function tournament(count, size, length) {
  const roster = { pupils: ids(count).map((id) => ({ id, name: `P${id}` })) };
  const rounds = [];
  for (let number = 1; number <= length; number++) {
    const groups = swiss(roster, rounds, ids(count), size, Random.seeded("swiss", number)).map(
      (pupils) => {
        const seats = [...pupils, ...Array(size - pupils.length).fill(999)];
        return { pupils, ranks: seats.map((id) => 1 + seats.filter((other) => other < id).length) };
      },
    );
    rounds.push({ number, kind: "play", groups });
  }
  return {
    rounds: rounds.map(({ groups }) => groups.map(({ pupils }) => pupils)),
    standings: standingsOf(roster, rounds),
  };
}

test("groups are as few and as even as possible", () => {
  expect([groupSizes(9, 4), groupSizes(5, 2), groupSizes(30, 52), groupSizes(0, 2)]).toEqual([
    [3, 3, 3],
    [2, 2, 1],
    [30],
    [],
  ]);
});

test("a match is worth the share of rivals beaten, with ties as halves", () => {
  expect([0, 1, 2, 3].map((seat) => pointsOf([1, 2, 2, 4], seat))).toEqual([1, 0.5, 0.5, 0]);
  expect([pointsOf([1], 0), pointsOf([2], 0)]).toEqual([1, 0]);
});

describe("Swiss pairing", () => {
  test.each([
    [8, 2, 3],
    [31, 2, 5],
    [100, 2, 7],
    [32, 4, 4],
  ])(
    "seats %d pupils in groups of %d once in each of %d rounds, never with the same rival",
    (count, size, length) => {
      const { rounds, standings } = tournament(count, size, length);
      for (const groups of rounds) expect(groups.flat().sort((a, b) => a - b)).toEqual(ids(count));
      const pairs = pairsIn(rounds.flat());
      expect(new Set(pairs).size).toBe(pairs.length);
      const alone = rounds
        .flat()
        .filter((group) => group.length === 1)
        .flat();
      expect(new Set(alone).size).toBe(alone.length);
      expect(standings[0]).toMatchObject({ pupil: 1, points: length });
    },
  );

  test("pairs winners with winners, and lets rivals meet again once all have met", () => {
    const { rounds } = tournament(16, 2, 2);
    const winners = rounds[0].map((pair) => Math.min(...pair));
    expect(rounds[1].slice(0, 4).flat().sort()).toEqual(winners.sort());
    expect(tournament(4, 2, 6).rounds.map((groups) => groups.length)).toEqual(Array(6).fill(2));
  });
});

test.each([
  [2, 2],
  [12, 132],
  [13, 78],
  [30, 435],
  [41, 820],
  [100, 2000],
])(
  "a contest of %d programs in pairs has %d matches, the same number for each",
  (count, matches) => {
    const groups = contestGroups(ids(count), 2, Random.seeded("contest"));
    expect(new Set(groups.map(String)).size).toBe(matches);
    expect(new Set(pairsIn(groups)).size).toBe(count > 12 ? matches : matches / 2);
    expect(
      new Set(ids(count).map((id) => groups.filter((pair) => pair.includes(id)).length)).size,
    ).toBe(1);
  },
);

test.each(games.map((game) => [game.id, game]))(
  "by default, a lesson of 32 pupils in %s is estimated within its budget",
  (_, game) => {
    const lesson = {
      realTime: game.realTime,
      pupils: 32,
      matches: groupSizes(32, defaultSize(game, 32)).length,
    };
    expect(largestShare(lessonUsage({ ...lesson, withoutSockets: 0 }))).toBeLessThanOrEqual(0.5);
    expect(largestShare(lessonUsage({ ...lesson, withoutSockets: 32 }))).toBeLessThanOrEqual(1);
  },
);
