// Tries each limit at its figure, one past it and far past it. requests.test.ts has the limits on bodies and messages.

import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { MOON } from "../games/village/economies.ts";
import { many, passed, secret } from "../support/batches.ts";
import { ADD } from "../support/toys.ts";
import { classStub, evictClass, newClass, runClassAlarm } from "../support/workerd/classes.ts";
import { meterOf } from "../support/workerd/meter.ts";
import app from "../support/workerd/worker.ts";
import {
  call,
  connect,
  createMatch,
  refusalOf,
  request,
  runAlarm,
  until,
  viewer,
  wait,
} from "../support/workerd/workerd.ts";

const human = { kind: "human" };
const create = (body) => call("/api/matches", { body: { seats: [human, human], ...body } });
const seated = async () => (await createMatch("turns", ["human"])).players[0];
const teacherPosts = async (route, body) => (await newClass(0)).teacher.tryPost(route, body);
const script = (bytes) => "//".padEnd(bytes, "x");

describe("a size is accepted at its limit, and refused past it with the figure", () => {
  const sizes = {
    "a command's id": [
      64,
      "64",
      async (size) => (await seated()).trySend(ADD, { id: "x".repeat(size) }),
    ],
    "a chat line": [
      200,
      "200",
      async (size) => (await seated()).tryPost("chat", { id: "a", text: "é".repeat(size) }),
    ],
    "a program": [
      32_768,
      "32 KB",
      (size) =>
        create({
          game: "worms",
          seats: [human, { kind: "program", name: "P", program: script(size) }],
        }),
    ],
    "a handed-in program": [
      32_768,
      "32 KB",
      async (size) =>
        (await newClass(1)).pupils[0].tryPost("handin", { game: "worms", source: script(size) }),
    ],
    "an economy": [
      65_536,
      /64 KB|65536/,
      (size) => create({ game: "village", options: { economy: `${MOON}\n#`.padEnd(size, "x") } }),
    ],
    "a list of summaries": [
      40,
      "40",
      (size) => call("/api/summaries", { body: { matches: many(size, () => ({ id: secret() })) } }),
    ],
    "a device's profiles": [
      12,
      "12",
      (size) =>
        call("/api/device", {
          headers: { "Content-Type": "application/json" },
          body: { profiles: many(size, secret) },
        }),
    ],
    "a class's title": [
      60,
      "60",
      (size) => call("/api/classes", { body: { title: "é".repeat(size) } }),
    ],
    "a nickname": [
      40,
      "40",
      async (size) => (await newClass(0)).stranger.tryPost("join", { name: "é".repeat(size) }),
    ],
    "a real name": [80, "80", (size) => teacherPosts("list", { names: ["é".repeat(size)] })],
    "a class list": [
      100,
      "100",
      (size) => teacherPosts("list", { names: many(size, (index) => `Name ${index}`) }),
    ],
  };

  test.each(Object.entries(sizes))("%s", async (_, [limit, figure, attempt]) => {
    expect((await attempt(limit)).body.error).toBeUndefined();
    for (const size of [limit + 1, Math.min(limit * 100, 200_000)]) {
      const { status, body } = await attempt(size);
      expect([400, 413, 422]).toContain(status);
      expect(body.error.message).toMatch(figure);
    }
  });
});

describe("a match", () => {
  test("takes 64 commands of a seat in one tick, and another seat's besides", async () => {
    const match = await createMatch("ticks", ["human", "human"]);
    const [flooder, other] = await Promise.all(match.players.map((seat) => connect(match, seat)));
    for (const id of many(150, String)) flooder.send({ type: "command", id, command: ADD });
    other.send({ type: "command", id: "one", command: ADD });
    const refused = (await flooder.flush()).filter(({ error }) => error?.code === "tick_full");
    expect(refused).toHaveLength(150 - 64);
    await other.flush();
    await runAlarm(match);
    expect((await match.spectator.read()).view.totals).toEqual([64, 1]);
  });

  test("takes 128 KB of programs in one tick, and small commands besides", async () => {
    const match = await createMatch("beasts", ["human", "easy", "easy"]);
    const socket = await connect(match, match.players[0]);
    for (const id of many(6, String))
      socket.send({ type: "command", id, command: { type: "program", source: script(30_000) } });
    socket.send({ type: "command", id: "small", command: { type: "program", source: null } });
    const refused = (await socket.flush()).filter(({ error }) => error);
    expect(refused.map(({ id, error }) => [id, error.code])).toEqual([
      ["4", "tick_heavy"],
      ["5", "tick_heavy"],
    ]);
  });

  test("holds 200 streams that nobody reads, and still serves its player", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    const stream = (headers) =>
      request(`/api/matches/${match.id}/updates?stream=true`, { headers });
    const crowd = await Promise.all(many(300, () => stream()));
    expect(passed(crowd)).toBe(200);
    const own = await stream({ Authorization: `Bearer ${me.token}` });
    const socket = await connect(match, me);
    for (const id of many(100, String)) expect((await socket.command(id, ADD)).type).toBe("ack");
    expect([own.status, (await me.read()).view.totals]).toEqual([200, [100]]);
    // Deleting the match ends its streams.
    await me.post("resign");
    await runAlarm(match);
    expect((await own.text()).match(/"type":"delta"/g)).toHaveLength(101);
    await Promise.all(crowd.map((stream) => stream.text()));
  });

  test("does not charge a spectator's flood to its players", async () => {
    const match = await createMatch("turns", ["human"]);
    const flood = await Promise.all(many(400, () => match.spectator.tryGet("replay")));
    expect(passed(flood)).toBe(200);
    expect((await match.players[0].trySend(ADD)).status).toBe(200);
  });

  test("keeps a seat's 8 latest recovered devices, and its first token", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    const profile = secret();
    await me.post("follow", { profile });
    const code = (await call("/api/profile", { token: profile })).body.recoveryCode;
    const devices = [];
    while (devices.length < 20)
      devices.push(viewer(match.id, (await match.spectator.post("recover", { code })).token));
    const answers = await Promise.all([me, ...devices].map((device) => device.tryGet()));
    expect(answers.map(({ status }) => status)).toEqual([
      200,
      ...many(12, () => 401),
      ...many(8, () => 200),
    ]);
    expect(refusalOf(await match.spectator.tryPost("recover", { code }))).toEqual([
      429,
      "too_many_guesses",
    ]);
  });
});

