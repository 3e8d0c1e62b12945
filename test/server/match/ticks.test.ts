import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { ADD } from "../../support/toys.ts";
import {
  alarmOf,
  connect,
  createMatch,
  DAY,
  evict,
  meter,
  pass,
  refusalOf,
  runAlarm,
  stubOf,
} from "../../support/workerd/workerd.ts";

const tickOf = async (match) => (await match.spectator.read()).tick;
const quietly = () => vi.spyOn(console, "error").mockImplementation(() => {});

/** Sends each socket's commands, runs one tick, and returns their answers. */
async function tickWith(match, sockets, commands) {
  const answers = sockets.flatMap((socket) =>
    commands.map(([id, command]) => socket.command(id, command)),
  );
  for (const socket of sockets) await socket.flush();
  await runAlarm(match);
  return Promise.all(answers);
}

async function seatedMatch(seats, rest) {
  const match = await createMatch("ticks", Array(seats).fill("human"), rest);
  return {
    match,
    sockets: await Promise.all(match.players.map((player) => connect(match, player))),
  };
}

describe("the schedule", () => {
  test("late alarms do not make it drift", async () => {
    const match = await createMatch("ticks", ["easy"]);
    const first = await alarmOf(match);
    expect(first).toBe(Date.now() + 1000);
    for (const late of [0, 300, 900, 40, 0]) await runAlarm(match, late);
    expect([await tickOf(match), await alarmOf(match)]).toEqual([5, first + 5000]);
  });

  test("a repeated alarm does not run a tick twice, also after an eviction", async () => {
    const match = await createMatch("ticks", ["easy"]);
    await runAlarm(match);
    await runDurableObjectAlarm(stubOf(match));
    await evict(match);
    await runDurableObjectAlarm(stubOf(match));
    expect(await tickOf(match)).toBe(1);
    await pass(match, 1010);
    expect(await tickOf(match)).toBe(2);
  });

  test("after an outage it resumes where it stood, without racing", async () => {
    const match = await createMatch("ticks", ["easy"]);
    await runAlarm(match, 60_000);
    expect([await tickOf(match), await alarmOf(match)]).toEqual([1, Date.now() + 1000]);
  });

  test("failing writes, more than the platform would retry, do not end the chain", async () => {
    quietly();
    const { match, sockets } = await seatedMatch(1);
    meter(match).failure = "disk full";
    const [answer] = await tickWith(match, sockets, [["a", ADD]]);
    expect(answer).toMatchObject({ status: 503 });
    for (let failures = 0; failures < 8; failures++) await runAlarm(match);
    meter(match).failure = null;
    await tickWith(match, sockets, [["a", ADD]]);
    expect((await match.spectator.read()).view).toEqual({ time: 1, totals: [1] });
  });
});

describe("commands", () => {
  test("eight seats act on the same tick: all are accepted, in one row and one alarm", async () => {
    const { match, sockets } = await seatedMatch(8);
    const rows = meter(match).rows;
    const answers = await tickWith(match, sockets, [
      ["a", ADD],
      ["b", ADD],
    ]);
    expect(answers.map(({ type }) => type)).toEqual(Array(16).fill("ack"));
    expect((await match.spectator.read()).view).toEqual({ time: 1, totals: Array(8).fill(2) });
    expect(meter(match).rows - rows).toBe(2);
  });

  test("a command is acknowledged with its tick, and a repeat is played once", async () => {
    const { match, sockets } = await seatedMatch(1);
    const [socket] = sockets;
    for (const _ of [1, 2]) socket.send({ type: "command", id: "a", command: ADD });
    expect((await socket.flush()).map(({ type }) => type)).toEqual(["full"]);
    await runAlarm(match);
    await evict(match);
    expect((await match.players[0].send(ADD, { id: "a" })).version).toBe(
      (await socket.take(({ id }) => id === "a")).version,
    );
    await runAlarm(match);
    expect((await match.spectator.read()).view.totals).toEqual([1]);
  });

  test("a refused or throwing command spoils no other in its tick", async () => {
    quietly();
    const { match, sockets } = await seatedMatch(1);
    const answers = await tickWith(match, sockets, [
      ["a", ADD],
      ["b", { type: "add", amount: 0 }],
      ["c", { type: "throw" }],
      ["d", ADD],
    ]);
    expect(answers.map(({ type, error }) => error?.code ?? type)).toEqual([
      "ack",
      "zero",
      "internal",
      "ack",
    ]);
    expect((await match.spectator.read()).view).toEqual({ time: 1, totals: [2] });
  });

  test("a throwing tick pauses the match and says so; the host can resume it", async () => {
    quietly();
    const { match, sockets } = await seatedMatch(1);
    const [answer] = await tickWith(match, sockets, [["a", { type: "poison" }]]);
    expect(answer.error.code).toBe("paused");
    expect(await match.spectator.read()).toMatchObject({
      status: "paused",
      pausedBy: "fault",
      tick: 0,
    });
    await match.host.post("resume");
    await runAlarm(match);
    expect(await tickOf(match)).toBe(1);
  });

  test("200 busy ticks cost at most 2.1 rows each", async () => {
    const { match, sockets } = await seatedMatch(2);
    const rows = meter(match).rows;
    for (let tick = 0; tick < 200; tick++) await tickWith(match, sockets, [[`c${tick}`, ADD]]);
    expect((await match.spectator.read()).view).toEqual({ time: 200, totals: [200, 200] });
    expect(meter(match).rows - rows).toBeLessThanOrEqual(2.1 * 200);
  });
});

