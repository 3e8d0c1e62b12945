// Tests the site's status: who may read it, how near its estimate is, and what the counting costs.
import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inTeachingOrder } from "../../src/engine/puzzles/worlds.ts";
import { nextReset } from "../../src/engine/quota.ts";
import { puzzleSets } from "../../src/games/index.ts";
import { ClassroomObject } from "../../src/server/classroom/object.ts";
import { ClubObject } from "../../src/server/club/object.ts";
import { MatchObject } from "../../src/server/match/object.ts";
import { Connections } from "../../src/server/platform/connections.ts";
import { STATUS_NAME, unreported } from "../../src/server/platform/counting.ts";
import { logFault } from "../../src/server/platform/logging.ts";
import { ProfileObject } from "../../src/server/profile/object.ts";
import { StatusObject } from "../../src/server/status/object.ts";
import { secret } from "../support/batches.ts";
import { client } from "../support/client.ts";
import { createClub, winClubMatch } from "../support/club.ts";
import { handIn, puzzle, setTasks } from "../support/tasks.ts";
import { ADD } from "../support/toys.ts";
import { newClass } from "../support/workerd/classes.ts";
import { statusMeter, totalRows } from "../support/workerd/meter.ts";
import app from "../support/workerd/worker.ts";
import * as site from "../support/workerd/workerd.ts";

const { call, checkReply, connect, createMatch, DAY, refusalOf, runAlarm, until, wait } = site;

const withKey = (key) => ({ headers: { "X-Host-Key": key } });
const siteWith = (settings) =>
  client((path, init) => app.request(path, init, { ...env, ...settings }), checkReply);
const locked = siteWith({ HOST_KEY: "sesame" });
const status = () => locked.ok("/api/status", withKey("sesame"));
const statusStub = () => env.STATUS.getByName(STATUS_NAME);
const stored = async () => JSON.parse((await statusStub().read()).json);

/** Each test begins a new day, after every earlier fault has expired. */
beforeEach(async () => {
  wait(nextReset(Date.now()) - Date.now() + 8 * DAY);
  await call("/api/health");
});
afterEach(() => vi.restoreAllMocks());

/** Counts at the objects' own methods, whereas the estimate counts most requests where they are sent. */
function meterObjectRequests() {
  const classes = [MatchObject, ClassroomObject, ClubObject, ProfileObject, StatusObject];
  const spies = classes.flatMap(({ prototype }) =>
    Object.getOwnPropertyNames(prototype)
      .filter((name) => name !== "constructor")
      .map((name) => [vi.spyOn(prototype, name), name === "webSocketMessage" ? 1 / 20 : 1]),
  );
  return () => spies.reduce((sum, [spy, share]) => sum + spy.mock.calls.length * share, 0);
}

async function playMixedWorkload() {
  const group = await newClass(8);
  const [task] = await setTasks(group, [puzzle(inTeachingOrder(puzzleSets)[0].id)]);
  const { members } = await createClub(site, ["Ada", "Bo"]);
  await winClubMatch(site, ...members);
  const turns = await createMatch("together", ["human", "human"]);
  const ticking = await createMatch("ticks", ["human"], { options: { length: 1000 } });
  const socket = await connect(turns, turns.players[0]);
  const profile = secret();
  for (let second = 0; second < 240; second++) {
    await ticking.players[0].read();
    await runAlarm(ticking);
    await socket.command(`c${second}`, ADD);
    await turns.players[1].trySend(ADD);
    if (second % 2 === 0) await handIn(group.pupils[(second / 2) % 8], task, `go(13) # ${second}`);
    if (second % 40 === 0)
      await site.ok("/api/profile", { token: profile, body: { changes: { name: `N${second}` } } });
  }
  socket.close();
  await socket.closed;
  await group.teacher.post("start", { number: 1, game: "turns" });
}

test("only the host key opens it, and a site without one shows it to nobody", async () => {
  for (const options of [{}, withKey("Sesame")])
    expect(refusalOf(await locked.call("/api/status", options))).toEqual([
      401,
      "host_key_required",
    ]);
  for (const options of [{}, withKey("sesame")])
    expect(refusalOf(await call("/api/status", options))).toEqual([403, "no_host_key"]);
  expect(await status()).toMatchObject({ quotasApply: true, resetsAt: nextReset(Date.now()) });
});

test("tries of the key share one limit with creating, past which the right key is refused too", async () => {
  let left = 2;
  const limit = vi.fn(async () => ({ success: left-- > 0 }));
  const limited = siteWith({ HOST_KEY: "sesame", CREATIONS: { limit } });
  await limited.call("/api/clubs", { ...withKey("a"), body: { title: "Club" } });
  await limited.call("/api/status", withKey("b"));
  const late = await limited.call("/api/status", withKey("sesame"));
  expect(refusalOf(late)).toEqual([429, "too_many_guesses"]);
  expect(new Set(limit.mock.calls.map(([{ key }]) => key)).size).toBe(1);
});

