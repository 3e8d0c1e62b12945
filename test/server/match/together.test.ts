// Several seats of a turn-based match act at once. Realms with turns together is the example.

import { describe, expect, test } from "vitest";
import { ADD } from "../../support/toys.ts";
import { createMatch, evict, pass, refusalOf, viewer } from "../../support/workerd/workerd.ts";

const END = { type: "endTurn" };
const RESEARCH = { type: "research", tech: "climbing" };

const together = (more = {}) =>
  createMatch("realms", ["human", "human"], {
    seed: "together",
    options: { turns: "together", size: 12 },
    ...more,
  });

test("each seat undoes its own commands, also after the other has acted and the match was evicted", async () => {
  const match = await together();
  const [first, second] = match.players;
  await first.send(RESEARCH);
  await second.send(RESEARCH);
  await evict(match);
  await first.post("undo");
  expect((await first.read()).view.me.techs).toEqual([]);
  expect(await second.read()).toMatchObject({
    canUndo: true,
    view: { me: { techs: ["climbing"] } },
  });
  await first.send(END);
  await second.post("undo");
  expect(await second.read()).toMatchObject({
    canUndo: false,
    awaiting: [1],
    view: { me: { techs: [] } },
  });
  expect(refusalOf(await second.tryPost("undo"))).toEqual([409, "nothing_to_undo"]);
});

describe("allies, who see each other's moves", () => {
  async function allies() {
    const seats = [0, 0, 1].map((team) => ({ kind: "human", team }));
    const match = await createMatch("realms", seats, {
      seed: "allies",
      options: { turns: "together" },
    });
    const [first, second] = match.players;
    const move = (await second.legal()).find(({ type }) => type === "move");
    return { first, second, move };
  }

  test("do not make each other's commands stale, while a seat's own commands do", async () => {
    const { first, second, move } = await allies();
    const { version: basedOn } = await first.read();
    await second.send(move);
    expect((await first.read()).version).toBeGreaterThan(basedOn);
    await first.send(RESEARCH, { basedOn });
    expect(refusalOf(await first.trySend(END, { basedOn }))).toEqual([409, "stale"]);
  });

  test("keep their undo past a move that they saw", async () => {
    const { first, second, move } = await allies();
    await first.send(RESEARCH);
    await second.send(move);
    await first.post("undo");
    expect((await first.read()).view).toMatchObject({
      me: { techs: [] },
      units: { [move.to]: { owner: 1 } },
    });
  });
});

test("an undo is dropped once another seat has changed what it would restore", async () => {
  const match = await createMatch("shared", ["human", "human"]);
  const [first, second] = match.players;
  await first.send(ADD);
  await second.send(ADD);
  expect([(await first.read()).canUndo, (await second.read()).canUndo]).toEqual([false, true]);
});

describe("clocks", () => {
  /** Seats 0 and 1 of the toy game are one group, so seat 1's turn begins while seat 2's is running. */
  async function staggered(onExpiry) {
    const match = await createMatch("groups", ["human", "human", "human"], {
      clock: { seconds: 60, onExpiry },
    });
    await pass(match, 40_000);
    await match.players[0].send({ type: "pass" });
    return match;
  }

  test("a turn that begins later has its whole time, and each player is shown their own", async () => {
    const match = await staggered("skip");
    const left = async (viewer) => (await viewer.read()).deadline - Date.now();
    expect(await Promise.all([...match.players, match.spectator].map(left))).toEqual([
      20_000, 60_000, 20_000, 20_000,
    ]);
    await pass(match, 21_000);
    const { awaiting, seats } = await match.spectator.read();
    expect([awaiting, seats.map(({ missed }) => missed)]).toEqual([[1], [null, null, "skipped"]]);
    expect(await left(match.players[1])).toBe(39_000);
  });

  test("only a player whose own time is over can be skipped", async () => {
    const match = await staggered("ask");
    await pass(match, 21_000);
    const [, second, third] = match.players;
    expect(await second.read()).toMatchObject({ skippable: [2], skippableAt: Date.now() - 1000 });
    expect(refusalOf(await third.tryPost("skip"))).toEqual([409, "not_overdue"]);
    await match.host.post("skip");
    expect((await second.read()).awaiting).toEqual([1]);
  });

  test("a bot plays only the turn that ran out", async () => {
    const match = await staggered("bot");
    await pass(match, 30_000);
    const { awaiting, seats } = await match.spectator.read();
    expect([awaiting, seats.map(({ missed }) => missed)]).toEqual([[1], [null, null, "bot"]]);
  });
});

test("a player chooses a faction when joining, and keeps it in a rematch", async () => {
  const match = await createMatch("realms", ["human", "easy"], {
    options: { edition: "peoples" },
    join: 0,
  });
  const join = (faction) => match.spectator.tryPost("join", { name: "Robin", faction });
  expect(refusalOf(await join("pirates"))).toEqual([400, "unknown_faction"]);
  const { token } = (await join("wardens")).body;
  const player = viewer(match.id, token);
  expect((await player.read()).view.peoples[0]).toBe("wardens");
  await player.post("resign");
  const { id } = await player.post("rematch", { join: true });
  expect(await viewer(id, token).read()).toMatchObject({
    seats: [{ faction: "wardens" }, { faction: null }],
  });
});

test("a choice of faction that the options do not offer is dropped", async () => {
  const match = await createMatch("realms", ["human", "human"], { join: 0 });
  await match.spectator.post("join", { name: "Robin", faction: "wardens" });
  expect((await match.spectator.read()).seats[0].faction).toBeNull();
});
