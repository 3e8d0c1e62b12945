import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { migrateGamePart } from "../../../src/engine/match/migrations.ts";
import { missionInfo } from "../../../src/engine/match/missions.ts";
import { withSeat } from "../../../src/engine/match/state.ts";
import { epochs } from "../../../src/games/epochs/index.ts";
import { towersOf } from "../../../src/games/epochs/rules/economy/towers.ts";
import { digest } from "../../../src/sdk/game/digest.ts";
import { clone } from "../../../src/sdk/game/json.ts";

const start = (options, bots, seed) =>
  new LocalMatch(
    epochs,
    options,
    bots.map((name) => ({ bot: epochs.bots[name] })),
    seed,
  );

function eventsOf(match) {
  const events = [];
  while (!match.result) events.push(...match.step());
  return events;
}

// The digests were taken before there was a second pace.
test.each([
  [{}, ["hard", "easy"], "a1e09591e968241003eeeb05aeb5115a"],
  [
    { epoch: 7, men: 200, minutes: 12 },
    ["hard", "hard", "easy"],
    "1da48de7745f7ed282a87df586eabe36",
  ],
])("the default pace plays the same match as ever with %j", (options, bots, expected) => {
  const match = start(options, bots, "classic");
  expect(digest([eventsOf(match), match.state.sectors])).toBe(expected);
});

test("a match of state version 2 becomes a classic one", () => {
  const { state, level } = start({}, ["hard", "easy"], "stored");
  const { pace: _pace, ...options } = state.options;
  const { itemManSteps: _items, turretMen: _turret, extraMen: _extra, ...figures } = level.figures;
  expect(migrateGamePart(epochs, "state", { ...state, options }, 2)).toEqual(state);
  expect(migrateGamePart(epochs, "level", { ...level, figures }, 2)).toEqual(level);
});

test("the brisk pace keeps the fixed figures", () => {
  const [classic, brisk] = ["classic", "brisk"].map((pace) => {
    const { arms, research, buildings } = start({ pace }, ["easy", "easy"], "fixed").level.figures;
    return { arms, research, towerWork: buildings.tower.manSteps };
  });
  expect(brisk).toEqual(classic);
});

test("hard bots end most brisk matches by elimination within twelve minutes", () => {
  const matches = [0, 1, 2, 3, 4].map((seed) =>
    start({ pace: "brisk", minutes: 12 }, ["hard", "hard"], `brisk ${seed}`),
  );
  expect(matches.filter((match) => match.playOut().reason !== "limit").length).toBeGreaterThan(2);
});

test("a stand-in runs the towers, and leaves their standing orders as they were", () => {
  const match = start({ pace: "brisk" }, ["hard", "easy"], "stand-in");
  match.current.state = withSeat(match.current.state, 0, {
    kind: "human",
    difficulty: null,
    standIn: "0",
  });
  while (match.state.phase === "choosing") match.step();
  const sector = match.state.seats[0].start;
  match.apply(0, { type: "automate", sector, duty: "defend", on: true });
  const duties = clone(match.state.sectors[sector].tower.inside.duties);
  while (match.state.step < 200) match.step();
  const towers = towersOf(match.state, 0).map(([, tower]) => tower);
  expect(towers.length).toBeGreaterThan(1);
  expect(towers.map(({ inside }) => inside.duties)).toEqual(towers.map(() => duties));
  expect(match.state.sectors[sector].tower).toMatchObject({ epoch: 3, buildings: { mine: {} } });
});

test.each(epochs.campaign.missions)(
  "hard can win the mission $id",
  ({ id, options, bots, bonuses }) => {
    const isWon = (seed) => {
      const match = start(options, ["hard", ...bots], `mission ${seed}`);
      match.playOut();
      const header = { ...match.current.header, mission: { id, bonuses } };
      return missionInfo({ ...match.current, header }).outcome.stars > 0;
    };
    expect([0, 1, 2, 3, 4].some(isWon)).toBe(true);
  },
);
