import { listDurableObjectIds, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { matchKey } from "../../../src/engine/classroom/secrets.ts";
import { ADD, PASS } from "../../support/toys.ts";
import { classStub, evictClass, newClass, runClassAlarm } from "../../support/workerd/classes.ts";
import { meterOf } from "../../support/workerd/meter.ts";
import {
  DAY,
  meter,
  pass,
  refusalOf,
  runAlarm,
  until,
  viewer,
  wait,
} from "../../support/workerd/workerd.ts";

const seatsOf = ({ pupils }) => Promise.all(pupils.map((pupil) => pupil.seat()));
const statuses = async (seats) =>
  (await Promise.all(seats.map((seat) => seat.read()))).map(({ status }) => status);
const matchCount = async () => (await listDurableObjectIds(env.MATCH)).length;

describe("Start", () => {
  test("seats everyone who is there, with bots in the odd seats and no chat", async () => {
    const group = await newClass(6);
    wait(DAY);
    const here = group.pupils.slice(0, 5);
    await Promise.all(here.map((pupil) => pupil.read()));
    // Their phones lock while the teacher talks.
    wait(600_000);
    await group.teacher.post("start", { number: 1, game: "epochs" });
    const replies = await Promise.all((await seatsOf({ pupils: here })).map((seat) => seat.read()));
    expect(replies.map(({ seats, seat }) => seats[seat].name)).toEqual(
      here.map(({ name }) => name),
    );
    expect(new Set(replies.map(({ seats }) => seats.map(({ kind }) => kind).join()))).toEqual(
      new Set(["human,human,human", "human,human,bot"]),
    );
    expect(replies[0]).toMatchObject({ status: "playing", chat: null });
    expect((await group.pupils[5].read()).me.match).toBeNull();
  });

  test("pressed twice at once makes each match once", async () => {
    const group = await newClass(6);
    const before = await matchCount();
    await Promise.all(
      [0, 1, 2].map(() => group.teacher.post("start", { number: 1, game: "turns" })),
    );
    expect((await matchCount()) - before).toBe(3);
    expect((await group.teacher.read()).teacher.rounds).toHaveLength(1);
    expect(refusalOf(await group.teacher.tryPost("start", { number: 3, game: "turns" }))).toEqual([
      409,
      "wrong_round",
    ]);
  });

  test("that is interrupted finishes by itself, and leaves the matches that it had made as they are", async () => {
    const group = await newClass(4);
    const roll = await runInDurableObject(classStub(group), (_, { storage }) =>
      JSON.parse(storage.kv.get("roll").json),
    );
    const failing = meter(matchKey(roll, { round: 1, group: 1 }, "host"));
    failing.failure = "Storage is down, on purpose";
    const before = await matchCount();
    expect(
      (
        await group.teacher.tryPost("start", {
          number: 1,
          game: "turns",
          groups: [
            [1, 2],
            [3, 4],
          ],
        })
      ).status,
    ).toBe(200);
    expect((await group.pupils[2].read()).me).toMatchObject({ match: null, waiting: true });
    await (await group.pupils[0].seat()).send(ADD);

    failing.failure = null;
    await evictClass(group);
    await runClassAlarm(group);
    const views = await Promise.all(
      (await seatsOf(group)).map(async (seat) => (await seat.read()).view.totals),
    );
    expect(views).toEqual([
      [1, 0],
      [1, 0],
      [0, 0],
      [0, 0],
    ]);
    expect((await matchCount()) - before).toBe(2);
  });

  test.each([
    [{ game: "chess" }, "unknown_game"],
    [{ game: "epochs", size: 5 }, "seat_count"],
    [{ game: "village", options: { economy: "no economy" } }, undefined],
    [{ game: "turns", groups: [[1], [1, 2]] }, "pupil_twice"],
    [{ game: "turns", groups: [[1, 9]] }, "unknown_pupil"],
    [{ game: "worms", kind: "contest" }, "too_few_programs"],
  ])("with %j is refused, and starts nothing", async (asked, code) => {
    const { teacher } = await newClass(2);
    const { status, body } = await teacher.tryPost("start", { number: 1, ...asked });
    expect([Math.floor(status / 100), body.error.code]).toEqual([4, code ?? expect.any(String)]);
    expect((await teacher.read()).round).toBeNull();
  });
});

test("all matches pause, resume and end together, scored as they stand", async () => {
  const group = await newClass(4);
  const { teacher } = group;
  await teacher.post("start", {
    number: 1,
    game: "turns",
    groups: [
      [1, 2],
      [3, 4],
    ],
  });
  const seats = await seatsOf(group);
  await seats[0].send(ADD);
  await teacher.post("pause");
  expect(await statuses(seats)).toEqual(Array(4).fill("paused"));
  expect(refusalOf(await seats[0].trySend(ADD))).toEqual([409, "paused"]);
  await teacher.post("resume");
  expect(await statuses(seats)).toEqual(Array(4).fill("playing"));
  expect(await teacher.post("overview")).toMatchObject({
    present: { 1: "http" },
    reports: { 0: { ranks: [1, 2] }, 1: { ranks: [1, 1] } },
  });
  await teacher.post("end");
  expect(await statuses(seats)).toEqual(Array(4).fill("over"));
  const { standings } = await group.pupils[0].read();
  expect(standings.map(({ pupil, rank, points }) => [pupil, rank, points])).toEqual([
    [1, 1, 1],
    [3, 2, 0.5],
    [4, 2, 0.5],
    [2, 4, 0],
  ]);
  expect(refusalOf(await seats[0].tryPost("rematch"))).toEqual([409, "class_match"]);
});

test("an early finisher and a latecomer get a match together, and only a first match counts", async () => {
  const group = await newClass(2);
  const [winner, loser] = group.pupils;
  await group.teacher.post("start", {
    number: 1,
    game: "turns",
    options: { length: 1 },
    groups: [[1, 2]],
  });
  const first = await winner.seat();
  await first.send(ADD);
  await first.send(PASS);
  await until(async () => (await loser.read()).me.match.over);

  const late = await group.join({ name: "Late" });
  await late.post("queue");
  expect((await late.read()).me).toMatchObject({ waiting: true, match: null });
  for (let press = 0; press < 2; press++) await loser.post("queue", { leave: first.id });
  const [lateSeat, loserSeat] = [await late.seat(), await loser.seat()];
  expect([loserSeat.id, (await loserSeat.read()).status]).toEqual([lateSeat.id, "playing"]);

  await winner.post("queue", { leave: first.id });
  await runClassAlarm(group);
  await runClassAlarm(group);
  expect((await (await winner.seat()).read()).seats.map(({ kind }) => kind)).toEqual([
    "human",
    "bot",
  ]);
  await group.teacher.post("end");
  expect(
    (await late.read()).standings.map(({ name, points, played }) => [name, points, played]),
  ).toEqual([
    ["Pupil 1", 1, 1],
    ["Late", 0.5, 1],
    ["Pupil 2", 0, 1],
  ]);
});

test("a renamed pupil is renamed in their match, and a removed one loses both places", async () => {
  const group = await newClass(2);
  await group.teacher.post("start", { number: 1, game: "realms", groups: [[1, 2]] });
  const [kept, removed] = await seatsOf(group);
  await group.teacher.post("rename", { pupil: 1, name: "Kinder" });
  await group.teacher.post("remove", { pupil: 2 });
  expect((await kept.read()).seats).toMatchObject([
    { name: "Kinder" },
    { name: "–", resigned: true },
  ]);
  expect([(await removed.tryGet("")).status, (await group.pupils[1].tryGet("")).status]).toEqual([
    401, 401,
  ]);
});

test("the projector sees through fog, can do nothing else, and lets go when a forgotten round ends", async () => {
  const group = await newClass(2);
  await group.teacher.post("start", { number: 1, game: "realms", turnSeconds: null });
  await group.teacher.post("project", { match: { round: 1, group: 0 } });
  const { id, token } = (await group.teacher.read()).screen.projected;
  const screen = viewer(id, token);
  expect((await screen.read()).view.terrain).not.toContain("?");
  for (const route of ["seats/0/reissue", "end", "pause"])
    expect((await screen.tryPost(route)).status).toBe(401);
  const start = Date.now();
  while ((await group.teacher.read()).round.status !== "over") await runClassAlarm(group);
  expect(Date.now() - start).toBe(3 * 3_600_000);
  expect([(await screen.read()).status, (await group.teacher.read()).screen.projected]).toEqual([
    "over",
    null,
  ]);
});

test("a village that holds out together wins together, and is no draw", async () => {
  const group = await newClass(2);
  await group.teacher.post("start", { number: 1, game: "village", options: { mode: "defence" } });
  await group.teacher.post("end");
  expect((await (await group.pupils[0].seat()).read()).result).toEqual({
    ranks: [1, 1],
    reason: "ended",
    together: true,
  });
  expect((await group.teacher.read()).standings).toMatchObject(
    Array(2).fill({ points: 1, wins: 1 }),
  );
});

describe("programs", () => {
  const FAULTY = "x := 1;\nprint y;";

  test("of one text for two games are replaced one at a time", async () => {
    const { pupils, teacher } = await newClass(1);
    for (const [game, source] of [
      ["worms", "print 1;"],
      ["beasts", "print 1;"],
      ["worms", "print 2;"],
    ])
      await pupils[0].post("handin", { game, source });
    expect((await teacher.get("programs")).programs.map(({ source }) => source)).toEqual([
      "print 2;",
      "print 1;",
    ]);
  });

  test("that do not parse, or fail in a match, show the teacher their error", async () => {
    const group = await newClass(2);
    const errors = async () =>
      (await group.teacher.read()).teacher.pupils.map(({ error }) => error);
    expect(
      (await group.pupils[0].tryPost("handin", { game: "beasts", source: "x := ;" })).status,
    ).toBe(422);
    await group.pupils[1].post("handin", { game: "beasts", source: FAULTY });
    expect(await errors()).toEqual([expect.stringMatching(/line 1/i), null]);
    await group.teacher.post("start", { number: 1, game: "beasts", groups: [[1, 2]] });
    await pass(await group.pupils[1].seat(), 3000);
    expect((await group.teacher.post("overview")).reports[0].errors).toEqual([
      null,
      expect.stringMatching(/line 2/i),
      null,
    ]);
    await group.teacher.post("end");
    expect((await errors())[1]).toMatch(/line 2/i);
  });

  test.each([
    ["worms", ["turn 0.3; fire;", "print 1;", FAULTY], { rounds: 4, worms: 1 }, 6],
    ["beasts", ["go 7;", "go 12;", FAULTY], {}, 10],
  ])(
    "of %s all meet in a contest, and a match made for watching ends as the table says",
    async (game, sources, options, matches) => {
      const group = await newClass(4);
      for (const [index, source] of sources.entries())
        await group.pupils[index].post("handin", { game, source });
      const before = await matchCount();
      await group.teacher.post("start", { number: 1, game, kind: "contest", options });
      const { rows } = meterOf(classStub(group).id);
      while ((await group.teacher.read()).round.status !== "over") {
        await runClassAlarm(group);
        await evictClass(group);
      }
      expect(meterOf(classStub(group).id).rows - rows).toBeLessThan(20);
      expect(await matchCount()).toBe(before);
      const round = await group.pupils[3].get("rounds/1");
      expect(round).toMatchObject({ matches, finished: matches });
      expect(round.standings).toHaveLength(3);

      await group.pupils[0].post("handin", { game, source: "print 2;" });
      const place = { round: 1, group: round.groups.findIndex(({ pupils }) => pupils.includes(1)) };
      expect((await group.pupils[3].tryPost("watch", place)).status).toBe(403);
      const key = await group.pupils[0].post("watch", place);
      const seat = viewer(key.id, key.token);
      while ((await seat.read()).status !== "over") await runAlarm(key);
      expect((await seat.read()).result.ranks).toEqual(round.groups[place.group].ranks);
      expect(JSON.stringify(await seat.read())).toContain(sources[0]);
    },
  );
});

describe("a class is deleted with its matches", () => {
  test.each([
    ["in one request", (group) => group.teacher.post("delete")],
    [
      "180 days after its last change",
      async (group) => {
        const start = Date.now();
        while ((await group.stranger.tryGet("")).status === 200) await runClassAlarm(group);
        expect(Date.now() - start).toBe(180 * DAY);
      },
    ],
  ])("%s", async (_, remove) => {
    const group = await newClass(2);
    await group.teacher.post("start", { number: 1, game: "turns" });
    const earlier = await group.pupils[0].seat();
    await group.teacher.post("start", { number: 2, game: "turns" });
    const later = await group.pupils[0].seat();
    await group.teacher.post("end");
    await remove(group);
    expect(refusalOf(await group.teacher.tryGet(""))).toEqual([404, "unknown_class"]);
    expect([(await earlier.tryGet("")).status, (await later.tryGet("")).status]).toEqual([
      404, 404,
    ]);
    expect(
      await runInDurableObject(classStub(group), (_, { storage }) => [...storage.kv.list()]),
    ).toEqual([]);
  });
});
