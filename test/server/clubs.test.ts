import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { MatchObject } from "../../src/server/match/object.ts";
import { clubCaller, createClub, moveOnce, startClubMatch } from "../support/club.ts";
import { ADD, PASS } from "../support/toys.ts";
import { meterOf } from "../support/workerd/meter.ts";
import { pushDevice, pushServices } from "../support/workerd/push.ts";
import * as site from "../support/workerd/workerd.ts";

const { alarmOf, call, DAY, ok, pass, refusalOf, runAlarm, until, wait } = site;

globalThis.fetch = pushServices;

const NAMES = ["Ada", "Ben", "Cy", "Dee"];
const clubOf = (count = 2) => createClub(site, NAMES.slice(0, count));
const stubOf = ({ id }) => env.CLUB.getByName(id);
const start = (players, more) => startClubMatch(site, players, "together", more);
const ask = (starter, other, more) =>
  starter.tryPost("matches", { game: "together", members: [other.id], ...more });

/** Each player adds their amount, and the most wins. */
async function play(players, amounts) {
  const match = await start(players, { options: { length: 1 } });
  for (const [index, amount] of amounts.entries())
    await match.seats[index].send({ ...ADD, amount });
  await match.seats[0].send(PASS);
  return match;
}

test("creating, joining and starting are idempotent with a key, even after the match has ended", async () => {
  const create = () => call("/api/clubs", { body: { title: "Office", key: "k1" } });
  const { status, body: made } = await create();
  expect([status, (await create()).body]).toEqual([201, made]);
  expect(made.inviteUrl).toBe(`${site.ORIGIN}/club/${made.id}#invite=${made.invite}`);
  const join = (name) =>
    ok(`/api/clubs/${made.id}/join`, { body: { invite: made.invite, name, key: "k2" } });
  const [first, second] = [await join("Ada"), await join("Ben")];
  expect(await join("Ada")).toEqual(first);

  const ada = clubCaller(site, made.id, first.token);
  const again = () => ask(ada, { id: second.member }, { key: "k3" });
  const [one, two] = await Promise.all([again(), again()]);
  expect([one.status, two.body]).toEqual([201, one.body]);
  await site.viewer(one.body.id, one.body.token).post("resign");
  await ada.read();
  expect((await again()).body).toEqual(one.body);
  expect((await ada.read()).matches).toMatchObject([{ ...one.body, status: "over" }]);
});

test("only the link lets someone in, under a name of their own, up to 50 members", async () => {
  const club = await clubOf(1);
  const stranger = clubCaller(site, club.id);
  const join = async (name, invite = club.invite) =>
    refusalOf(await stranger.tryPost("join", { invite, name }));
  expect(refusalOf(await stranger.tryRead())).toEqual([401, "not_in_club"]);
  expect(await join("Eve", "wrong")).toEqual([403, "unknown_invite"]);
  expect(await join(" aDa ")).toEqual([409, "member_name_taken"]);
  expect(await stranger.post("preview", { invite: club.invite })).toEqual({
    title: "The Müllers",
    names: ["Ada"],
  });

  expect(refusalOf(await club.members[0].tryPost("invite"))).toEqual([403, "club_owner_required"]);
  const { invite } = await club.owner.post("invite");
  expect(await join("Eve")).toEqual([403, "unknown_invite"]);
  for (let count = 2; count <= 50; count++) expect((await join(`M${count}`, invite))[0]).toBe(200);
  expect(await join("Eve", invite)).toEqual([409, "club_full"]);
  expect((await club.members[0].read()).invite).toBe(invite);
  expect(refusalOf(await call(`/api/clubs/${"0".repeat(32)}`))).toEqual([404, "unknown_club"]);
});

test("the page says who is awaited, and gives each member only their own seat", async () => {
  const [ada, ben, cy] = (await clubOf(3)).members;
  const match = await startClubMatch(site, [ada, ben], "turns");
  const [listed] = (await ben.read()).matches;
  expect(listed).toMatchObject({
    status: "playing",
    token: match.seats[1].token,
    starter: ada.id,
    awaiting: [listed.members[0]],
    unanswered: [ben.id],
  });
  await moveOnce(match.seats, PASS);
  const [watched] = (await cy.read()).matches;
  expect([watched.token, watched.unanswered]).toEqual([undefined, []]);
});

