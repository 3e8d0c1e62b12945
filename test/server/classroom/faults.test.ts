// What a class does about a pupil who misbehaves, a device that is lost, and a match that is damaged.

import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { programCache } from "../../../src/programs/cache.ts";
import { many, secret } from "../../support/batches.ts";
import { ADD, PASS } from "../../support/toys.ts";
import {
  classStub,
  evictClass,
  holderOf,
  newClass,
  runClassAlarm,
} from "../../support/workerd/classes.ts";
import { meterOf, statusMeter, totalRows } from "../../support/workerd/meter.ts";
import {
  call,
  connect,
  DAY,
  evict,
  meter,
  pass,
  refusalOf,
  stubOf,
  until,
  viewer,
  wait,
} from "../../support/workerd/workerd.ts";

const start = (group, number, more) =>
  group.teacher.post("start", { number, game: "turns", groups: [[1, 2]], ...more });

describe("a device that is shut out of a class loses its seats in every round", () => {
  test.each([
    ["by a new personal code", (group) => group.teacher.post("reslip", { pupil: 1 })],
    ["by the slip on another device", (group, slip) => group.join({ slip })],
    ["by leaving", (group) => group.pupils[0].post("leave")],
    ["by removal", (group) => group.teacher.post("remove", { pupil: 1 })],
    [
      "by an approved return",
      async (group) => {
        const { number } = await group.stranger.post("return", { name: "Pupil 1" });
        await group.teacher.post("approve", { numbers: [number] });
      },
    ],
  ])("%s", async (_, shutOut) => {
    const group = await newClass(2);
    const [pupil, other] = group.pupils;
    await start(group, 1);
    const earlier = await pupil.seat();
    await start(group, 2);
    const seat = await pupil.seat();
    const socket = await connect(seat, seat);
    await shutOut(group, (await pupil.read()).me.slip);
    expect(await socket.closed).toBe(4401);
    const answers = [await earlier.tryGet(""), await seat.tryGet(""), await seat.tryPost("resign")];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401]);
    expect((await (await other.seat()).tryGet("")).status).toBe(200);
  });

  test("and the new device plays on in the same match", async () => {
    const group = await newClass(2);
    await start(group, 1);
    await (await group.pupils[0].seat()).send(ADD);
    const again = await group.join({ slip: (await group.pupils[0].read()).me.slip });
    const seat = await again.seat();
    await seat.send(ADD);
    expect((await seat.read()).view.totals).toEqual([2, 0]);
  });
});

test("a changed nickname changes in old rounds too", async () => {
  const group = await newClass(2);
  await start(group, 1);
  const earlier = await group.pupils[1].seat();
  await start(group, 2);
  await group.teacher.post("rename", { pupil: 1, name: "Kinder" });
  expect(JSON.stringify([await earlier.read(), await earlier.get("replay")])).not.toContain(
    "Pupil 1",
  );
});

describe("joining", () => {
  test("a flood from the school's own address keeps no pupil out", async () => {
    const group = await newClass(1);
    const { slip } = (await group.pupils[0].read()).me;
    const headers = { "CF-Connecting-IP": "203.0.113.30" };
    const ask = (route, body) => call(`/api/classes/${group.code}${route}`, { headers, body });
    await ask("");
    const before = totalRows();
    const floods = [
      () => ask(""),
      () => ask("/return", { name: "Pupil 1" }),
      () => ask("/join", { slip: "A" }),
    ];
    const reports = statusMeter.rows;
    for (let batch = 0; batch < 42; batch++) await Promise.all(many(100, floods[batch % 3]));
    expect(totalRows() - before).toBe(5);
    // The 4,200 requests are counted for the status page, at one row for 400.
    expect(statusMeter.rows - reports).toBeLessThanOrEqual(12);
    expect((await ask("/join", { name: "Late" })).status).toBe(200);
    expect((await ask("/join", { slip })).status).toBe(200);
  });

  test("false requests to return do not cancel the real one, and make room after an hour", async () => {
    const group = await newClass(1);
    const ask = () => group.stranger.tryPost("return", { name: "Pupil 1" });
    const real = (await ask()).body;
    for (let count = 0; count < 4; count++) await ask();
    expect(refusalOf(await ask())).toEqual([429, "too_many_returns"]);
    await group.teacher.post("approve", { numbers: [real.number] });
    expect((await holderOf(group, real.token).read()).role).toBe("pupil");
    for (let count = 0; count < 5; count++) await ask();
    wait(3_600_000);
    expect((await ask()).status).toBe(200);
  });

  test("the teacher removes many at once, and can allow only generated nicknames", async () => {
    const { teacher, stranger } = await newClass(30);
    await teacher.post("remove", { pupils: many(29, (index) => index + 2) });
    expect((await teacher.read()).teacher.pupils).toHaveLength(1);
    await teacher.post("settings", { generatedNames: true });
    expect(refusalOf(await stranger.tryPost("join", { name: "Rude" }))).toEqual([
      403,
      "generated_names",
    ]);
    expect((await stranger.post("join")).name).toMatch(/^\w+ \w+$/);
  });

  test("a name that is already on the list is reported, and added on request", async () => {
    const { teacher } = await newClass(0);
    await teacher.post("list", { names: ["Ann"] });
    expect(await teacher.post("list", { names: ["\u0410nn", "Bo"] })).toEqual({
      known: ["\u0410nn"],
    });
    await teacher.post("list", { names: ["Ann"], again: true });
    expect((await teacher.read()).teacher.pupils).toHaveLength(3);
  });
});

