import { describe, expect, test } from "vitest";
import { createMatch, refusalOf } from "../../support/workerd/workerd.ts";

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

  test("has its lines again when it is turned back on", async () => {
    const { host, players } = await createMatch("turns", ["human", "human"]);
    await players[0].post("chat", { id: "a", text: "Hello" });
    await host.post("chat/switch", { on: false });
    expect((await players[1].read()).chat).toBeNull();
    await host.post("chat/switch", { on: true });
    expect(Object.values((await players[1].read()).chat)).toMatchObject([{ text: "Hello" }]);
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