test("a match has no host, chosen seed, live view, claims, stand-in or rematch", async () => {
  const { members } = await clubOf();
  const { seats } = await start(members, { seed: "mine", liveView: "spectators" });
  const [starter] = seats;
  expect((await starter.read()).settings).toMatchObject({
    seedChosen: false,
    liveView: "off",
    claims: false,
  });
  for (const route of ["end", "pause", "seats/0/reissue"])
    expect(refusalOf(await starter.tryPost(route))).toEqual([403, "host_required"]);
  expect(refusalOf(await starter.tryPost("stand-in", { on: true }))).toEqual([409, "rated_match"]);
  await starter.post("resign");
  expect(refusalOf(await starter.tryPost("rematch"))).toEqual([409, "club_match"]);
});

test("a request that makes no valid match leaves nothing behind", async () => {
  const [ada, ben] = (await clubOf()).members;
  for (const [more, code] of [
    [{ game: "chess" }, "unknown_game"],
    [{ members: [ada.id] }, "invalid_request"],
    [{ members: [9] }, "unknown_member"],
    [{ options: { length: 0 } }, "invalid_options"],
    [{ game: "ticks", clock: { seconds: 60 } }, "no_clock"],
    [{ clock: { seconds: 60, onExpiry: "bot" } }, "rated_match"],
  ])
    expect((await ask(ada, ben, more)).body.error.code).toBe(code);
  expect((await ada.read("/seats")).seats).toEqual([]);
});

test("wins, draws and places change the ratings of that game, and the head-to-head record", async () => {
  const [ada, ben, cy] = (await clubOf(3)).members;
  await play([ada, ben], [5, 1]);
  const first = await cy.read();
  expect(first.members.map(({ ratings }) => ratings)).toEqual([
    { together: 1053 },
    { together: 947 },
    {},
  ]);
  const [{ members, result }] = first.matches;
  expect(result.changes[members.indexOf(ben.id)]).toBe(-53);

  await play([ada, ben, cy], [2, 2, 9]);
  const [a, b, c] = (await cy.read()).members;
  expect([a.wins, b.wins, c.wins]).toEqual([{ 2: 1 }, {}, { 1: 1, 2: 1 }]);
  expect([a.draws, b.draws, c.draws]).toEqual([{ 2: 1 }, { 1: 1 }, {}]);
  expect(c.ratings.together).toBeGreaterThan(1000);
  expect(a.played).toEqual({ together: 2 });
});

test("a match that someone never moved in is not rated, whether they decline, resign or run out of time", async () => {
  const { members } = await clubOf();
  const declined = await start(members);
  await declined.seats[0].send(ADD);
  await declined.seats[1].post("decline");
  const resigned = await start(members);
  await resigned.seats[0].send(ADD);
  await resigned.seats[1].post("resign");
  const late = await start(members, { clock: { seconds: 60, onExpiry: "lose" } });
  await late.seats[0].send(ADD);
  await pass(late, 61_000);
  const reply = await members[0].read();
  expect(reply.matches.map(({ result }) => result.changes)).toEqual([null, null, null]);
  expect(reply.matches.find(({ id }) => id === declined.id).result.reason).toBe("declined");
  expect(reply.members.map(({ ratings }) => ratings)).toEqual([{}, {}]);
});

test("nobody can call off a match that is answered, or one outside a club", async () => {
  const { seats } = await start((await clubOf()).members);
  for (const seat of seats) await seat.send(ADD);
  const { players } = await site.createMatch("turns", ["human", "human"]);
  for (const seat of [...seats, ...players])
    expect(refusalOf(await seat.tryPost("decline"))).toEqual([409, "cannot_decline"]);
});

test("a player who resigns or leaves without moving has answered, so nobody can end the others' match", async () => {
  const { members } = await clubOf(4);
  const [ada, , , dee] = members;
  const { seats } = await startClubMatch(site, members, "orders");
  for (const seat of seats.slice(0, 2)) await seat.send(ADD);
  await seats[2].post("resign");
  await dee.post(`members/${dee.id}/remove`);
  for (const seat of seats.slice(0, 3))
    expect(refusalOf(await seat.tryPost("decline"))).toEqual([409, "cannot_decline"]);
  expect((await ada.read()).matches).toMatchObject([{ status: "playing", unanswered: [] }]);
});