test("pupils with locked phones get a seat after hibernation, and one who left their device does not", async () => {
  const group = await newClass(3);
  await group.pupils[2].post("leave");
  wait(600_000);
  await evictClass(group);
  await group.teacher.post("start", { number: 1, game: "turns" });
  expect(
    (await group.teacher.read()).teacher.groups.flatMap(({ pupils }) => pupils).sort(),
  ).toEqual([1, 2]);
});

test("a request that changes nothing in a class writes nothing", async () => {
  const group = await newClass(2);
  const [pupil] = group.pupils;
  await start(group, 1);
  const requests = [
    () => pupil.post("drafts", { drafts: { a: "x" } }),
    () => pupil.post("handin", { game: "worms", source: "fire;" }),
    () => pupil.tryPost("handin", { game: "worms", source: "fire" }),
    () => pupil.post("queue"),
    () => group.teacher.post("settings", { locked: true }),
    () => group.teacher.post("rename", { pupil: 1, name: "Same" }),
    () => group.teacher.post("approve", { numbers: [1] }),
  ];
  for (const request of requests) await request();
  const before = totalRows();
  for (const request of requests) await request();
  expect(totalRows()).toBe(before);
});

test.each(["turns", "ticks"])(
  "one pupil who tries everything in %s causes at most 5,000 rows in an hour",
  async (game) => {
    const group = await newClass(1);
    let [pupil] = group.pupils;
    await start(group, 1, { game, groups: [[1]], size: 2, turnSeconds: null });
    const { slip } = (await pupil.read()).me;
    const [before, end] = [totalRows(), Date.now() + 3_600_000];
    const untilRefused = async (request) => {
      for (let count = 0; (await request(count)).status === 200; count++);
    };
    for (let lap = 0; Date.now() < end - 300_000; lap++) {
      await pupil.tryPost("queue", { leave: (await pupil.read()).me.match.id });
      while ((await pupil.read()).me.waiting) await runClassAlarm(group);
      const seat = await pupil.seat();
      const lapEnd = Date.now() + 290_000;
      while (Date.now() < lapEnd) {
        if (game === "turns")
          await untilRefused((count) => seat.trySend(count % 50 === 49 ? PASS : ADD));
        await seat.read();
        await pass(seat, 10_000);
      }
      await untilRefused(() => seat.tryPost("follow", { profile: secret() }));
      await untilRefused(() => group.stranger.tryPost("return", { name: pupil.name }));
      if (lap % 3 === 1)
        await untilRefused(() => pupil.tryPost("drafts", { drafts: { a: secret() } }));
      if (lap % 3 === 2) pupil = await group.join({ slip }).catch(() => pupil);
      await evictClass(group);
    }
    const rows = totalRows() - before;
    // Fewer would mean that the flood was stopped by something other than the allowances.
    expect(rows).toBeGreaterThan(2500);
    expect(rows).toBeLessThanOrEqual(5000);
  },
);

describe("a damaged match", () => {
  async function damaged() {
    const group = await newClass(4);
    await group.teacher.post("rename", { pupil: 1, realName: "Secret Name" });
    await group.pupils[0].post("drafts", { drafts: { a: "secret draft" } });
    await start(group, 1, {
      groups: [
        [1, 2],
        [3, 4],
      ],
    });
    const seat = await group.pupils[0].seat();
    await runInDurableObject(stubOf(seat), (_, { storage }) => {
      storage.sql.exec("UPDATE fixed SET data = 'damaged'");
    });
    await evict(seat);
    meter(seat).failure = "database disk image is malformed: SQLITE_CORRUPT";
    return group;
  }

  test("holds up neither its round nor the next, and is tried ever more rarely", async () => {
    const group = await damaged();
    expect((await group.teacher.post("overview")).failing).toEqual([0]);
    await group.teacher.post("end");
    expect((await group.teacher.read()).round).toMatchObject({ status: "over", finished: 1 });
    await start(group, 2);
    await (await group.pupils[0].seat()).send(ADD);
    await group.teacher.post("end");
    const [{ rows }, end] = [meterOf(classStub(group).id), Date.now() + DAY];
    while (Date.now() < end) {
      await evictClass(group);
      await runClassAlarm(group);
    }
    expect(meterOf(classStub(group).id).rows - rows).toBeLessThan(30);
  });

  test("does not keep a deleted class's names, and the class goes within a week", async () => {
    const group = await damaged();
    const stored = () =>
      runInDurableObject(classStub(group), (_, { storage }) => [...storage.kv.list()]);
    await group.teacher.post("delete");
    expect(JSON.stringify(await stored())).not.toMatch(/Secret Name|secret draft|Pupil \d/);
    const deleted = Date.now();
    while ((await stored()).length > 0) await runClassAlarm(group);
    expect(Date.now() - deleted).toBeLessThan(8 * DAY);
  });
});

