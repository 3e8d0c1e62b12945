import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { applyPatch } from "../../../src/sdk/game/patch.ts";
import { ADD, PASS, turns } from "../../support/toys.ts";
import { games } from "../../support/workerd/worker.ts";
import {
  connect,
  createMatch,
  DAY,
  evict,
  meter,
  pass,
  refusalOf,
  request,
  stubOf,
} from "../../support/workerd/workerd.ts";

/** Every reply of a replay, through all of its pages. */
async function replayed(who, query = "") {
  const replies = [];
  for (
    let page = await who.get(`replay?${query}`);
    ;
    page = await who.get(`replay?${query}&page=${page.next}`)
  ) {
    if (replies.length > 0) expect(page.first).toEqual(replies.at(-1));
    else replies.push(page.first);
    for (const { patch } of page.frames) replies.push(applyPatch(replies.at(-1), patch));
    if (!page.next) return replies;
  }
}

describe("undo", () => {
  test("takes back commands one by one, across an eviction, but not a passed turn", async () => {
    const match = await createMatch("turns", ["human", "human"]);
    const [me, other] = match.players;
    for (const amount of [1, 2]) await me.send({ type: "add", amount });
    expect((await other.read()).canUndo).toBe(false);
    await evict(match);
    await me.post("undo");
    expect(await me.read()).toMatchObject({ canUndo: true, view: { totals: [1, 0] } });
    await me.send(PASS);
    expect(refusalOf(await other.tryPost("undo"))).toEqual([409, "nothing_to_undo"]);
  });

  test("is refused after a roll, and reloading rerolls nothing", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    await me.send(ADD);
    await me.send({ type: "roll" }, { id: "roll" });
    const rolled = await me.read();
    expect(refusalOf(await me.tryPost("undo"))).toEqual([409, "nothing_to_undo"]);
    await evict(match);
    await me.send({ type: "roll" }, { id: "roll" });
    expect(await me.read()).toEqual(rolled);
  });

  test("is refused once a soldier has looked into the fog", async () => {
    const [me] = (
      await createMatch("realms", ["human"], { seed: "undo", options: { start: "rich" } })
    ).players;
    const start = (await me.read()).view;
    const outcomes = new Set();
    for (const move of (await me.legal()).filter(({ type }) => type === "move")) {
      await me.send(move);
      const revealed = (await me.read()).view.terrain !== start.terrain;
      outcomes.add(revealed);
      expect((await me.tryPost("undo")).status).toBe(revealed ? 409 : 200);
      if (revealed) break;
      expect((await me.read()).view).toEqual(start);
    }
    expect([...outcomes]).toEqual([false, true]);
  });
});

describe("the replay", () => {
  test("is paged, and gives exactly what the seat was sent", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    const seen = [await me.read()];
    for (let count = 0; count < 150; count++)
      await me.send(ADD).then(async () => seen.push(await me.read()));
    expect((await replayed(me)).slice(-151)).toEqual(seen);
    expect(await replayed(me, `after=${seen[140].version}`)).toEqual(seen.slice(140));
  });

  test("of a finished match ends in its final state, and shows every seat's view to anyone", async () => {
    const match = await createMatch("realms", ["easy", "easy"], {
      options: { size: 12, rounds: 8 },
    });
    await pass(match, 1000);
    expect((await replayed(match.spectator)).at(-1).view).toEqual(
      (await match.spectator.read()).view,
    );
    const [first] = await replayed(match.spectator, "seat=1");
    expect(first.view.me.seat).toBe(1);
    expect(first.view.terrain).toContain("?");
  });
});

describe("a later release", () => {
  test("with other rules and another state opens a stored match, its replay too, and plays on", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    for (let count = 0; count < 3; count++) await me.send(ADD);
    const later = {
      ...turns,
      stateVersion: 2,
      migrations: { 1: { state: (state) => ({ ...state, bonus: 10 }) } },
      apply(state, seat) {
        state.totals[seat] += state.bonus;
        return { events: [], undoable: true };
      },
      view: ({ totals, bonus }) => ({ totals, bonus }),
    };
    const place = games.indexOf(turns);
    games[place] = later;
    try {
      await evict(match);
      expect(await me.read()).toMatchObject({ canUndo: true, view: { totals: [3], bonus: 10 } });
      // A migration whose first write fails loses nothing.
      meter(match).failure = "disk full";
      expect((await me.tryPost("undo")).status).toBe(503);
      meter(match).failure = null;
      await evict(match);
      await me.post("undo");
      await me.send(ADD);
      await evict(match);
      const views = (await replayed(me)).flatMap(({ view }) => view ?? []);
      expect(views).toEqual([0, 1, 2, 3, 2, 12].map((total) => ({ totals: [total], bonus: 10 })));
    } finally {
      games[place] = turns;
    }
  });

  test("sends a client that has the reply from before the migration a whole one", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    await me.send(ADD);
    const old = await me.read();
    const place = games.indexOf(turns);
    games[place] = { ...turns, stateVersion: 2, migrations: { 1: { level: () => "new" } } };
    try {
      await evict(match);
      const since = async ({ version }) =>
        (await me.get(`updates?after=${version}&have=level`)).updates;
      const migrated = { ...old, version: old.version + 1, level: "new" };
      expect(await since(old)).toEqual([{ type: "full", match: migrated }]);
      expect(await since(migrated)).toEqual([]);

      await me.send(ADD, { basedOn: old.version });
      expect(await since(old)).toMatchObject([{ type: "full", match: { level: "new" } }]);
      expect(await since(migrated)).toMatchObject([{ type: "delta" }]);
      await evict(match);
      expect(await since(migrated)).toMatchObject([{ type: "full", match: { level: null } }]);
      const replay = await replayed(me, `after=${migrated.version}`);
      expect(replay.map(({ view }) => view.totals)).toEqual([[1], [2]]);
    } finally {
      games[place] = turns;
    }
  });

  test("tells a page that speaks another protocol to reload", async () => {
    const { id } = await createMatch("turns", ["human"]);
    const headers = { Upgrade: "websocket", "Sec-WebSocket-Protocol": "matchstick.v0" };
    const { error } = await (await request(`/api/matches/${id}/socket`, { headers })).json();
    expect(error).toMatchObject({
      code: "old_protocol",
      message: expect.stringContaining("Reload"),
    });
  });
});

describe("expiry", () => {
  test("a match is deleted 180 days after its last activity", async () => {
    const match = await createMatch("turns", ["human"]);
    const [me] = match.players;
    await pass(match, 100 * DAY);
    await me.send(ADD);
    await pass(match, 179 * DAY);
    const socket = await connect(match, me);
    await pass(match, 2 * DAY);
    expect(await socket.closed).toBe(4401);
    expect(refusalOf(await me.tryGet(""))).toEqual([404, "unknown_match"]);
    const tables = await runInDurableObject(stubOf(match), (_, { storage }) =>
      storage.sql.exec("SELECT name FROM sqlite_master WHERE name IN ('log', 'fixed')").toArray(),
    );
    expect(tables).toEqual([]);
  });

  test("a finished real-time match loses its replay after 30 days, and keeps its result", async () => {
    const match = await createMatch("ticks", ["easy", "easy"], { options: { length: 70 } });
    await pass(match, 29 * DAY);
    const final = await match.spectator.read();
    expect(await replayed(match.spectator)).toHaveLength(71);
    await pass(match, 2 * DAY);
    await evict(match);
    expect(refusalOf(await match.spectator.tryGet("replay"))).toEqual([410, "replay_expired"]);
    expect(await match.spectator.read()).toEqual(final);
  });
});
