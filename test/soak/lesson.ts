// A class while faults are injected: rounds and contests of programs follow each other while pupils save drafts.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createClass } from "../support/classroom.ts";

const PROGRAMS = {
  beasts: ["go 7;", "if isfood 13: go 13; else: go 17;", "n := random; print n; hide;"],
  worms: ["turn 0.3; fire;", "while true { turn 0.2; fire; }", "move; print getx self;"],
};
const ROUNDS = [
  { game: "beasts", kind: "contest" },
  { game: "beasts", pupils: [1, 2, 3] },
  { game: "worms", kind: "contest", options: { rounds: 4, worms: 1 } },
  { game: "worms", pupils: [1, 2, 3] },
];

/** Every request here may be repeated, so one that met a kill is simply made again. */
async function retried(request) {
  for (let tries = 0; ; tries++) {
    try {
      return await request();
    } catch (error) {
      if (tries === 600 || /: (4\d\d|500) /.test(error.message)) throw error;
      await sleep(200);
    }
  }
}

async function until(condition) {
  while (!(await retried(condition))) await sleep(100);
}

async function auditRound(site, teacher, number) {
  const { kind, groups, finished, matches } = await teacher.get(`rounds/${number}`);
  assert.equal(finished, matches, "A match of a class has no result");
  for (const [group, { ranks }] of groups.slice(0, 2).entries()) {
    const { id, token } = await teacher.post("watch", { round: number, group });
    const match = site.viewer(id, token);
    await until(async () => (await match.read()).status === "over");
    assert.deepEqual(
      (await match.read()).result.ranks,
      ranks,
      `A ${kind}'s table differs from its match`,
    );
  }
}

/** Returns a function that ends the lesson, audits it, and says how much it checked. */
export async function startLesson(site) {
  const { teacher, pupils } = await createClass(site, 3);
  for (const [game, sources] of Object.entries(PROGRAMS))
    for (const [index, source] of sources.entries())
      await pupils[index].post("handin", { game, source });
  const saved = [];
  let rounds = 0;
  let running = true;

  const teach = async () => {
    while (running || rounds < 2) {
      const asked = { number: ++rounds, ...ROUNDS[(rounds - 1) % ROUNDS.length] };
      await retried(() => teacher.post("start", asked));
      for (const [index, pupil] of pupils.entries()) {
        const drafts = { "beasts.txt": `// Round ${rounds}` };
        await retried(() => pupil.post("drafts", { drafts }));
        saved[index] = drafts;
      }
      if (asked.kind === "contest")
        await until(async () => (await teacher.read()).round.status === "over");
      else await sleep(4000);
    }
  };
  const failure = teach().catch((error) => error);

  return async () => {
    running = false;
    assert.ifError(await failure);
    await teacher.post("end");
    await until(async () =>
      (await teacher.read()).teacher.rounds.every(({ finished, matches }) => finished === matches),
    );
    assert.equal(
      (await teacher.read()).teacher.rounds.length,
      rounds,
      "A round was lost or doubled",
    );
    for (const [index, pupil] of pupils.entries())
      assert.deepEqual(
        (await pupil.get("drafts")).drafts,
        saved[index],
        "An acknowledged draft is gone",
      );
    for (let number = 1; number <= rounds; number++) await auditRound(site, teacher, number);
    return rounds;
  };
}