test("a member can have sent 5 unanswered matches, and received 10", async () => {
  const [ada, ben, cy, dee] = (await clubOf(4)).members;
  const sent = [];
  while (sent.length < 5) sent.push(await start([ada, ben]));
  expect(refusalOf(await ask(ada, cy))).toEqual([409, "too_many_unanswered"]);
  await sent[0].seats[1].send(ADD);
  await sent[1].seats[0].post("decline");
  for (const starter of [ada, ada, cy, cy, cy, cy, cy])
    expect((await ask(starter, ben)).status).toBe(201);
  expect(refusalOf(await ask(dee, ben))).toEqual([409, "member_busy"]);
});

test("a result reaches a club that nobody opens, is retried while the club cannot write, and counts once", async () => {
  const club = await clubOf();
  const [ada] = club.members;
  const match = await play(club.members, [5, 1]);
  const meter = meterOf(stubOf(club).id);
  meter.commitFailure = "disk trouble";
  for (let tries = 0; tries < 8; tries++) await runAlarm(match);
  meter.commitFailure = null;
  await Promise.all([site.evict(match), evictDurableObject(stubOf(club))]);
  expect((await ada.read("/seats")).seats).toHaveLength(1);

  // The club records the result, but the match cannot note that, and so delivers it again.
  site.meter(match).failure = "disk trouble";
  await runAlarm(match);
  site.meter(match).failure = null;
  expect((await ada.read("/seats")).seats).toEqual([]);
  const { rows } = meter;
  await Promise.all([runAlarm(match), ada.read()]);
  expect(meter.rows).toBe(rows);
  expect((await ada.read()).members[0]).toMatchObject({ played: { together: 1 }, wins: { 2: 1 } });
  expect((await alarmOf(match)) - Date.now()).toBeGreaterThan(179 * DAY);
});

test("a delivery that keeps failing waits ever longer, although the match is evicted between tries", async () => {
  const club = await clubOf();
  const match = await play(club.members, [5, 1]);
  const meter = meterOf(stubOf(club).id);
  const rowsOf = () =>
    runInDurableObject(site.stubOf(match), (_, ctx) => [...ctx.storage.kv.list()]);
  meter.commitFailure = "disk trouble";
  const waits = [];
  while (waits.length < 14) {
    await runAlarm(match);
    waits.push(((await alarmOf(match)) - Date.now()) / 1000);
    await site.evict(match);
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 3600, 3600]);
  meter.commitFailure = null;
  await runAlarm(match);
  expect((await club.members[0].read("/seats")).seats).toEqual([]);
  expect(await rowsOf()).toEqual([]);
});

test("a match that could not be created is forgotten, and so is one that expired", async () => {
  const [ada, ben] = (await clubOf()).members;
  const create = vi.spyOn(MatchObject.prototype, "create").mockRejectedValueOnce(new Error("Down"));
  onTestFinished(() => create.mockRestore());
  expect((await ask(ada, ben, { key: "retry" })).status).toBe(503);
  expect((await ada.read()).matches).toEqual([]);
  const { body: match } = await ask(ada, ben, { key: "retry" });
  expect((await ben.read()).matches).toHaveLength(1);
  await pass(match, 181 * DAY);
  expect((await ada.read()).matches).toEqual([]);
});

test("an idle club has no alarm, and its page writes nothing and asks only the running matches", async () => {
  const club = await clubOf();
  const [ada] = club.members;
  const played = [];
  while (played.length < 45) {
    played.unshift((await play(club.members, [2, 1])).id);
    wait(1000);
  }
  const running = await start(club.members);
  await evictDurableObject(stubOf(club));
  const asked = vi.spyOn(MatchObject.prototype, "reseatMembers");
  onTestFinished(() => asked.mockRestore());
  const { rows } = meterOf(stubOf(club).id);

  const pages = [await ada.read()];
  while (pages.at(-1).next) pages.push(await ada.read(`?page=${pages.at(-1).next}`));
  expect(pages.map(({ matches }) => matches.length)).toEqual([21, 20, 5]);
  expect(pages.flatMap(({ matches }) => matches.map(({ id }) => id))).toEqual([
    running.id,
    ...played,
  ]);
  expect(asked).toHaveBeenCalledTimes(1);
  expect(meterOf(stubOf(club).id).rows).toBe(rows);
  expect(await runInDurableObject(stubOf(club), (_, ctx) => ctx.storage.getAlarm())).toBeNull();
  expect(refusalOf(await ada.tryRead("?page=nonsense"))).toEqual([400, "invalid_request"]);
  // The lot gives the starter each seat.
  expect(new Set(pages.flatMap(({ matches }) => matches.map((one) => one.members[0]))).size).toBe(
    2,
  );
});