describe("a match that nobody is at uses no quota", () => {
  test("a match pauses 30 s after its players leave, whoever watches, and resumes when one returns", async () => {
    const match = await createMatch("ticks", ["human", "easy"]);
    await pass(match, 40_000);
    expect(await match.spectator.read()).toMatchObject({
      status: "paused",
      pausedBy: "absence",
      tick: 30,
    });
    const rows = meter(match).rows;
    await pass(match, 30 * DAY);
    await evict(match);
    expect([await tickOf(match), meter(match).rows]).toEqual([30, rows]);

    expect((await match.players[0].read()).status).toBe("playing");
    await pass(match, 3000);
    expect(await tickOf(match)).toBe(33);
  });

  test("a heartbeat on a socket that stayed open resumes it", async () => {
    const { match, sockets } = await seatedMatch(1);
    await pass(match, 40_000);
    await evict(match);
    sockets[0].send("ping");
    await sockets[0].take((message) => message === "pong");
    expect((await match.spectator.read()).status).toBe("playing");
  });

  test("under the host's pause commands get a 409, and presence resumes nothing", async () => {
    const { host, players } = await createMatch("ticks", ["human", "human"]);
    expect(refusalOf(await players[0].tryPost("pause"))).toEqual([403, "host_required"]);
    await host.post("pause");
    expect(refusalOf(await players[0].trySend(ADD))).toEqual([409, "paused"]);
    expect(await players[0].read()).toMatchObject({ status: "paused", pausedBy: "host" });
    await host.post("resume");
    expect((await players[0].read()).status).toBe("playing");
  });

  test("a lone player against bots can pause", async () => {
    const match = await createMatch("ticks", ["human", "easy"]);
    await match.players[0].post("pause");
    await pass(match, 5000);
    await match.players[0].post("resume");
    await pass(match, 2000);
    expect(await tickOf(match)).toBe(2);
  });

  test("a bot stands in for a seat that is away, until its owner is back", async () => {
    const match = await createMatch("ticks", ["human", "human"], { standIn: true });
    const [here, away] = match.players;
    const stay = async (seconds) => {
      for (let second = 0; second < seconds; second++)
        await here.read().then(() => runAlarm(match));
      return here.read();
    };
    const left = await stay(35);
    expect([left.seats[1].away, left.view.totals]).toEqual([true, [0, 5]]);
    await away.read();
    const back = await stay(3);
    expect([back.seats[1].away, back.view.totals]).toEqual([false, [0, 5]]);
  });

  test("a match of bots alone runs to its end, at once if the host asks", async () => {
    const match = await createMatch("ticks", ["easy", "easy"], { options: { length: 100 } });
    await pass(match, 50_000);
    await match.host.post("hurry");
    await pass(match, 100);
    expect(await match.spectator.read()).toMatchObject({ status: "over", tick: 100 });
    const played = await createMatch("ticks", ["human"]);
    expect(refusalOf(await played.host.tryPost("hurry"))).toEqual([409, "needs_players"]);
  });
});
