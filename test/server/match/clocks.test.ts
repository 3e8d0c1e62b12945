import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { ADD, PASS } from "../../support/toys.ts";
import {
  createMatch,
  DAY,
  evict,
  meter,
  ok,
  pass,
  refusalOf,
  stubOf,
  viewer,
  wait,
} from "../../support/workerd/workerd.ts";

const timed = (onExpiry, seconds = 60, more = {}) =>
  createMatch("turns", ["human", "human"], { clock: { seconds, onExpiry }, ...more });

async function listed(match, player) {
  const { matches } = await ok("/api/summaries", {
    body: { matches: [{ id: match.id, token: player.token }] },
  });
  return matches[0];
}

describe("a deadline that passes with nobody connected", () => {
  test("skips the turn once, and the match list shows it", async () => {
    const match = await timed("skip");
    await evict(match);
    await pass(match, 61_000);
    await evict(match);
    await pass(match, 1000);
    expect(await listed(match, match.players[1])).toMatchObject({
      awaiting: [1],
      seat: 1,
      deadline: Date.now() + 58_000,
    });
    expect((await match.spectator.read()).view.time).toBe(1);
  });

  test("loses the match, if the host chose that", async () => {
    const match = await timed("lose");
    await pass(match, 59_000);
    expect((await listed(match, match.players[0])).status).toBe("playing");
    await pass(match, 2000);
    expect(await listed(match, match.players[0])).toMatchObject({
      status: "over",
      result: { ranks: [2, 1] },
      deadline: null,
    });
  });

  test("lets a bot play that one turn, which leaves the savings alone", async () => {
    const match = await createMatch("realms", ["human", "human"], {
      clock: { seconds: 30, onExpiry: "bot" },
    });
    const [first, second] = match.players;
    const { stars } = (await first.read()).view.me;
    await pass(match, 35_000);
    const { awaiting, view } = await first.read();
    expect(awaiting).toEqual([1]);
    expect(view.me.stars).toBeGreaterThanOrEqual(stars);
    await second.send({ type: "endTurn" });
    await pass(match, 5000);
    expect((await first.read()).awaiting).toEqual([0]);
  });
});

test("three days in the lobby cost the first player none of their clock", async () => {
  const match = await timed("lose", 60, { join: 1 });
  await pass(match, 3 * DAY);
  const { token } = await match.spectator.post("join", { name: "Late" });
  expect(await viewer(match.id, token).read()).toMatchObject({
    status: "playing",
    deadline: Date.now() + 60_000,
  });
});

test("moves within a turn do not restart its clock, and a pause stops it", async () => {
  const match = await timed("lose");
  const [first] = match.players;
  const { deadline } = await first.read();
  await pass(match, 30_000);
  await first.send(ADD);
  expect((await first.read()).deadline).toBe(deadline);
  await match.host.post("pause");
  await pass(match, DAY);
  await match.host.post("resume");
  expect(await first.read()).toMatchObject({ status: "playing", deadline: Date.now() + 30_000 });
});

test("on a shared device, a clock waits until its player is ready or moves", async () => {
  const clock = { seconds: 60, onExpiry: "lose", startsOnReady: true };
  const match = await createMatch("turns", ["human", "human"], { clock });
  const [first, second] = match.players;
  await pass(match, DAY);
  await second.post("ready");
  expect(await first.read()).toMatchObject({ status: "playing", deadline: null });
  await first.post("ready");
  await pass(match, 10_000);
  await first.post("ready");
  expect((await first.read()).deadline).toBe(Date.now() + 50_000);
  await first.send(PASS);
  await pass(match, DAY);
  await second.send(ADD);
  expect((await first.read()).deadline).toBe(Date.now() + 60_000);
});

test("a lost alarm is set again by the next request", async () => {
  const match = await timed("skip");
  await runInDurableObject(stubOf(match), (_, { storage }) => storage.deleteAlarm());
  wait(70_000);
  await match.spectator.read();
  await pass(match, 1000);
  expect((await match.spectator.read()).awaiting).toEqual([1]);
});

test("a match that nobody touches for 180 days is deleted, and not a day sooner", async () => {
  const match = await createMatch("turns", ["human", "human"]);
  await pass(match, 179 * DAY);
  expect((await match.spectator.tryGet("")).status).toBe(200);
  await pass(match, DAY + 1000);
  expect(refusalOf(await match.spectator.tryGet(""))).toEqual([404, "unknown_match"]);
});

describe("a player whose time ran out is told what happened", () => {
  test.each([
    ["skip", "skipped"],
    ["bot", "bot"],
  ])("%s, until their next move", async (onExpiry, missed) => {
    const match = await timed(onExpiry);
    const [first, second] = match.players;
    await pass(match, 65_000);
    expect(await second.read()).toMatchObject({ awaiting: [1], skippableAt: null });
    await second.send(PASS);
    expect((await first.read()).seats.map((seat) => seat.missed)).toEqual([missed, null]);
    await first.send(ADD);
    expect((await first.read()).seats[0].missed).toBeNull();
  });

  test("a loss on time is no resignation", async () => {
    const match = await createMatch("realms", ["human", "human"], {
      clock: { seconds: 30, onExpiry: "lose" },
    });
    await pass(match, 31_000);
    const { result, seats } = await match.spectator.read();
    expect([result.reason, seats[0].missed]).toEqual(["timeout", "lost"]);
  });
});

