import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { profileId } from "../../src/server/profile/identity.ts";
import { call, createMatch, ok, refusalOf, request } from "../support/workerd/workerd.ts";

const newToken = () => randomBytes(16).toString("hex");
const write = (token, changes) => call("/api/profile", { token, body: { changes } });
const entriesOf = async (token) => (await ok("/api/profile", { token })).entries;

describe("a profile", () => {
  test("merges what two devices write, and can be deleted", async () => {
    const token = newToken();
    await write(token, { name: "Robin", "program:a": "x" });
    const { body } = await write(token, { "program:a": null, "program:b": "y" });
    expect(Object.entries(body.entries)).toEqual([
      ["name", "Robin"],

      ["program:b", "y"],
    ]);
    expect((await ok(`/api/profile?revision=${body.revision}`, { token })).entries).toBeUndefined();
    expect(await entriesOf(newToken())).toEqual({});
    await ok("/api/profile/delete", { token, body: {} });
    expect(await entriesOf(token)).toEqual({});
  });

  test("stays deleted when a second device writes to it, and that device is told", async () => {
    const token = newToken();
    await write(token, { name: "Robin" });
    await ok("/api/profile/delete", { token, body: {} });
    expect(refusalOf(await write(token, { name: "Robin" }))).toEqual([410, "profile_deleted"]);
    expect(await ok("/api/profile", { token })).toMatchObject({ deleted: true, entries: {} });
  });

  test("keeps its seats' tokens unreadable on disk", async () => {
    const token = newToken();
    await write(token, { "match:1": { token: "a-seat-token" } });
    const stored = await runInDurableObject(
      env.PLAYER.getByName(profileId(token)),
      (_, { storage }) => storage.kv.get("profile"),
    );
    expect(Buffer.from(stored.encrypted).toString("latin1")).not.toContain("a-seat-token");
  });

  test("refuses to grow past 1 MB, and loses nothing", async () => {
    const token = newToken();
    for (let part = 0; part < 5; part++) await write(token, { [part]: "x".repeat(200_000) });
    expect(refusalOf(await write(token, { more: "x".repeat(200_000) }))).toEqual([
      413,
      "profile_full",
    ]);
    expect(Object.keys(await entriesOf(token))).toHaveLength(5);
  });

  test("is found again through a cookie that scripts cannot read, and that opens nothing itself", async () => {
    const token = newToken();
    const body = { profiles: [token] };
    expect(
      (await call("/api/device", { body, headers: { "Content-Type": "text/plain" } })).status,
    ).toBe(400);
    const { headers } = await call("/api/device", {
      body,
      headers: { "Content-Type": "application/json" },
    });
    expect(headers.get("Set-Cookie")).toMatch(
      /Path=\/api\/device.*HttpOnly.*Secure.*SameSite=Strict/,
    );
    const Cookie = headers.get("Set-Cookie").split(";")[0];
    expect(await ok("/api/device", { headers: { Cookie } })).toEqual(body);
    expect(refusalOf(await call("/api/profile", { headers: { Cookie } }))).toEqual([
      401,
      "profile_required",
    ]);
  });
});

test("an invite has a preview in which a name stays text, under the page's security policy", async () => {
  const match = await createMatch("realms", ["human", "human"], { join: 0 });
  await match.spectator.post("join", { name: '"><script>&amp;' });
  const response = await request(`/m/${match.id}`);
  const page = await response.text();
  expect(page).toContain('content="&quot;><script>&amp;amp; invites you to Realms"');
  expect(page).toContain('content="https://matchstick.test/assets/previews/realms.jpg"');
  expect(response.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect((await match.spectator.read()).status).toBe("lobby");
});

test.each([
  [`/club/${"0".repeat(32)}`, "You are invited to a club", /preview-club/],
  ["/daily", "Matchstick’s daily challenge", /previews\/\w+/],
])("%s has a preview of its own", async (path, title, picture) => {
  const page = await (await request(path)).text();
  expect(page).toContain(`property="og:title" content="${title}"`);
  const [, url] = /property="og:image" content="https:..matchstick.test([^"]+)"/.exec(page);
  expect(url).toMatch(picture);
});

test("a match's page names its game, and only scripts that exist", async () => {
  const match = await createMatch("worms", ["human", "human"], { join: 0 });
  const page = await (await request(`/m/${match.id}`)).text();
  expect(page).toContain('<meta name="game" content="worms">');
  const scripts = [...page.matchAll(/"(\/assets\/hashed\/.+?\.js)"/g)].map(([, path]) => path);
  expect(scripts.some((path) => path.includes("/board-"))).toBe(true);
  expect(page).not.toContain("/assets/main.");
  for (const path of scripts) {
    const response = await env.ASSETS.fetch(new URL(path, "https://matchstick.test"));
    expect(response.headers.get("Content-Type")).toContain("javascript");
  }
});
