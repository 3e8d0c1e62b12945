import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { profileId } from "../../src/server/player/identity.ts";
import { ADD } from "../support/toys.ts";
import { call, connect, createMatch, ok, refusalOf, request, viewer } from "../support/workerd.ts";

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

  test("keeps its seats' tokens unreadable on disk", async () => {
    const token = newToken();
    await write(token, { "match:1": { token: "a-seat-token" } });
    const stored = await runInDurableObject(
      env.PLAYER.getByName(profileId(token)),
      (_, { storage }) => storage.kv.get("profile"),
    );
    expect(Buffer.from(stored.sealed).toString("latin1")).not.toContain("a-seat-token");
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

describe("a browser with empty storage", () => {
  async function followed() {
    const match = await createMatch("turns", ["human", "human"]);
    const profile = newToken();
    await match.players[0].post("follow", { profile, hostToken: match.host.token });
    return { match, code: (await ok("/api/profile", { token: profile })).recoveryCode };
  }

  test("recovers the host's seat by code as people type it, and every seat is told", async () => {
    const { match, code } = await followed();
    const rival = await connect(match, match.players[1]);
    const typed = ` ${code.slice(0, 4)}-${code.slice(4)} `.toLowerCase();
    const { token, ...rights } = await match.spectator.post("recover", { code: typed });
    expect(rights).toEqual({ seat: 0, host: true });
    await rival.take(({ patch }) => patch?.seats);
    expect((await match.players[1].read()).seats[0].reissued).toBe(1);
    await viewer(match.id, token).send(ADD);
    await match.players[0].send(ADD);
    await viewer(match.id, token).post("end");
    expect((await match.spectator.read()).view.totals).toEqual([2, 0]);
  });

  test("cannot guess codes for long", async () => {
    const { match, code } = await followed();
    const answers = [];
    for (let guess = 0; guess < 21; guess++)
      answers.push((await match.spectator.tryPost("recover", { code: `X${guess}` })).status);
    expect(answers).toEqual([...Array(20).fill(403), 429]);
    expect((await match.spectator.tryPost("recover", { code })).status).toBe(429);
  });

  test("gets the host's seat once another player approves, and not before", async () => {
    const { match } = await followed();
    const { token, number } = await match.spectator.post("claims", { seat: 0 });
    const claimant = viewer(match.id, token);
    const approval = { seat: 0, number, approve: true };
    expect(refusalOf(await claimant.tryPost("claims/settle", approval))).toEqual([
      401,
      "unknown_token",
    ]);
    expect(refusalOf(await match.spectator.tryPost("claims/settle", approval))).toEqual([
      401,
      "token_required",
    ]);
    expect((await match.players[1].read()).claims).toEqual([{ seat: 0, number }]);
    await match.players[1].post("claims/settle", approval);
    expect(await claimant.read()).toMatchObject({ seat: 0, claims: [] });
    expect((await claimant.tryPost("pause")).status).toBe(200);
  });

  test("gets nothing from a refused claim, and loses a recovered seat that the host reissues", async () => {
    const { match, code } = await followed();
    const { token, number } = await match.spectator.post("claims", { seat: 1 });
    await match.players[0].post("claims/settle", { seat: 1, number, approve: false });
    expect((await viewer(match.id, token).tryGet("")).status).toBe(401);
    const recovered = await match.spectator.post("recover", { code });
    await match.host.post("seats/0/reissue");
    expect((await viewer(match.id, recovered.token).tryGet("")).status).toBe(401);
    expect(refusalOf(await match.spectator.tryPost("recover", { code }))).toEqual([
      403,
      "unknown_code",
    ]);
  });
});

describe("chat", () => {
  test("reaches the seats alone, once per id, and keeps the last 50 lines", async () => {
    const match = await createMatch("turns", ["human", "human"]);
    const [first, second] = match.players;
    for (const id of [0, 0, ...Array(52).keys()])
      await first.post("chat", { id: `line ${id}`, text: `<b>${id}` });
    const lines = Object.values((await second.read()).chat);
    expect(lines.map(({ text }) => text)).toEqual(
      Array.from({ length: 50 }, (_, line) => `<b>${line + 2}`),
    );
    expect((await match.spectator.read()).chat).toEqual({});
    expect((await first.tryPost("chat", { id: "long", text: "x".repeat(201) })).status).toBe(400);
  });

  test("can be turned off by the host alone", async () => {
    const match = await createMatch("turns", ["human", "human"]);
    const [first] = match.players;
    expect(refusalOf(await first.tryPost("chat/switch", { on: false }))).toEqual([
      403,
      "host_required",
    ]);
    await match.host.post("chat/switch", { on: false });
    expect(refusalOf(await first.tryPost("chat", { id: "a", text: "Hello" }))).toEqual([
      409,
      "chat_off",
    ]);
  });
});

test("an invite has a preview in which a name stays text, under the page's security policy", async () => {
  const match = await createMatch("realms", ["human", "human"], { join: 0 });
  await match.spectator.post("join", { name: '"><script>&amp;' });
  const response = await request(`/m/${match.id}`);
  const page = await response.text();
  expect(page).toContain('content="&quot;><script>&amp;amp; invites you to Realms"');
  expect(page).toContain('content="https://matchstick.test/preview.png"');
  expect(response.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
  expect((await match.spectator.read()).status).toBe("lobby");
});