test("an address may create 600 a minute, and another is not held up", async () => {
  // An unknown game is counted and stores nothing. The count restarts with each real minute.
  const attempt = (address) =>
    app.request(
      "/api/matches",
      {
        method: "POST",
        headers: { "CF-Connecting-IP": address },
        body: '{"game":"none","seats":[]}',
      },
      env,
    );
  let admitted = 0;
  await until(async () => {
    const answers = await Promise.all(many(100, () => attempt("203.0.113.20")));
    admitted += answers.filter(({ status }) => status !== 429).length;
    return answers.some(({ status }) => status === 429);
  });
  expect(admitted).toBeGreaterThanOrEqual(600);
  expect(admitted).toBeLessThanOrEqual(1200);
  expect((await attempt("203.0.113.21")).status).toBe(400);
});

describe("a class", () => {
  test("stores 100 drafts of a pupil, then one every 10 s, and holds up no other", async () => {
    const group = await newClass(2);
    const [flooder, other] = group.pupils;
    const save = (pupil) => pupil.tryPost("drafts", { drafts: { a: secret() } });
    expect(passed(await Promise.all(many(150, () => save(flooder))))).toBe(100);
    expect((await save(other)).status).toBe(200);
    expect((await group.teacher.post("overview")).heavy).toEqual([flooder.id]);
    await evictClass(group);
    wait(20_000);
    expect(passed(await Promise.all(many(10, () => save(flooder))))).toBe(2);
  });

  test("parses 30 hand-ins of a pupil, also if it refuses them", async () => {
    const [pupil] = (await newClass(1)).pupils;
    const answers = await Promise.all(
      many(40, () => pupil.tryPost("handin", { game: "worms", source: "fire" })),
    );
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(10);
  });

  test("keeps a token's 4 latest sockets, and displaces nobody else's", async () => {
    const { code, pupils } = await newClass(2);
    const open = new Set();
    for (const [number, pupil] of [pupils[1], ...many(20, () => pupils[0])].entries()) {
      wait(1);
      const { closed } = await connect({ path: `/api/classes/${code}` }, pupil);
      open.add(number);
      closed.then(() => open.delete(number));
    }
    await until(() => open.size <= 5);
    expect([...open]).toEqual([0, 17, 18, 19, 20]);
  });

  test("gives a pupil 12 matches in a round", async () => {
    const group = await newClass(1);
    const [pupil] = group.pupils;
    await group.teacher.post("start", { number: 1, game: "turns", groups: [[1]] });
    const played = new Set();
    const answers = [];
    while (answers.length < 20) {
      const { id } = await pupil.seat();
      played.add(id);
      wait(180_000);
      answers.push(await pupil.tryPost("queue", { leave: id }));
      while ((await pupil.read()).me.waiting) await runClassAlarm(group);
    }
    expect(played.size).toBe(12);
    expect(answers.at(-1).body.error.message).toContain("at most 12");
  });

  test("has 500 rounds", async () => {
    const { teacher } = await newClass(1);
    const start = (number) => teacher.tryPost("start", { number, game: "turns", groups: [[1]] });
    for (let number = 1; number <= 500; number++) expect((await start(number)).status).toBe(200);
    expect(refusalOf(await start(501))).toEqual([409, "too_many_rounds"]);
    expect((await teacher.read()).teacher.rounds).toHaveLength(500);
  });

  test("whose write fails says so, changes nothing, and takes the same request again", async () => {
    const group = await newClass(1);
    const storage = meterOf(classStub(group).id);
    storage.failure = "disk full";
    expect(refusalOf(await group.stranger.tryPost("join", { name: "Late" }))).toEqual([
      503,
      "unavailable",
    ]);
    storage.failure = null;
    expect((await group.teacher.read()).teacher.pupils).toHaveLength(1);
    expect((await group.join({ name: "Late" })).id).toBe(2);
  });
});