test("a rename reaches running matches, and a removed member is shut out of them, unrated", async () => {
  const { owner, members } = await clubOf(3);
  const [ada, ben, cy] = members;
  const { seats } = await start([ada, ben]);
  for (const seat of seats) await seat.send(ADD);
  for (const route of [`members/${ben.id}`, `members/${ben.id}/remove`])
    expect(refusalOf(await cy.tryPost(route, { name: "X" }))).toEqual([403, "club_owner_required"]);
  expect((await owner.tryPost(`members/${ben.id}`, { name: "ADA" })).status).toBe(409);
  await owner.post(`members/${ben.id}`, { name: "Benno" });
  expect((await seats[0].read()).seats.map(({ name }) => name).sort()).toEqual(["Ada", "Benno"]);

  await owner.post(`members/${ben.id}/remove`);
  expect(refusalOf(await ben.tryRead())).toEqual([401, "not_in_club"]);
  expect(refusalOf(await seats[1].tryGet())).toEqual([401, "unknown_token"]);
  expect((await ada.read()).matches).toMatchObject([{ status: "over", result: { changes: null } }]);
});

test("leaving does not undo a loss that the club has not heard of yet", async () => {
  const [ada, ben] = (await clubOf()).members;
  await play([ada, ben], [5, 1]);
  await ben.post(`members/${ben.id}/remove`);
  expect((await ada.read()).members).toMatchObject([{ ratings: { together: 1053 } }]);
});

test("the owner renames and deletes the club, and its matches can still end", async () => {
  const { owner, members } = await clubOf();
  const match = await start(members);
  await owner.post("title", { title: "Chess and co" });
  expect((await members[0].read()).title).toBe("Chess and co");
  expect(refusalOf(await members[0].tryPost("delete"))).toEqual([403, "club_owner_required"]);
  await owner.post("delete");
  await match.seats[0].post("resign");
  await runAlarm(match);
  expect((await alarmOf(match)) - Date.now()).toBeGreaterThan(179 * DAY);
  expect(refusalOf(await members[0].tryRead())).toEqual([404, "unknown_club"]);
});

test("a real-time match waits until all of its players are there", async () => {
  const match = await startClubMatch(site, (await clubOf()).members, "ticks");
  const [first, second] = match.seats;
  expect(await first.read()).toMatchObject({ status: "paused", pausedBy: "arrivals" });
  expect(refusalOf(await first.tryPost("resume"))).toEqual([403, "host_required"]);
  wait(60_000);
  expect((await second.read()).status).toBe("paused");
  expect((await first.read()).status).toBe("playing");
  await pass(match, 2500);
  expect(await first.read()).toMatchObject({ tick: 2, seats: [{ away: false }, { away: false }] });
});

test("a member is alerted of a match that they never opened, and can recover its seat once they have", async () => {
  const { members } = await clubOf();
  const devices = [await pushDevice(), await pushDevice()];
  const profiles = members.map(() => randomBytes(16).toString("hex"));
  for (const [index, profile] of profiles.entries()) {
    await members[index].post("follow", { profile });
    await ok("/api/profile/subscribe", { token: profile, body: devices[index].subscription });
  }
  const match = await start(members);
  await until(() => devices[1].received.length > 0);
  await match.seats[1].post("follow", { profile: profiles[1] });
  await match.seats[1].post("decline");
  await until(() => devices[0].received.length > 0);
  expect(devices[1].received[0]).toMatchObject({ kind: "challenge", match: match.id });
  expect(devices[0].received.map(({ kind }) => kind)).toEqual(["over"]);
  const { recoveryCode: code } = await ok("/api/profile", { token: profiles[1] });
  const { seat } = await site.viewer(match.id).post("recover", { code });
  expect(seat).toBe((await match.seats[1].read()).seat);
});
