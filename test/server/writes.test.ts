// Who may cause a write, how often, and how large it may be.

import { env } from "cloudflare:workers";
import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { many, passed, secret } from "../support/batches.ts";
import { client } from "../support/client.ts";
import { replayOf } from "../support/replay.ts";
import { ADD } from "../support/toys.ts";
import { totalRows } from "../support/workerd/meter.ts";
import app from "../support/workerd/worker.ts";
import {
  call,
  connect,
  createMatch,
  evict,
  meter,
  pass,
  refusalOf,
  until,
  wait,
} from "../support/workerd/workerd.ts";

/** A program of 32 KB that does not compress to less than 24 KB. */
const noise = () => `//${randomBytes(24_500).toString("base64")}`;

describe("with a host key", () => {
  const keyed = client((path, init) =>
    app.request(path, init, { ...env, HOST_KEY: "open sesame" }),
  );
  const write = (token, headers) =>
    keyed.call("/api/profile", { token, headers, body: { changes: { name: "Robin" } } });

  test("a stranger stores no row by any route", async () => {
    const match = await createMatch("turns", ["human", "human"], { claims: false });
    await match.host.post("end");
    const { code } = (await call("/api/classes", { body: {} })).body;
    const { paths } = await keyed.ok("/api/openapi.json");
    const keys = { p256dh: "A".repeat(87), auth: "A".repeat(22) };
    const body = {
      ...{
        game: "turns",
        seats: [{ kind: "human" }],
        name: "Stranger",
        changes: { a: 1 },
        seat: 0,
      },
      ...{ profile: secret(), code: "ABCDEFGH", endpoint: "https://fcm.googleapis.com/a", keys },
      ...{ id: "a", text: "Hello", command: ADD, slip: "ABCDEFGH", matches: [{ id: secret() }] },
    };
    const before = totalRows();
    for (const [path, methods] of Object.entries(paths)) {
      for (const token of [undefined, secret()]) {
        const address = path
          .replace("{id}", match.id)
          .replace("{code}", code)
          .replace("{game}", "realms")
          .replace("{mission}", "1")
          .replace(/\{\w+\}/, "0");
        if (!path.startsWith("/api/check"))
          await keyed.call(address, { token, body: methods.post && body });
      }
    }
    expect(totalRows()).toBe(before);
    expect(refusalOf(await write(secret()))).toEqual([401, "host_key_required"]);
  });

  test("a profile is stored for whoever has the key or a seat", async () => {
    expect((await write(secret(), { "X-Host-Key": "open%20sesame" })).status).toBe(200);
    const profile = secret();
    await (await createMatch("turns", ["human"])).players[0].post("follow", { profile });
    expect((await write(profile)).status).toBe(200);
  });

  test("a seat brings at most seven profiles", async () => {
    const [me] = (await createMatch("turns", ["human"])).players;
    const profiles = many(12, secret);
    for (const profile of profiles) await me.post("follow", { profile });
    expect(passed(await Promise.all(profiles.map((profile) => write(profile))))).toBe(7);
  });
});

test("a request that changes nothing writes nothing", async () => {
  const match = await createMatch("epochs", ["human", "human", "easy"], { join: 1 });
  const profile = secret();
  const requests = [
    () => match.host.post("seats/1/team", { team: 5 }),
    () => match.host.post("seats/2", { kind: "bot", level: "hard" }),
    () => match.host.post("chat/switch", { on: true }),
    () => match.players[0].post("follow", { profile }),
    () => match.players[0].post("handover", { keep: true }),
    () =>
      call("/api/profile", { token: profile, body: { changes: { name: "Robin", gone: null } } }),
  ];
  for (const request of requests) await request();
  const before = totalRows();
  for (const request of requests) await request();
  expect(totalRows()).toBe(before);
});

