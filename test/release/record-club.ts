import { createClub, moveOnce, startClubMatch, winClubMatch } from "../support/club.ts";

/** A club with a removed member, a replaced link, two pages of results, two running matches, and a member's daily challenge. */
export async function recordClub(site) {
  const { id, owner, members } = await createClub(site, ["Zoë", "<b>Ben", "你好", "Gone"]);
  const [zoe, ben, third, gone] = members;
  const profile = "c".repeat(32);
  await zoe.post("follow", { profile });
  const daily = await site.ok("/api/daily", { token: profile, body: { name: "Zoë" } });
  await site.viewer(daily.id, daily.token).post("resign");
  await winClubMatch(site, zoe, ben);
  await winClubMatch(site, third, gone, "realms");
  for (let count = 0; count < 19; count++) {
    const { seats } = await startClubMatch(site, [ben, third], "realms");
    await seats[1].post("decline");
  }
  await owner.post(`members/${gone.id}/remove`);
  await owner.post("invite");
  const running = await startClubMatch(site, [ben, zoe], "craters");
  await moveOnce(running.seats, { type: "endTurn" });
  await startClubMatch(site, [third, zoe], "worms");
  const reads = [];
  for (const { token, read } of [zoe, ben, owner]) {
    const reply = await read();
    const query = `?page=${reply.next}`;
    reads.push({ token, query: "", reply }, { token, query, reply: await read(query) });
  }
  const { daily: played } = await site.viewer(daily.id, daily.token).read();
  return { id, running: running.id, reads, daily: { id: daily.id, played } };
}
