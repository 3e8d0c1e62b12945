// A club while faults are injected. Every other kill meets one match that is ending and another that is being started.
import assert from "node:assert/strict";
import { rate, rating } from "openskill";
import { ratingOf } from "../../src/engine/club/ratings.ts";
import { clubCaller, createClub, moveOnce, startClubMatch } from "../support/club.ts";
import { until } from "./patience.ts";

const GAME = "craters";

async function allResults(reader) {
  const matches = [];
  for (let query = ""; query !== null; ) {
    const page = await reader.read(query);
    matches.push(...page.matches);
    query = page.next && `?page=${page.next}`;
  }
  return matches.reverse();
}

/** Works the ratings out again from who won each match, in the order in which the club lists them. */
async function auditClub(reader, played) {
  const ids = (await allResults(reader)).map(({ id }) => id);
  assert.deepEqual(ids.toSorted(), [...played.keys()].sort(), "A result was lost or doubled");
  const { members } = await reader.read();
  const expected = new Map(
    members.map(({ member }) => [member, { skill: rating(), played: 0, wins: {} }]),
  );
  for (const id of ids) {
    const { winner, loser } = played.get(id);
    const pair = [expected.get(winner), expected.get(loser)];
    const skills = rate(pair.map(({ skill }) => [skill]));
    for (const [index, one] of pair.entries())
      Object.assign(one, { skill: skills[index][0], played: one.played + 1 });
    pair[0].wins[loser] = (pair[0].wins[loser] ?? 0) + 1;
  }
  for (const { member, ratings, played: counts, wins } of members) {
    const { skill, ...totals } = expected.get(member);
    assert.deepEqual(
      { rating: ratings[GAME] ?? ratingOf(rating()), played: counts[GAME] ?? 0, wins },
      { rating: ratingOf(skill), ...totals },
      "A result was not rated exactly once",
    );
  }
}

/** Returns the club's object, and `work`, which plays until the kills end and then audits the club. */
export async function openClub(faults, random) {
  const { remote } = faults;
  const { id, members: joined } = await createClub(faults.site, ["Ann", "Ben", "Cem", "Dot"]);
  const members = joined.map((one) => ({ ...one, ...clubCaller(remote, id, one.token) }));
  const played = new Map();
  let started = 0;

  async function start() {
    const [winner, loser] = random.shuffled(members);
    const key = `The soak's match number ${++started}`;
    const match = await startClubMatch(remote, [winner, loser], GAME, { key });
    played.set(match.id, { winner: winner.id, loser: loser.id });
    await moveOnce(match.seats, { type: "endTurn" });
    return { ...match, loser };
  }

  async function end({ id: match, seats, loser }) {
    // A repeat of this request may be refused, because the match is over.
    await seats[1].tryPost("resign");
    // Opening the club's page fetches the result too, so the club may hear of it twice.
    if (random.chance(0.5)) await loser.read();
    await until("a result reaches its club", async () =>
      (await loser.read("/seats")).seats.every((seat) => seat.id !== match),
    );
  }

  let running = await start();
  const object = { binding: "CLUB", id };
  async function work() {
    while (await faults.killIsNear(2)) [running] = await Promise.all([start(), end(running)]);
    await end(running);
    await faults.reset(object);
    await auditClub(members[0], played);
    return { clubResults: played.size };
  }
  return { object, work };
}
