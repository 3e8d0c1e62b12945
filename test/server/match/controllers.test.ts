// What controls a seat can change while the match runs.
import { describe, expect, test } from "vitest";
import { programCache } from "../../../src/programs/cache.ts";
import { many } from "../../support/batches.ts";
import { ADD, PASS } from "../../support/toys.ts";
import { newClass } from "../../support/workerd/classes.ts";
import {
  createMatch,
  evict,
  pass,
  refusalOf,
  runAlarm,
  stubOf,
  viewer,
} from "../../support/workerd/workerd.ts";

/** An alarm is only ever moved earlier, so the first one may find nothing to do. */
async function ticksOfNextAlarm(match) {
  const tick = async () => (await match.spectator.read()).tick;
  const before = await tick();
  while ((await tick()) === before) await runAlarm(match);
  return (await tick()) - before;
}

describe("a player who hands their seat to a bot", () => {
  test("has their turns played, keeps their view, and can take the seat back", async () => {
    const match = await createMatch("turns", ["human", "human"], {
      clock: { seconds: 30, onExpiry: "lose" },
    });
    const [me, other] = match.players;
    await me.post("stand-in");
    await evict(match);
    expect(await other.read()).toMatchObject({
      deadline: null,
      seats: [{ kind: "human", standIn: "easy" }, { standIn: null }],
    });
    expect(refusalOf(await me.trySend(ADD))).toEqual([409, "stand_in_plays"]);
    expect(await me.legal()).toEqual([]);
    await pass(match, 1000);
    expect(await me.read()).toMatchObject({ seat: 0, awaiting: [1] });

    await me.post("stand-in", { on: false });
    await other.send(PASS);
    await pass(match, 1000);
    expect(await me.read()).toMatchObject({ awaiting: [0], deadline: expect.any(Number) });
    await me.send(PASS);
  });

  test("is played for on every tick of a real-time match", async () => {
    const match = await createMatch("ticks", ["human", "human"]);
    const [me] = match.players;
    await me.post("stand-in");
    await pass(match, 3000);
    await me.post("stand-in", { on: false });
    await pass(match, 3000);
    expect((await me.read()).view.totals).toEqual([3, 0]);
  });

  test("is not away, and a real-time match goes on without them until they take the seat back", async () => {
    const match = await createMatch("ticks", ["human", "easy"]);
    const [me] = match.players;
    await me.post("stand-in");
    await pass(match, 40_000);
    expect(await match.spectator.read()).toMatchObject({ tick: 40, seats: [{ away: false }, {}] });
    await match.host.post("hurry");
    await me.post("stand-in", { on: false });
    expect(await ticksOfNextAlarm(match)).toBe(1);
    await pass(match, 40_000);
    expect((await match.spectator.read()).pausedBy).toBe("absence");
  });

  test("has it played by the bot instead of their program, until they take it back", async () => {
    const match = await createMatch("beasts", ["human", "human", "human"], {
      join: 2,
      seed: "stand-in",
    });
    const { token } = await match.spectator.post("join", { name: "P", program: "print 7; hide;" });
    const author = viewer(match.id, token);
    const printed = async () => Object.values((await author.read()).view.author.printed);
    await author.post("stand-in");
    await pass(match, 8000);
    expect(await printed()).toEqual([]);
    await author.post("stand-in", { on: false });
    await pass(match, 8000);
    expect(await printed()).toContain("7");
  });

  test("has a worm that has a program played by the bot too", async () => {
    const match = await createMatch("worms", ["human", "human"], { seed: "stand-in" });
    const { awaiting, view } = await match.spectator.read();
    const me = match.players[awaiting[0]];
    await me.send({ type: "program", worm: view.turn.worm, source: "print 7;" });
    await me.post("stand-in");
    await pass(match, 1000);
    const reply = await me.read();
    expect(reply.awaiting).toEqual([1 - awaiting[0]]);
    expect(reply.view.me.journal).toEqual(
      (await match.players[1 - awaiting[0]].read()).view.me.journal,
    );
  });

  test("cannot choose a bot that sees through fog", async () => {
    const [me] = (await createMatch("realms", ["human", "human"])).players;
    expect(refusalOf(await me.tryPost("stand-in", { level: "hell" }))).toEqual([
      400,
      "unknown_bot",
    ]);
    await me.post("stand-in");
    expect((await me.read()).seats[0].standIn).toBe("hard");
  });

  test("is refused in a class", async () => {
    const { teacher, pupils } = await newClass(1);
    await teacher.post("start", { number: 1, game: "turns", groups: [[1]] });
    expect(refusalOf(await (await pupils[0].seat()).tryPost("stand-in"))).toEqual([
      409,
      "no_stand_in",
    ]);
  });
});

