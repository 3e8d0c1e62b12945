import { createClub, moveOnce, startClubMatch, winClubMatch } from "../support/club.ts";

/** A club with a removed member, a replaced link, two pages of results, and two running matches. */
export async function recordClub(site) {
  const { id, owner, members } = await createClub(site, ["Zoë", "<b>Ben", "你好", "Gone"]);
  const [zoe, ben, third, gone] = members;
  await zoe.post("follow", { profile: "c".repeat(32) });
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
  return { id, running: running.id, reads };
}