describe("friends can choose never to lose on time, and still nobody stalls a match for ever", () => {
  test("an overdue turn waits, at no cost, until another player skips it", async () => {
    const match = await timed("ask");
    const [first, second] = match.players;
    expect(refusalOf(await second.tryPost("skip"))).toEqual([409, "not_overdue"]);
    await pass(match, 61_000);
    const { rows } = meter(match);
    await pass(match, 100 * DAY);
    expect(meter(match).rows).toBe(rows);
    expect(refusalOf(await first.tryPost("skip"))).toEqual([409, "not_overdue"]);
    expect(refusalOf(await match.spectator.tryPost("skip"))).toEqual([401, "token_required"]);
    await second.post("skip");
    expect(await first.read()).toMatchObject({ status: "playing", awaiting: [1] });
  });

  test("a late player who was not skipped plays on", async () => {
    const match = await timed("ask");
    await pass(match, DAY);
    await match.players[0].send(PASS);
    expect((await match.spectator.read()).deadline).toBe(Date.now() + 60_000);
  });

  test("without a clock, a turn can be skipped after a week", async () => {
    const match = await createMatch("turns", ["human", "human"]);
    expect((await match.spectator.read()).skippableAt).toBe(Date.now() + 7 * DAY);
    await pass(match, 7 * DAY - 1000);
    expect(refusalOf(await match.players[1].tryPost("skip"))).toEqual([409, "not_overdue"]);
    await pass(match, 1000);
    await match.players[1].post("skip");
    expect((await match.spectator.read()).awaiting).toEqual([1]);
  });
});

test.each([
  ["turns", 29, "invalid_request"],
  ["turns", 7 * 86_400 + 1, "invalid_request"],
  ["ticks", 60, "no_clock"],
])("a clock for %s of %d s is refused", (game, seconds, code) =>
  expect(createMatch(game, ["human"], { clock: { seconds, onExpiry: "skip" } })).rejects.toThrow(
    code,
  ),
);

describe("a turn's clock does not start again", () => {
  test("when a bot is switched on and off", async () => {
    const match = await timed("lose");
    const [first] = match.players;
    const { deadline } = await first.read();
    await pass(match, 50_000);
    await first.post("stand-in");
    await first.post("stand-in", { on: false });
    expect((await first.read()).deadline).toBe(deadline);
    await pass(match, 11_000);
    expect((await first.read()).result).toMatchObject({ ranks: [2, 1] });
  });

  test("when the active piece is given a program and loses it again", async () => {
    const match = await createMatch("worms", ["human", "human"], {
      clock: { seconds: 60, onExpiry: "skip" },
    });
    const { deadline, awaiting, view } = await match.spectator.read();
    const player = match.players[awaiting[0]];
    await pass(match, 50_000);
    for (const source of ["fire;", null])
      await player.send({ type: "program", worm: view.turn.worm, source });
    expect((await player.read()).deadline).toBe(deadline);
  });
});

describe("seats that move at once", () => {
  const atOnce = (onExpiry, more = {}) =>
    createMatch("orders", ["human", "human", "human"], {
      clock: { seconds: 60, onExpiry, ...more },
    });
  const missedIn = ({ seats }) => seats.map(({ missed }) => missed);

  test("share one clock, whoever finishes or takes their orders back", async () => {
    const match = await atOnce("skip");
    const [first, second, third] = match.players;
    const { deadline } = await first.read();
    for (const [player, command] of [
      [first, PASS],
      [first, { type: "roll" }],
      [first, PASS],
      [second, PASS],
    ]) {
      await pass(match, 10_000);
      await player.send(command);
      expect((await first.read()).deadline).toBe(deadline);
    }
    await third.send(PASS);
    expect((await first.read()).deadline).toBe(Date.now() + 60_000);
  });

  test.each([
    ["skip", "skipped"],
    ["bot", "bot"],
  ])("are all dealt with when it runs out: %s", async (onExpiry, missed) => {
    const match = await atOnce(onExpiry);
    await match.players[1].send(PASS);
    await pass(match, 61_000);
    const reply = await match.spectator.read();
    expect(reply).toMatchObject({ awaiting: [0, 1, 2], view: { time: 1 } });
    expect(missedIn(reply)).toEqual([missed, null, missed]);
    // Each bot's turn takes an alarm, which is a millisecond later.
    expect(reply.deadline).toBeCloseTo(Date.now() + 59_000, -1);
  });

  test("are all skipped by one request, except the seat that asks", async () => {
    const match = await atOnce("ask");
    await pass(match, 61_000);
    await match.players[1].post("skip");
    const reply = await match.spectator.read();
    expect([reply.awaiting, missedIn(reply)]).toEqual([[1], ["skipped", null, "skipped"]]);
  });

  test.each([
    [[1], [2, 1, 2]],
    [[], [2, 2, 2]],
  ])("lose together, if only %j finished", async (finished, ranks) => {
    const match = await atOnce("lose");
    for (const seat of finished) await match.players[seat].send(PASS);
    await pass(match, 61_000);
    const reply = await match.spectator.read();
    expect(reply.result?.ranks).toEqual(ranks);
    expect(missedIn(reply)).toEqual(ranks.map((rank) => (rank === 1 ? null : "lost")));
  });

  test("each get the whole time on a shared device", async () => {
    const match = await atOnce("skip", { startsOnReady: true });
    await match.players[1].post("ready");
    await pass(match, DAY);
    const reply = await match.spectator.read();
    expect(reply).toMatchObject({ awaiting: [0, 2], deadline: null });
    await match.players[2].send(ADD);
    expect((await match.spectator.read()).deadline).toBe(Date.now() + 60_000);
  });
});
