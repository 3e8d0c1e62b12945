// Runs the client's own connection code against a real server, through a network with faults.

import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { MatchConnection } from "../../src/client/base/connection/match-connection.ts";
import { Outbox } from "../../src/client/base/connection/outbox.ts";
import { replayFrames } from "../../src/client/base/connection/replay-frames.ts";
import { Random } from "../../src/sdk/game/random.ts";
import { startProxy } from "../support/proxy.ts";
import { startSite } from "../support/site.ts";

const END = { type: "endTurn" };
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

async function duel(faults, rounds) {
  const proxy = await startProxy(site.url, faults);
  const match = await site.createMatch("realms", ["human", "human"], {
    options: { rounds, waves: "off" },
  });
  const [me, rival] = match.players;
  const versions = [];
  const connection = new MatchConnection(
    { origin: proxy.url, id: match.id, token: me.token },
    ({ version }) => versions.push(version),
  );
  const outbox = new Outbox(connection, false);
  onTestFinished(() => {
    outbox.close();
    connection.close();
    proxy.stop();
  });
  connection.open();
  const myTurn = (round) =>
    eventually(() => [
      connection.reply.value?.view.round,
      connection.reply.value?.awaiting,
    ]).toEqual([round, [0]]);
  const inStep = async () => {
    await eventually(() => connection.reply.value).toEqual(await me.read());
    expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
  };
  return { proxy, me, rival, connection, outbox, myTurn, inStep };
}

test.each([
  ["refuses sockets", { sockets: "refuse" }, true],
  ["accepts sockets and stays silent", { sockets: "swallow" }, true],
  ["also buffers streams", { sockets: "refuse", buffer: true }, false],
])("a whole match plays behind a proxy that %s", async (_, faults, streams) => {
  const { proxy, rival, connection, outbox, myTurn, inStep } = await duel(faults, 2);
  for (const round of [1, 2]) {
    await myTurn(round);
    await outbox.send(END);
    await rival.send(END);
  }
  await inStep();
  expect([connection.reply.value.status, connection.status.value]).toEqual(["over", "slow"]);
  if (streams) await eventually(() => proxy.requests.join()).toContain("stream=true");
});

test("messages that are dropped, repeated or reordered leave the client with the server's view", async () => {
  const random = Random.seeded("network");
  const mangle = (deliver) => {
    for (let copies = random.pick([0, 1, 1, 1, 1, 1, 1, 2, 2, 3]); copies > 0; copies--)
      setTimeout(deliver, random.int(0, 40));
  };
  const { me, rival, connection, outbox, myTurn, inStep } = await duel({ mangle }, 30);
  await eventually(() => connection.status.value).toBe("live");
  for (let round = 1; round <= 4; round++) {
    await myTurn(round);
    await outbox.send(END);
    await rival.send(END);
  }
  await inStep();
  expect((await me.read()).view.round).toBe(5);
});

test("an accepted command counts as missing from every view older than its own", async () => {
  const { connection, outbox, myTurn } = await duel({}, 30);
  await myTurn(1);
  const shown = connection.reply.value.version;
  const sending = outbox.send(END);
  expect(outbox.missingFrom(shown)).toEqual([END]);
  await sending;
  expect(outbox.missingFrom(shown)).toEqual([END]);
  expect(outbox.missingFrom(connection.reply.value.version)).toEqual([]);
});

test("a dropped last update is found without a later one", async () => {
  const { proxy, me, connection, inStep } = await duel({}, 30);
  await eventually(() => connection.status.value).toBe("live");
  proxy.faults.mangle = () => {};
  await me.send(END);
  await inStep();
});

test("End Turn's reply is lost and the server restarts: one turn passes, with no reload", async () => {
  const [lost, restarted] = [Promise.withResolvers(), { done: false }];
  const loseReply = ({ method }) => {
    if (method !== "POST" || restarted.done) return false;
    lost.resolve();
    return true;
  };
  const { me, rival, outbox, myTurn, inStep } = await duel({ sockets: "refuse", loseReply }, 30);
  await myTurn(1);
  const sending = outbox.send(END);
  await lost.promise;
  await rival.send(END);
  await site.restart();
  restarted.done = true;
  await sending;
  await inStep();
  expect(await me.read()).toMatchObject({ awaiting: [0], view: { round: 2 } });
});

