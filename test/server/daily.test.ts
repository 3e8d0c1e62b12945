import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { randomBytes } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { createApp } from "../../src/server/app.ts";
import { client } from "../support/client.ts";
import { createClub } from "../support/club.ts";
import { turns } from "../support/toys.ts";
import { games } from "../support/workerd/worker.ts";
import * as site from "../support/workerd/workerd.ts";

const { call, connect, DAY, ok, pass, refusalOf, viewer, wait } = site;

const END_TURN = { type: "endTurn" };
const CLOSED = [403, "daily_closed"];
const newProfile = () => randomBytes(16).toString("hex");

/** Calls a Worker that has other games or settings. */
function siteWith(listed, settings) {
  const app = createApp(listed);
  return client((path, init) => app.request(site.ORIGIN + path, init, { ...env, ...settings }));
}

async function goToNextDayOf(game) {
  do wait((await ok("/api/daily")).endsAt - Date.now());
  while ((await ok("/api/daily")).game !== game);
}

async function begin(profile = newProfile(), name = "Ada") {
  const { id, token } = await ok("/api/daily", { token: profile, body: { name } });
  return { id, ...viewer(id, token) };
}

beforeEach(() => goToNextDayOf("realms"));

test("the games take turns by the UTC day, and a site without them has no challenge", async () => {
  const today = await ok("/api/daily");
  expect(today).toEqual({
    date: new Date().toISOString().slice(0, 10),
    game: "realms",
    endsAt: Date.now() + DAY,
  });
  wait(DAY - 1);
  expect(await ok("/api/daily")).toEqual(today);
  wait(1);
  expect((await ok("/api/daily")).game).toBe("craters");
  const plain = siteWith([turns]);
  expect(refusalOf(await plain.call("/api/daily"))).toEqual([404, "no_daily"]);
  expect(await plain.ok("/api/games")).toMatchObject([{ daily: false }]);
});

test.each(["realms", "craters"])(
  "everyone gets the same match of %s, a profile gets one try, and the next day's differs",
  async (game) => {
    await goToNextDayOf(game);
    const profile = newProfile();
    const [ada, ben] = [await begin(profile), await begin()];
    const setUp = async (player) => {
      const { view, level, options } = await player.read();
      return { view, level, options };
    };
    const first = await setUp(ada);
    expect(await setUp(ben)).toEqual(first);
    expect(ben.id).not.toBe(ada.id);
    await ada.post("resign");
    expect(await begin(profile, "Another name")).toMatchObject({ id: ada.id, token: ada.token });
    expect((await ada.read()).daily.outcome.won).toBe(false);
    for (const route of ["rematch", "stand-in"])
      expect(refusalOf(await ada.tryPost(route, { on: true }))).toEqual([409, "daily_match"]);

    await goToNextDayOf(game);
    expect(await setUp(await begin(profile))).not.toEqual(first);
    expect(refusalOf(await call("/api/daily", { body: { name: "Ada" } }))[0]).toBe(401);
  },
);

test("the date does not decide the map: a day has no secret until it is played, and then a random one", async () => {
  const { date } = await ok("/api/daily");
  const inDay = (work) =>
    runInDurableObject(env.DAILY.getByName(date), (_, ctx) => work(ctx.storage));
  expect(await inDay(({ kv }) => [...kv.list()])).toEqual([]);
  const { view } = await (await begin()).read();
  await inDay((storage) => storage.deleteAll());
  expect((await (await begin()).read()).view).not.toEqual(view);
});

test("nobody can watch a try or its replay until the day ends, and its player can catch up", async () => {
  const ada = await begin();
  await ada.send(END_TURN);
  const spectator = viewer(ada.id);
  for (const route of ["", "updates?after=1", "updates?stream=true", "replay?after=0"])
    expect(refusalOf(await spectator.tryGet(route)), route).toEqual(CLOSED);
  expect((await connect(ada)).refused.code).toBe("daily_closed");
  expect((await ada.get("replay?after=0")).frames).not.toEqual([]);
  await ada.post("resign");
  for (const route of ["replay", "replay?seat=0", "replay?page=r0"])
    expect(refusalOf(await ada.tryGet(route)), route).toEqual(CLOSED);
  wait(DAY - 1);
  expect(refusalOf(await spectator.tryGet())).toEqual(CLOSED);
  wait(1);
  expect((await spectator.get("replay")).frames).not.toEqual([]);
});

test("a club ranks the day's scores of its own members, rates none, and the day then deletes itself", async () => {
  const { members } = await createClub(site, ["Ada", "Ben", "Cy"]);
  const tries = [];
  for (const member of members) {
    const profile = newProfile();
    await member.post("follow", { profile });
    tries.push(await begin(profile));
  }
  const stranger = await begin();
  for (const player of [tries[0], stranger]) await player.post("resign");
  while (!(await tries[1].read()).result) await tries[1].send(END_TURN);
  for (const player of [...tries, stranger]) await pass(player, 1000);

  const { view, daily } = await tries[1].read();
  expect(daily.outcome).toMatchObject({ measures: { score: view.me.score } });
  expect((await members[2].read("/daily")).scores).toMatchObject([
    { member: members[1].id, rank: 1, ...daily.outcome },
    { member: members[0].id, rank: 2, won: false },
  ]);
  expect((await members[0].read()).members.map(({ ratings }) => ratings)).toEqual([{}, {}, {}]);

  wait(DAY);
  expect((await members[2].read("/daily")).scores).toEqual([]);
  const day = env.DAILY.getByName(daily.date);
  await runInDurableObject(day, (object) => object.alarm());
  await tries[2].post("resign");
  await pass(tries[2], 1000);
  expect(await runInDurableObject(day, (_, { storage }) => [...storage.kv.list()])).toEqual([]);
});

test("Craters ranks a win above a loss, then fewer turns, then more hit points", () => {
  const { daily } = games.find(({ id }) => id === "craters");
  const order = (won, turns, hp) =>
    daily.score({ teams: [{ record: { turns, damage: 199 } }], worms: [{ seat: 0, hp }] }, won)
      .order;
  expect([order(true, 3, 10), order(true, 4, 90), order(false, 1, 0)]).toEqual([
    [1, -3, 10],
    [1, -4, 90],
    [0, 199],
  ]);
});

test("with a host key, key holders make clubs, and members need no key for matches or the challenge", async () => {
  const locked = siteWith(games, { HOST_KEY: "sesame" });
  const headers = { "X-Host-Key": "sesame" };
  const refused = [401, "host_key_required"];
  expect(refusalOf(await locked.call("/api/clubs", { body: { title: "A" } }))).toEqual(refused);
  const { id, owner, members } = await createClub(locked, ["Ada", "Ben"], headers);
  const [ada, ben] = members;
  await ada.post("matches", { game: "turns", members: [ben.id] });
  const profile = newProfile();
  await ada.post("follow", { profile });
  await locked.ok("/api/profile", { token: profile, body: { changes: { name: "Ada" } } });

  const play = async (club, sent) =>
    refusalOf(
      await locked.call("/api/daily", { token: profile, body: { name: "A", club }, headers: sent }),
    );
  await owner.post(`members/${ben.id}/remove`);
  expect(await play()).toEqual(refused);
  expect(await play({ id, token: ben.token })).toEqual(refused);
  expect((await play({ id, token: ben.token }, headers))[0]).toBe(200);
  expect((await play({ id, token: ada.token }))[0]).toBe(200);
});
