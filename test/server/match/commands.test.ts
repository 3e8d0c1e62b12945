import { describe, expect, test, vi } from "vitest";
import { applyPatch } from "../../../src/sdk/game/patch.ts";
import { ADD, PASS } from "../../support/toys.ts";
import {
  connect,
  createMatch,
  DAY,
  evict,
  meter,
  pass,
  refusalOf,
  request,
} from "../../support/workerd/workerd.ts";

const END = { type: "endTurn" };

describe("exactly once", () => {
  test("End Turn sent again passes one turn, also after an eviction and by socket", async () => {
    const match = await createMatch("realms", ["human"]);
    const [me] = match.players;
    const sent = { id: "the same", basedOn: (await me.read()).version };
    const first = await me.send(END, sent);
    expect(await me.send(END, sent)).toEqual(first);
    await evict(match);
    expect(await me.send(END, sent)).toEqual(first);
    expect(await (await connect(match, me)).command(sent.id, END)).toEqual({
      type: "ack",
      id: sent.id,
      ...first,
    });
    expect((await me.read()).view.round).toBe(2);
  });

  test("the same id with another command is refused, but another seat may use it", async () => {
    const { players } = await createMatch("turns", ["human", "human"]);
    await players[0].send(PASS, { id: "__proto__" });
    expect(refusalOf(await players[0].trySend(ADD, { id: "__proto__" }))).toEqual([
      409,
      "id_reused",
    ]);
    await players[1].send(ADD, { id: "__proto__" });
    expect((await players[0].read()).view.totals).toEqual([0, 1]);
  });

  test("the last 64 ids are remembered across keyframes", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    for (let id = 0; id < 100; id++) await me.send(ADD, { id: String(id) });
    await evict(match);
    for (let id = 36; id < 100; id++) await me.send(ADD, { id: String(id) });
    expect((await me.read()).view.totals).toEqual([100]);
  });

  test("a tab left on turn 5 is refused as stale at turn 65, and catches up", async () => {
    const match = await createMatch("turns", ["human", "human"]);
    const play = async (count) => {
      for (let turn = 0; turn < count; turn++) await match.players[turn % 2].send(PASS);
    };
    await play(4);
    const [me] = match.players;
    const old = await me.read();
    await play(60);
    expect(refusalOf(await me.trySend(ADD, { basedOn: old.version }))).toEqual([409, "stale"]);
    const { updates } = await me.get(`updates?after=${old.version}`);
    const caughtUp = updates.reduce(
      (known, update) => update.match ?? applyPatch(known, update.patch),
      old,
    );
    expect(caughtUp).toEqual(await me.read());
    await me.send(ADD, { basedOn: caughtUp.version });
  });

  test("a change around the game does not make a command stale", async () => {
    const match = await createMatch("turns", ["human", "human"]);
    const { version } = await match.players[0].read();
    await match.host.post("seats/1/reissue");
    expect((await match.players[0].send(ADD, { basedOn: version })).version).toBe(version + 2);
  });
});

describe("memory is only a cache", () => {
  async function played(between) {
    const match = await createMatch("realms", ["human", "easy"], {
      seed: "evicted",
      options: { size: 12, rounds: 6 },
    });
    const [me] = match.players;
    const socket = await connect(match, me);
    for (let step = 0; (await me.read()).status !== "over"; step++) {
      const legal = await me.legal();
      const command = step % 3 === 2 ? END : legal[(step * 7) % legal.length];
      await between(match);
      if (step % 2) await me.send(command);
      else await socket.command(`s${step}`, command);
      await between(match);
      await pass(match, 100);
    }
    const [{ match: first }, ...deltas] = await socket.flush();
    const last = await me.read();
    expect(deltas.reduce((known, { patch }) => applyPatch(known, patch), first)).toEqual(last);
    const { frames } = await me.get("replay");
    // The two matches are played at different times.
    for (const { patch } of frames) delete patch.skippableAt;
    return { ...last, id: null, replay: frames };
  }

  test("evicted between every two steps and woken by message, request and alarm, a match is the same", async () => {
    expect(await played(evict)).toEqual(await played(() => {}));
  });
});

describe("faults", () => {
  test("a throwing rule changes nothing, tells the player, and leaves the match playable", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const [me] = (await createMatch("turns", ["human"])).players;
    const answer = await me.trySend({ type: "throw" });
    expect(refusalOf(answer)).toEqual([500, "internal"]);
    expect(answer.body.error.message).not.toContain("on purpose");
    await me.send(ADD);
    expect((await me.read()).view.totals).toEqual([1]);

    const [line] = logged.mock.lastCall;
    expect(JSON.parse(line)).toMatchObject({ level: "error", where: "request" });
    expect(line).not.toContain(me.token);
    expect(line).not.toContain("Player 1");
  });

  test.each([
    ["disk full", "unavailable"],
    ["Exceeded allowed rows written in Durable Objects free tier.", "quota_exceeded"],
  ])("a write that fails with %j is a 503, and is told to nobody else", async (failure, code) => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    const watching = await connect(match);
    meter(match).failure = failure;
    const answer = await me.trySend(ADD, { id: "again" });
    expect(refusalOf(answer)).toEqual([503, code]);
    expect(Number(answer.headers.get("Retry-After"))).toBeGreaterThan(0);
    expect(await watching.flush()).toHaveLength(1);
    meter(match).failure = null;
    await me.send(ADD, { id: "again" });
    expect((await me.read()).view.totals).toEqual([1]);
  });
});

describe("without a socket", () => {
  test("a stream carries the same deltas", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    const after = `after=${(await match.spectator.read()).version}`;
    const socket = await connect(match, null, `?${after}`);
    const response = await request(`/api/matches/${match.id}/updates?stream=true&${after}`);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    await me.send(ADD);
    let text = "";
    while (!text.endsWith("}\n\n")) text += (await reader.read()).value;
    await reader.cancel();
    expect(text).toBe(`: open\n\ndata: ${JSON.stringify((await socket.flush())[0])}\n\n`);
  });

  test("`after` waits for a newer version", async () => {
    const { players, spectator } = await createMatch("turns", ["human"]);
    const { version } = await spectator.read();
    const waiting = spectator.read(`?after=${version}`);
    await players[0].send(ADD);
    expect(await waiting).toMatchObject({ version: version + 1, view: { totals: [1] } });
  });
});

test("a command costs at most 1.2 rows, and waiting costs none", async () => {
  const match = await createMatch("realms", ["human", "human"], {
    options: { waves: "off", rounds: 100 },
  });
  const before = meter(match).rows;
  for (let turn = 0; turn < 100; turn++) await match.players[turn % 2].send(END);
  const after = meter(match).rows;
  expect(after - before).toBeGreaterThanOrEqual(100);
  expect(after - before).toBeLessThanOrEqual(120);

  await connect(match, match.players[0]);
  await pass(match, 100 * DAY);
  await evict(match);
  await match.players[0].read();
  expect(meter(match).rows).toBe(after);
});

test("where several seats act at once, the game says what makes a command stale", async () => {
  const match = await createMatch("together", ["human", "human"]);
  const [me, other] = match.players;
  const { version } = await me.read();
  await other.send(ADD);
  expect((await me.trySend(ADD, { basedOn: version })).status).toBe(200);
  await other.send(PASS);
  expect(refusalOf(await me.trySend(ADD, { basedOn: version }))).toEqual([409, "stale"]);
});
