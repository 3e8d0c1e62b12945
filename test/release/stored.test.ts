// What users stored with any release opens, whole, and plays on.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Random } from "../../src/sdk/game/random.ts";
import { member } from "../support/classroom.ts";
import { replayOf } from "../support/replay.ts";
import { handIn, SOLUTION } from "../support/tasks.ts";
import { playOne, until } from "./play.ts";
import { migrated, serveSet } from "./serve.ts";
import { readSet, releases } from "./sets.ts";

const DAY = 86_400_000;

describe.each(releases())("a day after release %s stored it", (version) => {
  const { matches, profile, group, code, course } = readSet(version).answers;
  let site;
  beforeAll(async () => {
    site = await serveSet(version, DAY);
  });
  afterAll(() => site?.stop());

  test.concurrent.each(matches)("a match of $game opens, replays and plays on", async (match) => {
    const { id, seats, last } = match;
    const host = site.viewer(id, match.hostToken);
    const players = seats.map(({ token }) => site.viewer(id, token));
    for (const [seat, { reply, pages }] of seats.entries()) {
      expect(await players[seat].read()).toMatchObject(migrated(reply));
      const then = await replayOf({ get: () => pages.shift() });
      expect(then.length).toBeGreaterThan(5);
      expect(await replayOf(players[seat], "after=0")).toMatchObject(then);
    }
    const repeated = await site.viewer(id, last.token).send(last.command, { id: last.id });
    expect(repeated.version).toBe(last.version);

    await host.post("resume");
    const random = Random.seeded(match.game);
    for (const name of ["a", "b", "c"]) await playOne(players, random, name);
    await host.post("end");
    const { view, result, status } = await host.read();
    expect(status).toBe("over");
    expect((await replayOf(host)).at(-1)).toMatchObject({ view, result });
  });

  test("a profile opens, takes a change, and its code recovers a seat", async () => {
    const { token, reply, push } = profile;
    expect(await site.ok("/api/profile", { token })).toMatchObject(reply);
    const changed = await site.ok("/api/profile", { token, body: { changes: { more: 1 } } });
    expect(changed.entries).toEqual({ ...reply.entries, more: 1 });
    const recovered = await site
      .viewer(matches[0].id)
      .post("recover", { code: reply.recoveryCode });
    expect(recovered.seat).toBe(0);
    // With another key, every subscription would go silent.
    expect(await site.ok("/api/push")).toMatchObject(push);
  });

  test("a class opens, finishes its round and starts the next", async () => {
    for (const { token, route, reply } of group.reads)
      expect(await site.ok(`/api/classes/${group.code}${route}`, { token })).toMatchObject(
        migrated(reply),
      );
    const [teacher, ...pupils] = [group.teacher, ...group.pupils].map((token) =>
      member(site, group.code, token),
    );
    await teacher.post("resume");
    const seats = () => Promise.all(pupils.map((pupil) => pupil.seat()));
    await playOne(await seats(), Random.seeded("class"), "second");
    await teacher.post("start", { number: 3, game: "worms", groups: [[1, 2]] });
    expect(await (await seats())[1].read()).toMatchObject({ game: "worms", status: "playing" });
    expect((await teacher.get("rounds/2")).status).toBe("over");
  });

  test.runIf(code)(
    "programs keep their variables, or are said to have started afresh",
    async () => {
      await site.viewer(code.id, code.hostToken).post("resume");
      for (const { token, output: before } of code.authors) {
        const read = async () => (await site.viewer(code.id, token).get("output")).output;
        await until(async () => (await read()).length > before.length + 1);
        const output = await read();
        expect(output.slice(0, before.length)).toMatchObject(before);
        const later = output.slice(before.length);
        const isAfresh = later.some(({ note }) => note?.code === "restarted");
        expect(later.find(({ note }) => !note).text).toBe(String(isAfresh ? 1 : before.length + 1));
      }
    },
  );

  test.runIf(course)("a class keeps its tasks and all work on them, and takes more", async () => {
    const { reads, tasks, grid, painted, mission } = course;
    const [teacher, ...pupils] = [course.teacher, ...course.pupils].map((token) =>
      member(site, course.code, token),
    );
    for (const { token, route, reply } of reads)
      expect(await site.ok(`/api/classes/${course.code}${route}`, { token })).toMatchObject(reply);
    expect((await pupils[0].read()).me.tasks).toMatchObject(tasks);
    expect((await teacher.get("tasks/grid")).pupils).toMatchObject(grid);
    expect((await handIn(pupils[1], painted, SOLUTION)).stars).toBeGreaterThan(0);
    const { id, token } = await pupils[0].post("tasks/mission", { task: mission.task });
    expect(id).toBe(mission.match.id);
    await playOne([site.viewer(id, token)], Random.seeded("mission"), "later");
  });
});
