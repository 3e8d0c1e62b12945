// A stored club opens in every later release, and a kill neither loses a result nor counts it twice.
import { expect, onTestFinished, test } from "vitest";
import { siteOn } from "../support/bundle.ts";
import { clubCaller, createClub, winClubMatch } from "../support/club.ts";
import { startSite } from "../support/site.ts";
import { serveSet } from "./serve.ts";
import { readSet, releases } from "./sets.ts";

const DAY = 86_400_000;
const sets = releases().filter((name) => readSet(name).answers.club);

test.each(sets)(
  "the club of release %s opens, rates a running match and takes a member",
  async (name) => {
    const { id, running, reads, daily } = readSet(name).answers.club;
    const site = await serveSet(name, DAY);
    onTestFinished(site.stop);
    for (const { token, query, reply } of reads)
      expect(await clubCaller(site, id, token).read(query)).toMatchObject(reply);
    // The day of the challenge has ended, so anyone may watch it.
    expect((await site.viewer(daily.id).read()).daily).toMatchObject(daily.played);

    const [{ token, reply }] = reads;
    await site
      .viewer(running, reply.matches.find((one) => one.id === running).token)
      .post("resign");
    const [before, after] = [reply, await clubCaller(site, id, token).read()].map(
      ({ members }) => members[0],
    );
    expect(after.played.craters).toBe(before.played.craters + 1);
    expect(after.ratings.craters).toBeLessThan(before.ratings.craters);
    const body = { invite: reply.invite, name: "New" };
    expect((await site.ok(`/api/clubs/${id}/join`, { body })).member).toBe(5);
  },
);

test("a result is rated once, with a kill before the club hears of it and with one after", async () => {
  const site = await startSite(await siteOn("test/release/stalling-worker.ts", "dist/stalling.js"));
  onTestFinished(site.stop);
  const [ada, ben] = (await createClub(site, ["Ada", "Ben"])).members;
  const patiently = { timeout: 60_000 };
  for (const [index, moment] of ["before", "after"].entries()) {
    await site.ok(`/api/stall?${moment}`);
    await winClubMatch(site, ada, ben);
    await expect.poll(() => site.ok("/api/deliveries"), patiently).toBe(1);
    // Unlike the club's page, this route asks no match.
    expect((await ada.read("/seats")).seats).toHaveLength(moment === "before" ? 1 : 0);
    await site.restart();
    await expect.poll(() => site.ok("/api/deliveries"), patiently).toBe(1);
    expect((await ada.read("/seats")).seats).toEqual([]);
    const { members, matches } = await ada.read();
    expect(matches).toHaveLength(index + 1);
    expect(members[0]).toMatchObject({ played: { craters: index + 1 }, wins: { 2: index + 1 } });
  }
});
