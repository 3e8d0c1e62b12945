// Checks that the seeded rules, bots and programs do in a browser what they do in workerd.
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { digest } from "../../src/sdk/game/digest.ts";
import { Random } from "../../src/sdk/game/random.ts";
import { offlineSite } from "./offline.ts";

const program = (game, ending, language) => ({
  kind: "program",
  name: language,
  program: readFileSync(`examples/${game}/${ending}`, "utf8"),
  language,
});

/** Each has a game, its seats and its options. */
export const SEEDED_MATCHES = [
  ["realms", ["human", "hard"], { edition: "peoples", rounds: 8 }],
  ["craters", ["human", "hard"], { rounds: 4 }],
  ["worms", ["human", "hard"], { rounds: 4 }],
  ["epochs", ["hard", "easy"], { pace: "brisk", island: "small" }],
  ["village", ["hard", "easy"], { economy: "ages" }],
  [
    "beasts",
    [
      "hard",
      program("beasts", "forager.py", "python"),
      program("beasts", "forager.js", "javascript"),
    ],
    {},
  ],
];

/** Plays one match in the offline worker of an open page and on the server. */
export async function expectSameEnd(server, page, game, seats, options) {
  const file = readdirSync("public/assets/programs").find((name) => name.startsWith("offline-"));
  await page.evaluate(
    (url) => void new Worker(url, { type: "module" }),
    `/assets/programs/${file}`,
  );

  async function playOn(site, follow) {
    const match = await site.createMatch(game, seats, { options, seed: "everywhere" });
    const [player] = match.players;
    const random = Random.seeded("commands");
    if (follow) await match.spectator.get("socket");
    if (!player) await match.host.post("hurry");
    for (;;) {
      const { status, view, result, awaiting } = await (player ?? match.spectator).read();
      if (status === "over") return { result, view: digest(view) };
      if (player && awaiting.includes(0)) await player.send(random.pick(await player.legal()));
      else await sleep(50);
    }
  }
  const [inBrowser, onServer] = await Promise.all([
    playOn(offlineSite(page), true),
    playOn(server),
  ]);
  expect(inBrowser).toEqual(onServer);
}
