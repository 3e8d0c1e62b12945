import { runInDurableObject } from "cloudflare:test";
import { inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { connect, createMatch, stubOf } from "../../support/workerd/workerd.ts";

const END = { type: "endTurn" };

/** All that seat 0 and a spectator are sent while seat 1 plays `hidden` far away in the fog. */
async function transcript(hidden) {
  const match = await createMatch("realms", ["human", "human"], {
    seed: "twins",
    options: { size: 24 },
  });
  const [me, rival] = match.players;
  const sockets = [await connect(match, me), await connect(match)];
  const heard = [await me.read()];
  for (let round = 0; round < 3; round++) {
    heard.push(await me.legal(), await me.send(END, { id: `end ${round}` }));
    await hidden(rival, round);
    heard.push((await me.trySend({ type: "collect", at: 300 })).body, await me.read());
    await rival.send(END);
    for (const to of [0, 300, 575])
      heard.push((await me.trySend({ type: "collect", at: to })).body);
  }
  for (const socket of sockets) heard.push(await socket.flush());
  heard.push(
    await me.get("replay"),
    await me.get("updates?after=2"),
    await match.spectator.get("replay"),
  );
  return { text: JSON.stringify(heard).replaceAll(match.id, "ID"), rival: await rival.read() };
}

test("two matches that differ only in the fog, the number of moves included, look the same", async () => {
  const idle = await transcript(async () => {});
  const busy = await transcript(async (rival, round) => {
    if (round === 0) await rival.send({ type: "research", tech: "climbing" });
    // Enough hidden rows to pass a keyframe, which must not show in the replay's paging either.
    for (let count = 0; round === 1 && count < 40; count++) {
      await rival.send((await rival.legal()).find(({ type }) => type === "recruit"));
      await rival.post("undo");
    }
  });
  expect(busy.rival.version).toBeGreaterThan(idle.rival.version + 80);
  expect(busy.text).toBe(idle.text);
});

test("no seed, random state or token is sent, and tokens are stored hashed", async () => {
  const match = await createMatch("realms", ["human", "human"], { seed: "a secret seed" });
  const sent = JSON.stringify([
    await match.players[0].read(),
    await match.host.read(),
    await match.players[0].get("replay"),
  ]);
  expect(sent).not.toMatch(/a secret seed|"random"|[hH]ash/);
  expect((await match.players[1].read()).settings.seedChosen).toBe(true);

  const stored = await runInDurableObject(stubOf(match), (_, { storage }) =>
    ["log", "fixed"]
      .flatMap((table) => storage.sql.exec(`SELECT * FROM ${table}`).toArray())
      .flatMap(Object.values)
      .map((value) => (value instanceof ArrayBuffer ? inflateRawSync(value).toString() : value))
      .join(),
  );
  expect(stored).toContain("tokenHash");
  for (const { token } of [match.host, ...match.players]) expect(stored).not.toContain(token);
});

test.each([
  ["off", true, true],
  ["host", false, true],
  ["spectators", false, false],
])(
  "with liveView %s, fog covers the host: %s, and spectators: %s",
  async (liveView, host, spectator) => {
    const match = await createMatch("realms", ["human", "human"], { liveView });
    const fogged = async (who) => (await who.read()).view.terrain.includes("?");
    expect([
      await fogged(match.host),
      await fogged(match.spectator),
      await fogged(match.players[0]),
    ]).toEqual([host, spectator, true]);
    expect((await match.players[1].read()).settings.liveView).toBe(liveView);
  },
);

test("a defeated player sees no more than before while the others play on", async () => {
  const { players } = await createMatch("realms", ["human", "human", "human"]);
  const before = (await players[2].read()).view.terrain;
  await players[2].post("resign");
  expect(await players[2].read()).toMatchObject({ status: "playing", view: { terrain: before } });
  expect((await players[2].tryGet("replay?seat=0")).status).toBe(409);
});
