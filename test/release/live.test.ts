// Whatever a release was in the middle of when it was replaced must continue.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Random } from "../../src/sdk/game/random.ts";
import { member } from "../support/classroom.ts";
import { replayOf } from "../support/replay.ts";
import { playOne, until } from "./play.ts";
import { migrated, serveSet } from "./serve.ts";
import { readSet, releases } from "./sets.ts";

const MINUTE = 60_000;
const END_TURN = { type: "endTurn" };

describe.each(releases())("a minute after release %s was killed", (version) => {
  const { games, undo, clock, loops, round, contest, profile } = readSet(`${version}.live`).answers;
  let site;
  beforeAll(async () => {
    site = await serveSet(`${version}.live`, MINUTE);
  });
  afterAll(() => site?.stop());

  /** The match's viewers, once its replay has been seen to start with all that was recorded. */
  async function reopen({ id, hostToken, tokens, replay }) {
    const players = tokens.map((token) => site.viewer(id, token));
    const replayed = await replayOf(players[0], "after=0");
    expect(replayed.slice(0, replay.length)).toMatchObject(replay);
    return { host: site.viewer(id, hostToken), spectator: site.viewer(id), players };
  }

  test.concurrent.each(games)("a lobby of $game fills and starts", async ({ game, lobby }) => {
    const { spectator, players } = await reopen(lobby);
    expect(await players[0].read()).toMatchObject(migrated(lobby.replay.at(-1)));
    expect((await players[0].tryPost("start")).body.error?.code).toBe("host_required");
    const { token } = await spectator.post("join", { name: "Latecomer" });
    await playOne([...players, site.viewer(lobby.id, token)], Random.seeded(game), "first");
    expect((await spectator.read()).status).toBe("playing");
  });

  test.concurrent.each(games)("a running match of $game plays on", async ({ game, running }) => {
    const { host, players } = await reopen(running);
    for (const name of ["a", "b"]) await playOne(players, Random.seeded(game, name), name);
    await host.post("end");
    expect((await host.read()).result.reason).toBe("ended");
  });

  test.concurrent.each(games)("a finished match of $game has a rematch", async ({ finished }) => {
    const { spectator, players } = await reopen(finished);
    expect(await players[0].read()).toMatchObject(migrated(finished.replay.at(-1)));
    expect(await replayOf(spectator)).toMatchObject(finished.whole);
    const { id } = await players[1].post("rematch");
    expect((await site.viewer(id, finished.hostToken).read()).status).toBe("lobby");
  });

  test("both commands on an undo stack can be taken back", async () => {
    const player = site.viewer(undo.id, undo.token);
    for (const view of undo.views) {
      await player.post("undo");
      expect((await player.read()).view).toMatchObject(view);
    }
    expect((await player.read()).canUndo).toBe(false);
  });

  test("a worm's script goes on from the middle of its loop", async () => {
    const [author, rival] = (await reopen(loops.worms)).players;
    for (let turns = 0; turns < 6; turns++) {
      await rival.send(END_TURN);
      await until(async () => (await rival.legal()).length > 0);
    }
    const { view } = await author.read();
    expect(view).toMatchObject(loops.worms.later);
    expect(view.me.journal.count).toBeGreaterThan(loops.worms.replay.at(-1).view.me.journal.count);
  });

  test("a beast's script goes on from the middle of its loop", async () => {
    const { host, players } = await reopen(loops.beasts);
    const { tick, view } = loops.beasts.later;
    await host.post("resume");
    await until(async () => (await players[0].read()).tick >= tick);
    const then = (await replayOf(players[0], "after=0")).find((reply) => reply.tick === tick);
    expect(then.view).toMatchObject(view);
    expect(then.view.author.printed[tick]).toBe(String(tick));
  });

  test("a turn keeps its deadline, and the next turn alerts the stored subscription", async () => {
    const { players } = await reopen(clock);
    expect((await players[0].read()).deadline).toBe(clock.deadline);
    await players[0].send(END_TURN);
    expect((await players[0].read()).deadline).toBeGreaterThan(clock.deadline);
    await expect
      .poll(() => site.ok("/api/pushed"), { timeout: MINUTE })
      .toEqual([profile.endpoint]);
  });

  test("a profile keeps its campaign and drafts, and its code recovers a seat", async () => {
    const { token, reply, push } = profile;
    expect(await site.ok("/api/profile", { token })).toMatchObject(reply);
    expect(await site.ok("/api/push")).toMatchObject(push);
    const recovered = await site.viewer(clock.id).post("recover", { code: reply.recoveryCode });
    expect(recovered.seat).toBe(1);
  });

  test("a class plays its round to the end, and lets a pupil return", async () => {
    const teacher = member(site, round.code, round.teacher);
    expect(await teacher.read()).toMatchObject(migrated(round.reply));
    const seats = round.seats.map(({ id, token }) => site.viewer(id, token));
    await playOne(seats.slice(0, 2), Random.seeded("round"), "second");
    await teacher.post("approve", { numbers: [round.returning.number] });
    const returned = await member(site, round.code, round.returning.token).seat();
    expect(await returned.read()).toMatchObject({ seat: 1, status: "over" });
    await teacher.post("end");
    expect((await teacher.read()).standings).toHaveLength(4);
  });

  test("a contest goes on by itself, to the table that the release gave", async () => {
    const teacher = member(site, contest.code, contest.teacher);
    await until(async () => (await teacher.read()).round.status === "over");
    expect(await teacher.get("rounds/1")).toMatchObject(contest.table);
  });
});
