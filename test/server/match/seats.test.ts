import { expect, test } from "vitest";
import { ADD } from "../../support/toys.ts";
import {
  call,
  connect,
  createMatch,
  meter,
  pass,
  refusalOf,
  request,
  viewer,
} from "../../support/workerd/workerd.ts";

test("of two simultaneous claims on the last seat, one wins and one is told why not", async () => {
  const { spectator } = await createMatch("realms", ["human", "human"], { join: 1 });
  const answers = await Promise.all(
    ["Left", "Right"].map((name) => spectator.tryPost("join", { name })),
  );
  expect(answers.map(refusalOf).sort()).toEqual([
    [200, undefined],
    [409, "match_full"],
  ]);
  expect((await spectator.read()).status).toBe("playing");
});

test("a reissued seat's old token and open socket stop working, and every seat is told", async () => {
  const match = await createMatch("turns", ["human", "human"]);
  const [old, other] = match.players;
  const socket = await connect(match, old);
  const waiting = call(`/api/matches/${match.id}?after=${(await old.read()).version}`, old);
  const { token } = await match.host.post("seats/0/reissue");
  expect(await socket.closed).toBe(4401);
  expect(refusalOf(await waiting)).toEqual([401, "unknown_token"]);
  expect(refusalOf(await old.trySend(ADD))).toEqual([401, "unknown_token"]);
  await viewer(match.id, token).send(ADD);
  expect((await other.read()).seats[0].reissued).toBe(1);
});

test("a chat app fetching an invite for its preview claims nothing", async () => {
  const match = await createMatch("realms", ["human", "human"], { join: 1 });
  const before = [await match.spectator.read(), meter(match).rows];
  for (const path of [
    `/m/${match.id}`,
    `/api/matches/${match.id}`,
    `/api/matches/${match.id}/join`,
  ]) {
    for (const method of ["GET", "HEAD"]) await (await request(path, { method })).arrayBuffer();
  }
  expect([await match.spectator.read(), meter(match).rows]).toEqual(before);
  expect((await match.spectator.post("join", { name: "Friend" })).seat).toBe(1);
});

test("an unknown token gets no seat and no view, only a way to recover the seat", async () => {
  const match = await createMatch("realms", ["human", "human"]);
  const elsewhere = await createMatch("realms", ["human"]);
  const stranger = viewer(match.id, elsewhere.players[0].token);
  for (const route of ["", "legal", "updates", "updates?stream=true", "replay"]) {
    const answer = await stranger.tryGet(route);
    expect(refusalOf(answer)).toEqual([401, "unknown_token"]);
    expect(Object.keys(answer.body)).toEqual(["error"]);
    expect(answer.body.error.message).toContain("your seat");
  }
  expect((await connect(match, stranger)).refused).toMatchObject({
    status: 401,
    code: "unknown_token",
  });
});

test("the host fills free seats with bots, which move with nobody connected", async () => {
  const match = await createMatch("realms", ["human", "human", "human"], { join: 1 });
  await match.host.post("start");
  await match.players[0].send({ type: "endTurn" });
  expect((await match.spectator.read()).awaiting).toEqual([1]);
  await pass(match, 1000);
  expect(await match.players[0].read()).toMatchObject({ awaiting: [0], view: { round: 2 } });
});

test("a match of bots alone runs to its end, and is then open to all", async () => {
  const match = await createMatch("realms", ["easy", "easy"], { options: { size: 12, rounds: 3 } });
  await pass(match, 1000);
  const { status, view, result } = await match.spectator.read();
  expect([status, result.reason]).toEqual(["over", "limit"]);
  expect(view.terrain).not.toContain("?");
});

test("resigning ends a duel, and everyone gets the same rematch", async () => {
  const { players, host } = await createMatch("realms", ["human", "human"], {
    options: { size: 13 },
  });
  expect(refusalOf(await players[0].tryPost("rematch"))).toEqual([409, "not_over"]);
  await players[1].post("resign");
  expect((await players[0].read()).result).toEqual({ ranks: [1, 2], reason: "resigned" });
  expect(refusalOf(await players[0].trySend({ type: "endTurn" }))).toEqual([409, "match_over"]);

  const [first, second] = await Promise.all(players.map((player) => player.post("rematch")));
  expect(second).toEqual(first);
  expect((await host.read()).rematch).toBe(first.id);
  expect(await viewer(first.id, host.token).read()).toMatchObject({
    status: "lobby",
    options: { size: 13 },
  });
});