describe("a newcomer", () => {
  test("takes over a bot's seat once the host approves, and no other player can approve", async () => {
    const match = await createMatch("turns", ["human", "easy"]);
    const [first] = match.players;
    const { token, number } = await match.spectator.post("claims", { seat: 1, name: "Nia" });
    const newcomer = viewer(match.id, token);
    expect((await first.read()).claims).toEqual([{ seat: 1, number, name: "Nia" }]);
    const approval = { seat: 1, number, approve: true };
    expect(refusalOf(await first.tryPost("claims/settle", approval))).toEqual([
      403,
      "host_required",
    ]);
    expect((await newcomer.tryGet()).status).toBe(401);

    await match.host.post("claims/settle", approval);
    await first.send(PASS);
    await evict(match);
    await pass(match, 1000);
    expect(await newcomer.read()).toMatchObject({
      seat: 1,
      awaiting: [1],
      seats: [{}, { kind: "human", name: "Nia", level: null, handedOver: false }],
    });
    await newcomer.send(ADD);
  });

  test("gets a hurried match at its ordinary speed", async () => {
    const match = await createMatch("ticks", ["easy", "easy"]);
    await match.host.post("hurry");
    await runAlarm(match);
    const { number } = await match.spectator.post("claims", { seat: 1, name: "Nia" });
    await match.host.post("claims/settle", { seat: 1, number, approve: true });
    expect(await ticksOfNextAlarm(match)).toBe(1);
  });

  test("needs a name, and a match that is not over", async () => {
    const match = await createMatch("turns", ["human", "easy"]);
    expect(refusalOf(await match.spectator.tryPost("claims", { seat: 1 }))).toEqual([
      409,
      "seat_not_held",
    ]);
    const { number } = await match.spectator.post("claims", { seat: 1, name: "Nia" });
    await match.host.post("end");
    expect(
      refusalOf(await match.host.tryPost("claims/settle", { seat: 1, number, approve: true })),
    ).toEqual([409, "match_over"]);
    expect(refusalOf(await match.spectator.tryPost("claims", { seat: 1, name: "Nia" }))).toEqual([
      409,
      "match_over",
    ]);
  });
});

describe("programs", () => {
  test("stay out of the undo stack", async () => {
    const [me] = (await createMatch("worms", ["human", "human"])).players;
    const { turn, teams } = (await me.read()).view;
    await me.send({ type: "turn", angle: 0.1 });
    expect((await me.read()).canUndo).toBe(true);
    const worm = teams[0].worms.find((id) => id !== turn.worm);
    await me.send({ type: "program", worm, source: "fire;" });
    expect((await me.read()).canUndo).toBe(false);
    await me.send({ type: "turn", angle: 0.1 });
    await me.post("undo");
    expect((await me.read()).view.me.programs).toEqual({ [worm]: "fire;" });
  });

  test("that are large count against the isolate's cache, and play on after it has dropped them", async () => {
    const program = (seat) =>
      `if round == 1: n := 0; n := n + 1; print n; hide; // ${seat}`.padEnd(30_000, "x");
    const match = await createMatch(
      "beasts",
      many(10, () => "human"),
      { join: 0 },
    );
    const tokens = [];
    for (let seat = 0; seat < 10; seat++)
      tokens.push(
        (await match.spectator.post("join", { name: `P${seat}`, program: program(seat) })).token,
      );
    const matchesInCache = () => [...programCache.values()].filter(({ release }) => release).length;
    const author = viewer(match.id, tokens[0]);
    while ((await author.read()).tick < 2) await runAlarm(match);
    expect(matchesInCache()).toBe(1);

    programCache.set("another match's programs", { bytes: programCache.maxSize });
    expect(matchesInCache()).toBe(0);
    while ((await author.read()).tick < 4) await runAlarm(match);
    expect((await author.read()).view.author.printed).toEqual({ 1: "1", 2: "2", 3: "3", 4: "4" });
    expect(matchesInCache()).toBe(1);

    await evict(match);
    await author.read();
    expect(matchesInCache()).toBe(1);
    await stubOf(match).erase();
    expect(matchesInCache()).toBe(0);
  });
});
