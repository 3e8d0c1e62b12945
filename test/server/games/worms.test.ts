import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { createMatch, evict, pass, stubOf, viewer } from "../../support/workerd/workerd.ts";

const scene = {
  map: ["........", "........", "########"],
  worms: [1, 6].map((x) => ({ x, y: 1.31, radius: 0.3, heading: 0, hp: 100 })),
};

/** A person in seat 0 and a program in seat 1, evicted before and after each of its turns. */
async function duel(program) {
  const match = await createMatch("worms", ["human", "human"], { options: { scene }, join: 1 });
  const { token } = await match.spectator.post("join", { name: "Author", program });
  const author = viewer(match.id, token);
  const [person] = match.players;
  const round = async () => {
    await person.send({ type: "endTurn" });
    await evict(match);
    await pass(match, 5000);
    await evict(match);
    expect((await person.read()).awaiting).toEqual([0]);
    return (await author.read()).view.me.journal;
  };
  return { match, person, author, round };
}

test("a program resumes inside nested loops and procedures after an eviction", async () => {
  // A turn of 6 radians costs 58 of the worm's 120 AP, so the third in a round has to wait.
  const { round } = await duel(`
    def spin: { turn 6; print 10 * row + column; }
    def sweep: { column := 0; while column < 3: { column := column + 1; invoke spin; } }
    row := 0;
    while row < 2: { row := row + 1; invoke sweep; }
    print 0;`);
  for (let played = 0; played < 3; played++) await round();
  const printed = Object.values((await round()).prints).map(
    ({ round, value }) => `${round}:${value}`,
  );
  expect(printed.join(" ")).toBe("1:11 1:12 2:13 2:21 3:22 3:23 3:0 4:11 4:12");
});

test("out of turn, an author replaces the program of a whole team, or takes a worm back", async () => {
  const { person, author, round } = await duel("print 1;");
  const [worm] = (await author.read()).view.teams[1].worms;
  await author.send({ type: "program", worm, source: "print 2;" });
  expect((await author.trySend({ type: "endTurn" })).body.error.code).toBe("not_your_turn");
  expect((await person.trySend({ type: "program", worm, source: null })).body.error.code).toBe(
    "not_your_worm",
  );
  expect(Object.values((await round()).prints).map(({ value }) => value)).toEqual([2]);
  await author.send({ type: "program", worm, source: null });
  await person.send({ type: "endTurn" });
  expect((await author.read()).awaiting).toEqual([1]);
});

test.each([
  ["loops", "\nwhile true: x := 1;", "too_long", 0],
  ["recurses", "def again:\n invoke again;\ninvoke again;", "too_many_calls", 0],
  ["prints without end", "\nwhile true: print 7;", "too_long", 200],
  ["answers rubbish", "\nturn null;", "wrong_type", 0],
])(
  "a program that %s loses only its own turn, and its author reads why",
  async (_, program, code, prints) => {
    const { match, person, round } = await duel(program);
    await round();
    const journal = await round();
    expect(Object.values(journal.notes).at(-1)).toMatchObject({ code, line: 2, round: 2 });
    expect(Object.keys(journal.prints)).toHaveLength(prints);
    for (const other of [person, match.spectator, match.host])
      expect(JSON.stringify([await other.read(), await other.get("replay")])).not.toContain(code);
  },
);

test.each([
  [
    "10,000 brackets",
    `print ${"(".repeat(10_000)}1${")".repeat(10_000)};`,
    422,
    "more than 100 levels",
  ],
  ["too many bytes", "move;".repeat(7000), 413, "32 KB"],
  ["the typed dialect", "move;\ndouble x;", 422, "Line 2"],
])("a program with %s is refused, and the seat stays free", async (_, program, status, reason) => {
  const { spectator } = await createMatch("worms", ["human", "easy"], { join: 0 });
  const answer = await spectator.tryPost("join", { name: "Author", program });
  expect(answer.status).toBe(status);
  expect(answer.body.error.message).toContain(reason);
  expect((await spectator.post("join", { name: "Author" })).seat).toBe(0);
});

test("a 3000 by 1600 picture with 39,520 edges is stored in less than one row's 2 MB", async () => {
  const teeth = (row) =>
    Array.from({ length: 50 }, (_, edge) => 60 * edge + 1 + ((row * edge) % 50));
  const edges = Array.from({ length: 1600 }, (_, row) =>
    row < 800 ? [] : row < 810 ? [0, 3000] : teeth(row),
  );
  const options = { image: { columns: 3000, height: 16, edges } };
  const match = await createMatch("worms", ["human", "hard"], { options });
  await evict(match);
  expect((await match.players[0].read()).level.edges).toEqual(edges);
  const bytes = await runInDurableObject(
    stubOf(match),
    (_, { storage }) => storage.sql.databaseSize,
  );
  expect(bytes).toBeLessThan(2_000_000);
});
