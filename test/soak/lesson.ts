// A class while faults are injected. Rounds and contests of programs follow each other, while their authors
// save drafts and other pupils work on tasks.
import assert from "node:assert/strict";
import { createClass, member } from "../support/classroom.ts";
import { until } from "./patience.ts";
import { workOnTasks } from "./tasks.ts";

/** The first three pupils write in one language each. */
const PROGRAMS = {
  beasts: {
    script: "if isfood 13: go 13; else: go 17;",
    python: "import random\ndef act(view):\n    go(random.choice([7, 11, 13, 17]))",
    javascript: "let n = 0;\nfunction act(view) { go(++n % 3 ? 7 : 13); }",
  },
  worms: {
    script: "while true { turn 0.2; fire; }",
    python: "def act(view):\n    turn(0.3)\n    fire()",
    javascript: "function act(view) { move(); }",
  },
};
const KILLS_PER_ROUND = 5;
const AUTHORS = [1, 2, 3];
const ROUNDS = [
  { game: "beasts", kind: "contest" },
  { game: "beasts" },
  { game: "worms", kind: "contest", options: { rounds: 4, worms: 1 } },
  { game: "worms" },
];

/** Watching a contest's match plays it again from its seed, so this also checks a contest that kills interrupted. */
async function auditRound(site, teacher, number) {
  const { kind, groups, finished, matches } = await teacher.get(`rounds/${number}`);
  assert.equal(finished, matches, "A match of a class has no result");
  for (const [group, { ranks }] of groups.slice(0, 2).entries()) {
    const { id, token } = await teacher.post("watch", { round: number, group });
    const match = site.viewer(id, token);
    await until("a class's match ends", async () => (await match.read()).status === "over");
    assert.deepEqual(
      (await match.read()).result.ranks,
      ranks,
      `A ${kind}'s table differs from its match`,
    );
  }
}

/** Starts a round shortly before a kill, until the kills end. Returns a function that audits the rounds, and counts them. */
async function teach(faults, teacher, authors) {
  let rounds = 0;
  let drafts;
  do {
    const asked = { number: ++rounds, pupils: AUTHORS, ...ROUNDS[(rounds - 1) % ROUNDS.length] };
    drafts = { "beasts.txt": `// Round ${rounds}` };
    await Promise.all([
      teacher.post("start", asked),
      ...authors.map((pupil) => pupil.post("drafts", { drafts })),
    ]);
    if (asked.kind === "contest")
      await until("a contest ends", async () => (await teacher.read()).round.status === "over");
  } while ((await faults.killIsNear(KILLS_PER_ROUND)) || rounds < 2);
  await teacher.post("end");

  return async () => {
    const listed = async () => (await teacher.read()).teacher.rounds;
    await until("every round has its results", async () =>
      (await listed()).every(({ finished, matches }) => finished === matches),
    );
    assert.equal((await listed()).length, rounds, "A round was lost or doubled");
    for (const pupil of authors)
      assert.deepEqual((await pupil.get("drafts")).drafts, drafts, "An acknowledged draft is gone");
    for (let number = 1; number <= rounds; number++)
      await auditRound(faults.direct, teacher, number);
    return rounds;
  };
}

/** Returns the class's object, and `work`, which teaches until the kills end and then audits the class. */
export async function openLesson(faults) {
  const { code, ...group } = await createClass(faults.site, 2 * AUTHORS.length);
  const [teacher, ...pupils] = [group.teacher, ...group.pupils].map(({ id, token }) => ({
    id,
    ...member(faults.remote, code, token),
  }));
  const authors = pupils.splice(0, AUTHORS.length);
  for (const [game, sources] of Object.entries(PROGRAMS))
    for (const [index, [language, source]] of Object.entries(sources).entries())
      await authors[index].post("handin", { game, source, language });

  const object = { binding: "CLASSROOM", id: code };
  async function work() {
    const [auditRounds, auditTasks] = await Promise.all([
      teach(faults, teacher, authors),
      workOnTasks(faults, teacher, pupils),
    ]);
    await faults.reset(object);
    return { classRounds: await auditRounds(), attempts: await auditTasks() };
  }
  return { object, work };
}
