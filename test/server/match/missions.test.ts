import { expect, onTestFinished, test } from "vitest";
import { headerFromFormat1 } from "../../../src/engine/match/format-1.ts";
import { PASS, turns } from "../../support/toys.ts";
import { call, evict, ok, pass, refusalOf, viewer } from "../../support/workerd/workerd.ts";

const add = (amount) => ({ type: "add", amount });

async function start(mission, game = "turns") {
  const body = { name: "Robin" };
  const { id, token, hostToken } = await ok(`/api/games/${game}/missions/${mission}`, { body });
  return { id, me: viewer(id, token), host: viewer(id, hostToken) };
}

async function outcomeAfter(...commands) {
  const { me } = await start("duel");
  for (const command of commands) await me.send(command);
  return (await me.read()).mission.outcome;
}

test("a mission starts at once, with its own options and bots", async () => {
  const { me } = await start("6", "realms");
  const match = await me.read();
  expect(match).toMatchObject({
    status: "playing",
    seat: 0,
    options: { size: 16, rounds: 20, waves: "normal" },
    mission: { id: "6", number: 6, outcome: null },
  });
  expect(match.seats.map(({ name, level }) => name ?? level)).toEqual(["Robin", "easy", "easy"]);
});

test("a mission can put its seats into teams", async () => {
  const { me } = await start("6", "village");
  const { seats, level } = await me.read();
  expect(seats.map(({ team }) => team)).toEqual([0, 0, 1, 1]);
  expect(level.teams).toEqual([0, 0, 1, 1]);
});

test("a real-time mission waits until its player resumes it", async () => {
  const match = await start("duel", "ticks");
  await pass(match, 3000);
  expect(await match.me.read()).toMatchObject({ status: "paused", view: { time: 0 } });
  await match.me.post("resume");
  await pass(match, 1000);
  expect(await match.me.read()).toMatchObject({ pausedBy: null, view: { time: 1 } });
});

test("a repeat with the same key gets the same match, and another mission gets another", async () => {
  const begin = (mission) =>
    ok(`/api/games/turns/missions/${mission}`, { body: { name: "Robin", key: "k".repeat(32) } });
  const first = await begin("duel");
  expect(await begin("duel")).toEqual(first);
  expect((await begin("first")).id).not.toBe(first.id);
});

test.each(["turns/missions/none", "realms/missions/0", "ticks/missions/1"])(
  "%s is refused",
  async (path) => {
    const reply = await call(`/api/games/${path}`, { body: { name: "Robin" } });
    expect(refusalOf(reply)).toEqual([400, "unknown_mission"]);
  },
);

test.each([
  [1, 2, [false, true]],
  [6, 3, [true, true]],
  [9, 2, [true, false]],
])("a win with %i earns %i stars", async (score, stars, met) => {
  expect(await outcomeAfter(add(score), PASS)).toEqual({ stars, met, score });
});

test("a draw earns no star, although a bonus's target is met", async () => {
  expect(await outcomeAfter(PASS)).toEqual({ stars: 0, met: [false, false], score: 0 });
});

test("neither ending a match while ahead nor resigning wins it", async () => {
  for (const [mission, who, route] of [
    ["duel", "host", "end"],
    ["first", "me", "resign"],
  ]) {
    const match = await start(mission);
    await match.me.send(add(6));
    await match[who].post(route);
    const { result, mission: info } = await match.me.read();
    expect([result.ranks[0], info.outcome.stars]).toEqual([1, 0]);
  }
});

test("the outcome is in the summary after an eviction, and a rematch is no mission", async () => {
  const match = await start("duel");
  await match.me.send(add(6));
  await match.me.send(PASS);
  await evict(match);
  const { matches } = await ok("/api/summaries", { body: { matches: [{ id: match.id }] } });
  expect(matches[0].mission).toMatchObject({ id: "duel", number: 2, outcome: { stars: 3 } });
  const { id } = await match.me.post("rematch");
  expect((await viewer(id).read()).mission).toBeNull();
});

test("a match keeps its stars when the mission's bonuses are changed", async () => {
  const match = await start("duel");
  await match.me.send(add(6));
  await match.me.send(PASS);
  const mission = turns.campaign.missions[1];
  const { bonuses } = mission;
  onTestFinished(() => Object.assign(mission, { bonuses }));
  mission.bonuses = [{ measure: "score", atLeast: 100 }];
  await evict(match);
  expect((await match.me.read()).mission).toMatchObject({ bonuses, outcome: { stars: 3 } });
  expect((await (await start("duel")).me.read()).mission.bonuses).toEqual(mission.bonuses);
});

test("nobody can change who plays a mission", async () => {
  const { id, me, host } = await start("duel");
  const refusals = [
    await me.tryPost("stand-in", { on: true }),
    await host.tryPost("seats/1", { kind: "human" }),
    await viewer(id).tryPost("claims", { seat: 1, name: "Friend" }),
  ];
  expect(refusals.map((reply) => refusalOf(reply)[1])).toEqual([
    "mission_match",
    "already_started",
    "claims_off",
  ]);
});

test("a campaign match that release 0.1.0 stored becomes that mission, and no other match does", () => {
  const missionOf = (header) => headerFromFormat1(header).mission;
  expect(missionOf({ game: "realms", options: { campaign: 12 } })).toEqual({
    id: "12",
    bonuses: [],
  });
  expect(missionOf({ game: "realms", options: { campaign: null } })).toBeUndefined();
  expect(missionOf({ game: "realms", options: { campaign: 1 }, classroom: {} })).toBeUndefined();
  expect(missionOf({ game: "worms", options: {} })).toBeUndefined();
});
