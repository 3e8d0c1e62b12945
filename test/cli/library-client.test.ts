// matchstick/client, as a project imports it, against a real server.
import { createMatch, joinMatch, openMatch } from "matchstick/client";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startSite } from "../support/site.ts";

const TWO = [{ kind: "human" }, { kind: "human" }];
let site;
beforeAll(async () => {
  site = await startSite({ env: { HOST_KEY: "schlüssel" } });
});
afterAll(() => site.stop());

async function closing(opening) {
  const client = await opening;
  onTestFinished(() => client.close());
  return client;
}

const create = (game, options) => createMatch(site.url, { game, seats: TWO, options }, "schlüssel");
const endTurn = (_match, legal) => legal.find(({ type }) => type === "endTurn") ?? legal[0];

test("two clients play a match to its end through a crash of the server, and a third watches", async () => {
  const { link } = await create("realms", { rounds: 6 });
  const first = await closing(joinMatch(link, "Ada"));
  expect(first.match).toMatchObject({ status: "lobby", seat: 0 });
  const second = await closing(joinMatch(link, "Bo"));
  const spectator = await closing(openMatch(link));
  const versions = [];
  spectator.follow(({ version }) => versions.push(version));

  let decisions = 0;
  let restarted;
  const results = await Promise.all([
    first.play(endTurn),
    second.play(async (...given) => {
      if (++decisions === 2) restarted = site.restart();
      return endTurn(...given);
    }),
    spectator.until(({ status }) => status === "over"),
  ]);
  await restarted;
  expect(decisions).toBeGreaterThan(2);
  expect(results.map(({ result }) => result.reason)).toEqual(["limit", "limit", "limit"]);
  expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
});

test("a client's link returns to its seat, and a refusal says why", async () => {
  const { link } = await create("realms");
  const joined = [await closing(joinMatch(link, "Ada")), await closing(joinMatch(link, "Bo"))];
  const again = await closing(openMatch(joined[1].link));
  expect(again.match.seat).toBe(1);
  await expect(again.send({ type: "endTurn" })).rejects.toMatchObject({
    status: 409,
    body: { code: "not_your_turn" },
  });
  const waiting = again.until(({ status }) => status === "over");
  again.close();
  await expect(waiting).rejects.toThrow("closed");
  await expect(openMatch(site.url)).rejects.toThrow("no link to a match");
  await expect(createMatch(site.url, { game: "realms", seats: TWO })).rejects.toThrow(/key/i);
});