test("a socket that died in the background is replaced on return, and the seat was never given up", async () => {
  const { proxy, me, rival, connection, inStep } = await duel({}, 30);
  await eventually(() => connection.status.value).toBe("live");
  connection.hide();
  proxy.silence();
  const asked = proxy.requests.length;
  await me.send(END);
  await rival.send(END);
  expect([connection.reply.value.view.round, proxy.requests.length]).toEqual([1, asked]);
  expect((await rival.read()).seats[0]).toMatchObject({ resigned: false, away: false });

  connection.open();
  await inStep();
  expect(proxy.requests[asked]).toContain("/updates?after=");
});

test("a browser that refuses to make a socket plays by stream", async () => {
  vi.stubGlobal("WebSocket", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const { connection, outbox, myTurn, inStep } = await duel({}, 2);
  await myTurn(1);
  await eventually(() => connection.status.value).toBe("slow");
  await outbox.send(END);
  await inStep();
});

/** Records the JSON of every reply that `fetch` gets from a path that contains `part`. */
function recordReplies(part) {
  const replies = [];
  const { fetch } = globalThis;
  vi.stubGlobal("fetch", async (url, init) => {
    const response = await fetch(url, init);
    if (String(url).includes(part)) replies.push(await response.clone().json());
    return response;
  });
  onTestFinished(() => vi.unstubAllGlobals());
  return replies;
}

/** Follows a match of Worms, which has a level. With `join: 1`, the match stays in the lobby. */
async function followWorms(join) {
  const match = await site.createMatch("worms", ["human", "human"], { join });
  const [me] = match.players;
  const connection = new MatchConnection(
    { origin: site.url, id: match.id, token: me.token },
    () => {},
  );
  onTestFinished(() => connection.close());
  await connection.catchUp();
  return { match, me, connection };
}

test("full replies leave out the options and the level once the client has them", async () => {
  const { match, me, connection } = await followWorms(1);
  const replies = recordReplies("/updates");
  // A restarted server has forgotten its recent deltas, so it sends a full reply.
  const fetchFullReply = async () => {
    await site.restart();
    await connection.catchUp();
    expect(connection.reply.value).toEqual(await me.read());
    return replies.at(-1).updates[0].match;
  };
  expect(connection.reply.value).toMatchObject({ status: "lobby", level: null });
  await match.spectator.post("join", { name: "Rival" });
  const started = await fetchFullReply();
  expect(started.options).toBeNull();
  expect(started.level).not.toBeNull();
  await match.host.post("pause");
  expect(await fetchFullReply()).toMatchObject({ status: "paused", options: null, level: null });
});

test("a socket, and the stream that replaces it, say which parts the client has", async () => {
  const { connection } = await followWorms(2);
  const urls = [];
  const { fetch } = globalThis;
  vi.stubGlobal(
    "WebSocket",
    class {
      constructor(url) {
        urls.push(url);
        throw new Error("This browser has no sockets.");
      }
    },
  );
  vi.stubGlobal("fetch", (url, init) => {
    if (url.includes("stream=true")) urls.push(url);
    return fetch(url, init);
  });
  onTestFinished(() => vi.unstubAllGlobals());
  connection.open();
  await eventually(() => urls.length).toBe(2);
  expect(urls.map((url) => new URL(url).searchParams.get("have"))).toEqual([
    "options,level",
    "options,level",
  ]);
});

test("a replay's pages leave out the options and the level, and its frames have them", async () => {
  const { match, me, connection } = await followWorms(2);
  await match.host.post("pause");
  const now = await me.read();
  const pages = recordReplies("/replay");
  for (const query of [{}, { after: now.version - 1 }]) {
    const frames = [];
    for await (const page of replayFrames(connection.target, now, query)) frames.push(...page);
    expect(frames.at(-1).match).toEqual(now);
  }
  expect(pages.map(({ first }) => [first.options, first.level])).toEqual([
    [null, null],
    [null, null],
  ]);
});
