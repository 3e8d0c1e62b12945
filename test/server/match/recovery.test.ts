import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ADD } from "../../support/toys.ts";
import {
  connect,
  createMatch,
  ok,
  refusalOf,
  viewer,
  wait,
} from "../../support/workerd/workerd.ts";

const newToken = () => randomBytes(16).toString("hex");

describe("a browser with empty storage", () => {
  async function followed() {
    const match = await createMatch("turns", ["human", "human"]);
    const profile = newToken();
    await match.players[0].post("follow", { profile, hostToken: match.host.token });
    return { match, profile, code: (await ok("/api/profile", { token: profile })).recoveryCode };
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

  test("gets the seat once another player approves, and not before", async () => {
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
    expect((await match.players[1].read()).claims).toEqual([{ seat: 0, number, name: null }]);
    wait(60_000);
    await match.players[1].post("claims/settle", approval);
    expect(await claimant.read()).toMatchObject({ seat: 0, claims: [] });
    expect(refusalOf(await claimant.tryPost("pause"))).toEqual([403, "host_required"]);
    await claimant.send(ADD);
  });

  test("gets the host's rights too when the seat's owner approves", async () => {
    const { match } = await followed();
    const { token, number } = await match.spectator.post("claims", { seat: 0 });
    await match.players[0].post("claims/settle", { seat: 0, number, approve: true });
    expect((await viewer(match.id, token).tryPost("pause")).status).toBe(200);
  });

  test("gets nothing for the code of a deleted profile", async () => {
    const { match, profile, code } = await followed();
    await ok("/api/profile/delete", { token: profile, body: {} });
    expect(refusalOf(await match.spectator.tryPost("recover", { code }))).toEqual([
      403,
      "unknown_code",
    ]);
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

describe("a seat that a rival claims and approves", () => {
  const PROGRAM = "print 424242;";

  async function stolen() {
    const match = await createMatch("worms", ["human", "human"]);
    const [owner, rival] = match.players;
    await owner.post("follow", { profile: newToken(), hostToken: match.host.token });
    const worm = (await owner.read()).view.teams[0].worms.at(-1);
    await owner.send({ type: "program", worm, source: PROGRAM });
    const { token, number } = await match.spectator.post("claims", { seat: 0 });
    const approve = () => rival.tryPost("claims/settle", { seat: 0, number, approve: true });
    return { match, owner, thief: viewer(match.id, token), approve };
  }

  test("is not handed over while its owner is there", async () => {
    const { match, owner, thief, approve } = await stolen();
    expect(refusalOf(await approve())).toEqual([409, "owner_present"]);
    wait(60_000);
    await connect(match, owner);
    wait(20_000);
    expect(refusalOf(await approve())).toEqual([409, "owner_present"]);
    expect((await thief.tryGet("")).status).toBe(401);
  });

  test("carries no programs and no host rights, by any route", async () => {
    const { match, owner, thief, approve } = await stolen();
    expect(JSON.stringify(await owner.read())).toContain("424242");
    wait(60_000);
    expect((await approve()).status).toBe(200);
    const profile = newToken();
    await thief.post("follow", { profile });
    const code = (await ok("/api/profile", { token: profile })).recoveryCode;
    const second = viewer(match.id, (await match.spectator.post("recover", { code })).token);
    for (const device of [thief, second]) {
      expect(refusalOf(await device.tryPost("seats/0/reissue"))).toEqual([403, "host_required"]);
      expect(refusalOf(await device.tryPost("handover", { keep: true }))).toEqual([
        403,
        "owner_required",
      ]);
    }
    const routes = ["", "replay", "updates?after=0", "updates?after=1", "updates?after=2"];
    const seen = await Promise.all(routes.map((route) => thief.tryGet(route)));
    await thief.post("resign");
    seen.push(await thief.tryGet("replay"), await thief.tryGet("replay?seat=0"));
    expect(seen.map(({ status }) => status)).toEqual(seen.map(() => 200));
    expect(JSON.stringify(seen)).not.toContain("424242");
  });

  test("is shown to its owner, who can take it back", async () => {
    const { match, owner, thief, approve } = await stolen();
    wait(60_000);
    await approve();
    const socket = await connect(match, thief);
    // The device that was let in uses up every allowance that it has.
    for (let line = 0; line < 210; line++)
      await thief.tryPost("chat", { id: `${line}`, text: "Mine" });
    expect((await owner.read()).seats[0].handedOver).toBe(true);
    await owner.post("handover", { keep: false });
    expect(await socket.closed).toBe(4401);
    expect((await thief.tryGet("")).status).toBe(401);
    expect(JSON.stringify(await owner.read())).toContain("424242");
  });

  test("has its programs again once the owner says that the device is theirs", async () => {
    const { owner, thief, approve } = await stolen();
    wait(60_000);
    await approve();
    await owner.post("handover", { keep: true });
    expect(JSON.stringify(await thief.read())).toContain("424242");
  });
});