test("an error as long as a program is cut short in the class's row", async () => {
  const group = await newClass(2);
  await group.pupils[0].post("handin", { game: "beasts", source: `print ${"x".repeat(30_000)};` });
  await start(group, 1, { game: "beasts" });
  await pass(await group.pupils[0].seat(), 3000);
  await group.teacher.post("end");
  expect((await group.teacher.read()).teacher.pupils[0].error).toHaveLength(300);
});

test("a round of worm programs takes a turn every 3 s", async () => {
  const group = await newClass(2);
  for (const pupil of group.pupils)
    await pupil.post("handin", { game: "worms", source: "print 1;" });
  await start(group, 1, { game: "worms", options: { worms: 1 } });
  const seat = await group.pupils[0].seat();
  await pass(seat, 13_000);
  expect((await seat.read()).view.round).toBe(3);
});

test("a contest that spans alarms ends the same with evictions and a pause as without", async () => {
  const sources = many(
    4,
    (n) => `while true { x := 0${"+1".repeat(4000)}; go ${[7, 11, 13, 17][n]}; }`,
  );
  const group = await newClass(4);
  for (const [index, source] of sources.entries())
    await group.pupils[index].post("handin", { game: "beasts", source });
  await group.teacher.post("start", { number: 1, game: "beasts", kind: "contest" });
  let alarms = 0;
  for (; (await group.teacher.read()).round.status !== "over"; alarms++) {
    await runClassAlarm(group);
    if (alarms === 0) for (const route of ["pause", "resume"]) await group.teacher.post(route);
    if (alarms === 1) await evictClass(group);
  }
  expect(alarms).toBeGreaterThan(2);
  // A match that is made for watching plays in one go, from the same seed.
  for (const [index, { ranks }] of (await group.teacher.get("rounds/1")).groups.entries()) {
    const { id } = await group.teacher.post("watch", { round: 1, group: index });
    await pass({ id }, 10_000);
    expect((await call(`/api/matches/${id}`)).body.result.ranks).toEqual(ranks);
  }
});

test("a class whose alarm was lost goes on with the next request", async () => {
  const group = await newClass(2);
  await start(group, 1, { groups: [[1]] });
  await group.pupils[1].post("queue");
  await runInDurableObject(classStub(group), (_, { storage }) => storage.deleteAlarm());
  wait(60_000);
  expect((await group.pupils[1].read()).me.waiting).toBe(true);
  await runClassAlarm(group);
  expect((await group.pupils[1].read()).me.match).not.toBeNull();
});

test("a pupil who uses up their allowance does not end a real-time match for a classmate", async () => {
  const group = await newClass(3);
  await start(group, 1, { game: "ticks", groups: [[1]], size: 2 });
  for (const pupil of group.pupils.slice(1)) await pupil.post("queue");
  const [flooder, other] = await Promise.all(group.pupils.slice(1).map((pupil) => pupil.seat()));
  for (let lap = 0; lap < 4; lap++) {
    while ((await flooder.tryPost("follow", { profile: secret() })).status === 200);
    await pass(other, 20_000);
  }
  expect(await other.read()).toMatchObject({ status: "playing", tick: 80 });
  await other.post("resign");
  await until(async () => (await group.pupils[1].read()).me.match.over);
  expect(refusalOf(await group.pupils[1].tryPost("queue", { leave: flooder.id }))).toEqual([
    429,
    "played_enough",
  ]);
});

test("a pupil cannot play in a contest's match that they watch", async () => {
  const group = await newClass(2);
  for (const pupil of group.pupils)
    await pupil.post("handin", { game: "worms", source: "print 1;" });
  await group.teacher.post("start", { number: 1, game: "worms", kind: "contest" });
  const { id, token } = await group.pupils[0].post("watch", { round: 1, group: 0 });
  const seat = viewer(id, token);
  const { seat: number, view } = await seat.read();
  const takeBack = { type: "program", worm: view.teams[number].worms[0], source: null };
  expect(refusalOf(await seat.trySend(takeBack))).toEqual([409, "match_over"]);
});

test("a contest's running match counts against the isolate's cache, until it is stopped", async () => {
  const group = await newClass(12);
  for (const [index, pupil] of group.pupils.entries())
    await pupil.post("handin", {
      game: "beasts",
      source: `n := 0; while n < 3000: n := n + 1; hide; // ${index}`.padEnd(30_000, "x"),
    });
  await group.teacher.post("start", { number: 1, game: "beasts", kind: "contest", size: 12 });
  const matchesInCache = () => [...programCache.values()].filter(({ release }) => release).length;
  for (let alarms = 0; alarms < 3 && matchesInCache() === 0; alarms++) await runClassAlarm(group);
  expect(matchesInCache()).toBe(1);
  await group.teacher.post("end");
  expect(matchesInCache()).toBe(0);
});
