import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import champion from "../../../examples/beasts/champion.txt?raw";
import {
  connect,
  createMatch,
  evict,
  meter,
  pass,
  request,
  runAlarm,
  stubOf,
  until,
} from "../../support/workerd/workerd.ts";

async function wire(match, { protocol, query = "" } = {}) {
  const headers = { Upgrade: "websocket", ...(protocol && { "Sec-WebSocket-Protocol": protocol }) };
  const response = await request(`/api/matches/${match.id}/wire${query}`, { headers });
  const { webSocket } = response;
  if (!webSocket) return { refused: (await response.json()).error.code };
  const heard = [];
  webSocket.addEventListener("message", ({ data }) => void heard.push(data));
  const closed = new Promise((resolve) =>
    webSocket.addEventListener("close", ({ code }) => resolve(code)),
  );
  webSocket.accept();
  const next = async () => {
    await until(() => heard.length > 0);
    return heard.shift();
  };
  const send = (data) => webSocket.send(data);
  const ask = (text) => {
    send(text);
    return next();
  };
  return { heard, closed, next, send, ask };
}

const lobby = (rest) =>
  createMatch("beasts", ["human", "human", "easy"], { join: 0, seed: "wire", ...rest });

describe("the @ WebSocket", () => {
  test("registers by name, keeps half a request through an eviction, and plays", async () => {
    const match = await lobby();
    const socket = await wire(match, { query: "?name=Zo%C3%AB%20%F0%9F%A6%8A" });
    expect(await socket.ask("Weltgroesse?@Anmel")).toBe("Fehler@");
    await evict(match);
    expect(await socket.ask(new TextEncoder().encode("dung!@"))).toBe("a@");
    await match.host.post("start");
    expect(await socket.next()).toMatch(/^30;[.*]{12}a[.*]{12};;@$/);
    expect((await match.spectator.read()).seats[0].name).toBe("Zoë 🦊");

    expect(await socket.ask("?@Weltgroesse?@")).toBe("9x9@");
    await runAlarm(match);
    expect(await socket.next()).toMatch(/^28;/);
    await evict(match);
    await runAlarm(match);
    expect(await socket.next()).toMatch(/^27;/);
    await match.host.post("end");
    expect(await socket.next()).toMatch(/^27;Ende;([.*abc]{81};){2}@$/);
    expect(await socket.closed).toBe(1000);
  });

  test("a key or a seat's token takes a seat up again, and a stranger hears nothing", async () => {
    const match = await lobby({ join: 1 });
    expect(await (await wire(match, { protocol: "key.secret" })).ask("Anmeldung!@")).toBe("b@");
    for (const [protocol, letter] of [
      ["key.secret", "b"],
      [`token.${match.players[0].token}`, "a"],
    ]) {
      const socket = await wire(match, { protocol });
      expect(await socket.ask("Anmeldung!@")).toBe(`${letter}@`);
      expect((await socket.next())[15]).toBe(letter);
    }
    const stranger = await wire(match, { protocol: "key.other" });
    expect(await stranger.ask("7@Anmeldung!@")).toBe("Fehler@");
    await runAlarm(match);
    expect(await stranger.ask("Anmeldung moeglich?@")).toBe("Nein@");
  });

  test("refuses a wrong token, the host's, and a game without such a protocol", async () => {
    const match = await lobby();
    const refusals = [
      await wire(match, { protocol: "token.wrong" }),
      await wire(match, { protocol: `token.${match.host.token}` }),
      await wire(await createMatch("ticks", ["easy"])),
    ];
    expect(refusals.map(({ refused }) => refused)).toEqual([
      "unknown_token",
      "seat_required",
      "no_wire",
    ]);
  });

  test("a reissued seat's socket is closed", async () => {
    const match = await lobby();
    const socket = await wire(match);
    await socket.ask("Anmeldung!@");
    await match.host.post("seats/0/reissue");
    expect(await socket.closed).toBe(4401);
  });

  test.each([
    ["a megabyte", "x".repeat(1 << 20)],
    ["a flood", "x@".repeat(30_000)],
  ])("%s closes its own socket alone", async (_, junk) => {
    const match = await lobby();
    const [rude, polite] = [await wire(match), await wire(match)];
    rude.send(junk);
    expect(await rude.closed).toBe(1008);
    expect(await polite.ask("Anmeldung!@")).toBe("a@");
  });

  test("a connected program counts as present, however silent", async () => {
    const match = await lobby({ options: { ticksPerRound: 5 } });
    await (await wire(match)).ask("Anmeldung!@");
    await match.host.post("start");
    await pass(match, 45_000);
    expect((await match.spectator.read()).status).toBe("playing");
  });
});

test("an answer that misses its round is refused, and does not count for the next", async () => {
  const match = await createMatch("beasts", ["human", "easy", "easy"]);
  const socket = await connect(match, match.players[0]);
  await runAlarm(match);
  const answer = socket.command("late", { type: "move", round: 1, to: 13 });
  await socket.flush();
  await runAlarm(match);
  expect((await answer).error.code).toBe("late");
  expect((await match.players[0].read()).view.beast.last).toMatchObject({ round: 2, answer: null });
});

describe("a match of 52 scripts", () => {
  const program = `print energy; print round;\n`;
  const source = champion.replace("top := -1000;", `${program}top := -1000;`);

  test("keeps to the budgets for rows and storage with nobody connected", async () => {
    const match = await createMatch("beasts", Array(52).fill("human"), { join: 0, seed: "class" });
    for (let seat = 0; seat < 52; seat++)
      await match.spectator.post("join", { name: `Pupil ${seat}`, program: source });
    const before = meter(match).rows;
    await pass(match, 100_000);
    const { status, tick } = await match.spectator.read();
    expect([status, tick]).toEqual(["over", 100]);
    expect((meter(match).rows - before) / tick).toBeLessThanOrEqual(2.1);
    const bytes = await runInDurableObject(stubOf(match), (_, ctx) => ctx.storage.sql.databaseSize);

    expect(bytes).toBeLessThan(5_000_000);
  });

  test("can be run to its end at once", async () => {
    const seats = Array(52).fill({ kind: "program", name: "Script", program: source });
    const match = await createMatch("beasts", seats);
    await match.host.post("hurry");
    await pass(match, 999);
    expect((await match.spectator.read()).status).toBe("over");
  });
});