describe("a limit on writes outlasts hibernation", () => {
  test("following random profiles: 12, then one every 20 s, while the seat plays on", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    const flood = async () =>
      passed(await Promise.all(many(30, () => me.tryPost("follow", { profile: secret() }))));
    expect(await flood()).toBe(12);
    await evict(match);
    wait(20_000);
    expect(await flood()).toBe(1);
    await me.send(ADD);
    await me.post("resign");
  });

  test("claims: 20, then one a minute", async () => {
    const match = await createMatch("turns", ["human"]);
    const flood = async () =>
      passed(await Promise.all(many(30, () => match.spectator.tryPost("claims", { seat: 0 }))));
    expect(await flood()).toBe(20);
    await evict(match);
    wait(60_000);
    expect(await flood()).toBe(1);
  });

  test("a profile: 120 changes, then one every 5 s", async () => {
    const token = secret();
    const flood = async (count) =>
      passed(
        await Promise.all(
          many(count, () => call("/api/profile", { token, body: { changes: { a: secret() } } })),
        ),
      );
    expect(await flood(130)).toBe(120);
    wait(10_000);
    expect(await flood(10)).toBe(2);
  });
});

test("a seat holds 12 sockets and 12 waiting requests, and its rival still gets in", async () => {
  const match = await createMatch("turns", ["human", "human"]);
  const [flooder, rival] = match.players;
  const open = new Set();
  for (const number of many(210, Number)) {
    wait(1);
    const { closed } = await connect(match, flooder);
    open.add(number);
    closed.then(() => open.delete(number));
  }
  await until(() => open.size <= 12);
  expect([...open]).toEqual(many(12, (index) => 198 + index));
  const { version } = await flooder.read();
  let answered = 0;
  const polls = many(210, () => flooder.read(`?after=${version}`).then(() => answered++));
  await until(() => answered === 198);
  expect((await connect(match, rival)).refused).toBeUndefined();
  const waiting = rival.read(`?after=${(await rival.read()).version}`);
  await flooder.send(ADD);
  expect((await waiting).view.totals).toEqual([1, 0]);
  await Promise.all(polls);
});

describe("no row passes 1 MB", () => {
  test("with 52 programs of 32 KB, and the match opens again", async () => {
    const match = await createMatch(
      "beasts",
      many(52, () => "human"),
      { join: 0 },
    );
    const sources = many(52, noise);
    let token;
    for (const [seat, program] of sources.entries())
      ({ token } = await match.spectator.post("join", { name: `P${seat}`, program }));
    // Row 64 holds the whole state, which has each program twice.
    await pass(match, 13_000);
    await evict(match);
    const { body } = await call(`/api/matches/${match.id}`, { token });
    expect(body.tick).toBe(13);
    expect(JSON.stringify(body.view)).toContain(sources[51].slice(0, 200));
  });

  test("with programs that change all their variables, and the replay is whole in shorter pages", async () => {
    const program = `while true { ${many(990, (n) => `v${n}:=random;`).join("")} hide; }`;
    const match = await createMatch(
      "beasts",
      many(52, () => "human"),
      { join: 0 },
    );
    for (let seat = 0; seat < 52; seat++)
      await match.spectator.post("join", { name: `P${seat}`, program });
    await pass(match, 9000);
    await evict(match);
    const last = await match.spectator.read();
    expect([last.tick, (await match.spectator.get("replay")).next]).toEqual([
      9,
      expect.any(String),
    ]);
    expect((await replayOf(match.spectator, "after=0")).at(-1)).toEqual(last);
  });

  test("after any number of new programs", async () => {
    const match = await createMatch("worms", ["human", "human"]);
    const me = match.players[(await match.spectator.read()).awaiting[0]];
    const { seat, view } = await me.read();
    const worm = view.teams[seat].worms.find((id) => id !== view.turn.worm);
    for (let count = 0; count < 130; count++)
      await me.send({ type: "program", worm, source: noise() });
    await match.host.post("pause");
    expect(meter(match).rows).toBeLessThan(150);
  });
});

test.each([
  ["database or disk is full: SQLITE_FULL", "storage_full"],
  ["Exceeded the account's spending cap for Durable Objects", "spending_cap"],
  ["Exceeded allowed rows written in Durable Objects free tier.", "quota_exceeded"],
  ["disk I/O error", "unavailable"],
])(
  "a transaction that fails with “%s” gives 503 %s, and can be tried again",
  async (text, code) => {
    const match = await createMatch("turns", ["human"], { join: 0 });
    meter(match).commitFailure = text;
    expect(refusalOf(await match.spectator.tryPost("join", { name: "Late" }))).toEqual([503, code]);
    meter(match).commitFailure = null;
    expect((await match.spectator.post("join", { name: "Late" })).seat).toBe(0);
  },
);
