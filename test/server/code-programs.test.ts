import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { beasts } from "../../src/games/beasts/index.ts";
import { programCache } from "../../src/programs/cache.ts";
import { evictClass, newClass, runClassAlarm } from "../support/workerd/classes.ts";
import {
  call,
  createMatch,
  evict,
  pass,
  runAlarm,
  stubOf,
  viewer,
} from "../support/workerd/workerd.ts";

const COUNTERS = {
  python:
    "import random\nseen = []\ndef act(view):\n    seen.append(random.randint(0, 999))\n    print(len(seen), sum(seen))\n    go(13)",
  javascript:
    "const seen = [];\nfunction act() {\n  seen.push(Math.floor(Math.random() * 1000));\n  print(seen.length, seen.reduce((a, b) => a + b));\n  go(13);\n}",
};

async function joined(game, seats, body, settings = {}) {
  const match = await createMatch(game, ["human", ...seats], {
    join: 0,
    seed: "code",
    ...settings,
  });
  const { token } = await match.spectator.post("join", { name: "Ada", ...body });
  return [match, viewer(match.id, token)];
}

const textsOf = async (player) => (await player.get("output")).output.map(({ text }) => text);

/** This is what a restart does: the object and the isolate's cache are both gone. */
async function restart(match) {
  await evict(match);
  await runInDurableObject(stubOf(match), () => programCache.clear());
}

test.each(["python", "javascript"])(
  "%s variables last through restarts, and the output is that of a match in memory",
  async (language) => {
    const program = COUNTERS[language];
    const [match, player] = await joined("beasts", ["easy", "easy"], { program, language });
    while ((await textsOf(player)).length < 5) {
      await runAlarm(match);
      await restart(match);
    }
    const { easy: bot } = beasts.bots;
    const local = new LocalMatch(beasts, {}, [{ program, language }, { bot }, { bot }], "code");
    for (let round = 0; round < 5; round++) local.step();
    const expected = Object.values(local.current.state.programs[0].journal.outputs).flatMap(
      ({ values }) => values,
    );
    expect((await textsOf(player)).slice(0, 5)).toEqual(expected);
    expect(expected[4]).toMatch(/^5 \d+$/);
    expect((await match.spectator.tryGet("output")).status).toBe(401);
    await match.host.post("end");
  },
);

test("a program plays a game without words, and the script language is refused there", async () => {
  const program = 'def act(view):\n    print("round", view["round"])';
  const [match, player] = await joined("realms", ["easy"], { program, language: "python" });
  while ((await textsOf(player)).length < 2) await runAlarm(match);
  expect((await textsOf(player)).slice(0, 2)).toEqual(["round 1", "round 2"]);
  await match.host.post("end");

  const lobby = await createMatch("realms", ["human", "easy"], { join: 0 });
  const refused = (body) => lobby.spectator.tryPost("join", { name: "Bo", ...body });
  expect((await refused({ program: "go 7;" })).body.error.code).toBe("no_programs");
  expect((await refused({ program: "def act(view)", language: "python" })).body.error.message).toBe(
    "Line 1: put a colon (:) at the end of this line.",
  );
});

test("a contest of three languages ends as its matches do when they are watched", async () => {
  const walk = "[7, 11, 13, 17]";
  const entries = [
    { language: "python", source: `import random\ndef act(view):\n    go(random.choice(${walk}))` },
    {
      language: "javascript",
      source: `let n = 0;\nfunction act() { go(${walk}[(n++ >> 3) % 4]); }`,
    },
    { source: "while true go 13;" },
  ];
  const group = await newClass(entries.length);
  for (const [index, entry] of entries.entries())
    await group.pupils[index].post("handin", { game: "beasts", ...entry });
  await group.teacher.post("start", { number: 1, game: "beasts", kind: "contest" });
  for (let alarms = 0; (await group.teacher.read()).round.status !== "over"; alarms++) {
    await runClassAlarm(group);
    if (alarms === 0) await evictClass(group);
  }
  const [{ ranks }] = (await group.teacher.get("rounds/1")).groups;
  const { id } = await group.teacher.post("watch", { round: 1, group: 0 });
  await pass({ id }, 10_000);
  expect((await call(`/api/matches/${id}`)).body.result.ranks).toEqual(ranks);
});