test("a mixed workload is estimated to within 1%, and reporting it costs under 1% more", async () => {
  const objectRequests = meterObjectRequests();
  const fetches = vi.spyOn(app, "fetch");
  const [rowsBefore, reportsBefore] = [totalRows(), statusMeter.rows];
  await playMixedWorkload();
  // A report that is on its way is in neither the isolate nor the object, so this may take a second look.
  await vi.waitFor(async () => {
    const { used } = await status();
    const reports = statusMeter.rows - reportsBefore;
    const counted = {
      rows: totalRows() - rowsBefore + reports,
      objectRequests: objectRequests(),
      workerRequests: fetches.mock.calls.length,
    };
    console.log(JSON.stringify({ used, counted, reports }));
    expect(reports).toBeGreaterThan(0);
    for (const [quota, amount] of Object.entries(counted)) {
      expect(Math.abs(used[quota] - amount), quota).toBeLessThan(amount / 100);
      expect(reports, quota).toBeLessThan(amount / 100);
    }
  }, 20_000);
});

test("requests that are held at the same time count once as time awake", async () => {
  const match = await createMatch("turns", ["human", "human"]);
  const polls = [];
  const holds = vi.spyOn(Connections.prototype, "hold");
  for (const player of match.players) {
    polls.push(player.read(`?after=${(await player.read()).version}`));
    await until(() => holds.mock.calls.length === polls.length);
    wait(10_000);
  }
  await match.players[0].post("resign");
  await Promise.all(polls);
  expect((await status()).used.awake).toBe(20);
});

test("an idle site reports nothing and sets no alarm, and a new day starts from nothing", async () => {
  await createMatch("turns", ["human"]);
  wait(60_000);
  await call("/api/health");
  await until(async () => (await stored()).resetsAt === nextReset(Date.now()));
  expect((await status()).used.rows).toBeGreaterThan(0);
  const reports = statusMeter.rows;
  wait(DAY);
  expect((await status()).used).toEqual({
    rows: 0,
    objectRequests: 1,
    workerRequests: 1,
    awake: 0,
  });
  expect(statusMeter.rows).toBe(reports);
  expect(await runInDurableObject(statusStub(), (_, ctx) => ctx.storage.getAlarm())).toBeNull();
});

test("a fault is stored at once, without secrets, and its repeats are grouped until a pause", async () => {
  const match = await createMatch("turns", ["human", "human"]);
  const [me] = match.players;
  site.meter(match).failure = `No room for ${match.id} or ${me.token}`;
  const start = Date.now();
  for (const [index, pause] of [0, 60_000, 3_600_000].entries()) {
    wait(pause);
    await me.trySend(ADD);
    await until(async () => {
      const faults = (await stored()).faults.filter(({ firstAt }) => firstAt >= start);
      return faults.reduce((sum, { count }) => sum + count, 0) === index + 1;
    });
  }
  const { faults } = await status();
  expect(faults).toMatchObject([
    { where: "platform", count: 1, firstAt: start + 3_660_000 },
    { where: "platform", count: 2, firstAt: start, lastAt: start + 60_000 },
  ]);
  expect(faults[0].detail).toContain("No room for [hidden] or [hidden]");
});

test("a flood of faults makes one report, and a list of bounded size", async () => {
  const reports = statusMeter.rows;
  for (let index = 0; index < 200; index++) logFault("bot", `${index} ${"x".repeat(5000)}`);
  await until(() => statusMeter.rows > reports);
  const { faults } = await status();
  expect(faults).toHaveLength(30);
  expect(JSON.stringify(faults).length).toBeLessThan(50_000);
  expect(statusMeter.rows).toBe(reports + 1);
});

test("a report that fails fails no request, and is delivered later", async () => {
  const match = await createMatch("turns", ["human", "human"]);
  statusMeter.failure = "Exceeded allowed rows written in Durable Objects free tier.";
  logFault("tick", "Kept");
  await until(() => unreported().faults.length > 0);
  await match.players[0].send(ADD);
  statusMeter.failure = null;
  wait(60_000);
  await call("/api/health");
  await until(async () => (await stored()).faults[0]?.detail === "Kept");
  expect((await status()).faults).toMatchObject([{ where: "tick", count: 1 }]);
});

test("a whole day with a fault every five seconds makes under 1,000 reports", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const before = statusMeter.rows;
  let reports = 0;
  for (let seconds = 5; seconds < 86_400; seconds += 5) {
    wait(5000);
    logFault("tick", "Again");
    if (unreported().faults.length > 0) continue;
    reports++;
    await until(() => statusMeter.rows - before === reports);
  }
  console.log(JSON.stringify({ reports }));
  expect(reports).toBeLessThan(1000);
});
