// Tests `matchstick serve` as a process.

import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { Agent, request } from "node:http";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { many, secret } from "../support/batches.ts";
import { startSite } from "../support/site.ts";

const run = promisify(execFile);

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

test("a second server on the same folder refuses, and a killed one leaves no lock", async () => {
  const second = run(process.execPath, [
    "dist/cli.js",
    "serve",
    "--port",
    "0",
    "--data",
    site.data,
  ]);
  await expect(second).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("A running Matchstick is using"),
  });
  await site.restart();
  expect(await site.ok("/api/health")).toEqual({ ok: true });
});

test("a server whose launcher alone was killed is ended by the next", async () => {
  const match = await site.createMatch("realms", ["human"]);
  await site.killLauncher();
  await site.revive();
  expect((await match.spectator.read()).status).toBe("playing");
});

test("asking for unknown matches, classes and profiles makes no file", async () => {
  const match = await site.createMatch("realms", ["human"]);
  await site.restart();
  // The one file of the Status object appears whenever the first tally is reported.
  const files = () =>
    readdirSync(site.data, { recursive: true }).filter(
      (name) => /^do.*[0-9a-f]{64}\.sqlite$/.test(name) && !name.includes("-Status"),
    );
  const before = files();
  const { matches } = await site.ok("/api/summaries", {
    body: { matches: [match, ...many(39, () => ({ id: secret() }))] },
  });
  expect(matches.map(({ error }) => error)).toEqual([
    undefined,
    ...many(39, () => "unknown_match"),
  ]);
  expect((await site.call("/api/classes/AAAAAA/join", { body: {} })).status).toBe(404);
  expect((await site.ok("/api/profile", { token: secret() })).entries).toEqual({});
  await site.ok("/api/profile/delete", { token: secret(), body: {} });
  await (await fetch(`${site.url}/m/${secret()}`)).text();
  expect(files()).toEqual(before);
});

test("a missing script is a 404 that is not kept, and every page is the shell", async () => {
  const missing = await fetch(`${site.url}/assets/hashed/Gone-AAAAAAAA.js`);
  expect([missing.status, missing.headers.get("Cache-Control")]).toEqual([404, "no-store"]);
  const shell = await (await fetch(site.url)).text();
  for (const path of [
    "c",
    "C/ABCDEF",
    "c/ABCDEF/teacher",
    "g/realms",
    "me",
    "check",
    "credits",
    "nowhere",
  ]) {
    const page = await fetch(`${site.url}/${path}`, { redirect: "manual" });
    expect([path, page.status, await page.text()]).toEqual([
      path,
      path === "nowhere" ? 404 : 200,
      shell,
    ]);
    expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  }
});

test("a 413 closes its connection and says so, and the next request succeeds", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const post = (body) =>
    new Promise((resolve, reject) => {
      const sent = request(`${site.url}/api/summaries`, { method: "POST", agent }, (reply) => {
        reply
          .resume()
          .on("end", () => resolve([reply.statusCode, reply.headers.connection === "close"]));
      });
      sent.on("error", reject).end(body);
    });
  for (let round = 0; round < 10; round++)
    expect([await post("x".repeat(300_000)), await post('{"matches":[]}')]).toEqual([
      [413, true],
      [200, false],
    ]);
  agent.destroy();
});

test("the example bot says why it ends, and fails", async () => {
  const bot = (...given) => run(process.execPath, ["examples/beasts/bot.mjs", ...given]);
  await expect(bot()).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Give the match's link"),
  });
  const match = await site.createMatch("beasts", ["human", "human", "easy"], { join: 0 });
  const playing = bot(`${site.url}/m/${match.id}`).catch((error) => error);
  await expect
    .poll(async () => (await match.spectator.read()).seats[0].name, { timeout: 60_000 })
    .not.toBeNull();
  await match.host.post("seats/0", { kind: "human" });
  expect(await playing).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("The connection ended"),
  });
});

test("a caller cannot choose its own address to get round a limit", async () => {
  const attempt = (index) =>
    site.call("/api/matches", {
      headers: { "CF-Connecting-IP": `2001:db8::${index}` },
      body: { game: "none", seats: [] },
    });
  // The count restarts with each minute, so up to twice the limit can pass.
  let refused = false;
  for (let batch = 0; batch < 60 && !refused; batch++) {
    const answers = await Promise.all(many(50, (index) => attempt(batch * 50 + index)));
    refused = answers.some(({ status }) => status === 429);
  }
  expect(refused).toBe(true);
});
