// Counts a lesson of puzzles against a tenth of each of the free plan's daily quotas. The requests are those
// that the pages send. docs/performance.md has the counts.
import { expect, test } from "vitest";
import { OVERVIEW_INTERVAL } from "../../../src/client/features/classroom/polling.ts";
import { LESSON_MINUTES } from "../../../src/engine/classroom/quota.ts";
import { inTeachingOrder } from "../../../src/engine/puzzles/worlds.ts";
import { FREE_QUOTA } from "../../../src/engine/quota.ts";
import { puzzleSets } from "../../../src/games/index.ts";
import { createClass, member } from "../../support/classroom.ts";
import { handIn, puzzle, setTasks } from "../../support/tasks.ts";
import { classStub } from "../../support/workerd/classes.ts";
import { meterOf } from "../../support/workerd/meter.ts";
import { call, connect, ok, wait } from "../../support/workerd/workerd.ts";

const PUPILS = 32;
const RUN_EVERY = 45_000;
const TASKS = 8;
/** Each pupil asks for help this often, and each time the teacher reads their attempts and comments. */
const CALLS_FOR_HELP = 2;
/** Opening a page asks the Worker for the site, the games and a game's sentences. */
const PAGE_REQUESTS = 4;
/** A phone that locks closes its socket. It then connects again, and fetches the pupil's progress. */
const LOCKS = 2;

test("32 pupils, each running a program every 45 s, use under a tenth of each quota", async () => {
  let requests = 0;
  const counted =
    (send) =>
    (...given) => {
      requests++;
      return send(...given);
    };
  const site = { call: counted(call), ok: counted(ok) };
  const group = await createClass(site, PUPILS);
  const { code, teacher, pupils } = group;
  const screen = member(site, code, (await teacher.read()).teacher.screenToken);
  const open = counted((who) => connect({ path: `/api/classes/${code}` }, who));
  const sockets = new Map();
  for (const who of [teacher, screen, ...pupils]) sockets.set(who, await open(who));
  const goals = inTeachingOrder(puzzleSets)
    .slice(0, TASKS)
    .map(({ id }) => puzzle(id));
  const tasks = await setTasks(group, goals);
  for (const pupil of pupils) {
    await pupil.get("drafts");
    await pupil.get("tasks/mine");
  }

  const runs = (LESSON_MINUTES * 60_000) / RUN_EVERY;
  const isDue = (run, pupil, times) => (run + pupil.id) % (runs / times) === 0;
  let since = 0;
  for (let run = 0; run < runs; run++) {
    const taskAt = (index) => tasks[Math.floor((index * TASKS) / runs)];
    const task = taskAt(run);
    await Promise.all(
      pupils.map(async (pupil) => {
        if (task !== taskAt(run - 1)) await pupil.get("tasks/mine");
        await handIn(pupil, task, `go(13) # ${run}`);
        if (isDue(run, pupil, CALLS_FOR_HELP)) {
          await pupil.post("tasks/help", { task });
          await teacher.get(`tasks/attempts?task=${task}&pupil=${pupil.id}`);
          await teacher.post("tasks/review", { pupil: pupil.id, task, comment: `Try ${run}.` });
          await Promise.all([pupil.get("tasks/mine"), teacher.get(`tasks/grid?since=${since}`)]);
        }
        if (isDue(run + 7, pupil, LOCKS)) {
          sockets.get(pupil).close();
          sockets.set(pupil, await open(pupil));
          await pupil.get("tasks/mine");
        }
      }),
    );
    for (let passed = 0; passed < RUN_EVERY; passed += OVERVIEW_INTERVAL) {
      wait(OVERVIEW_INTERVAL);
      const polls = [
        teacher.get(`tasks/grid?since=${since}`),
        teacher.post("overview"),
        screen.post("overview"),
      ];
      since = (await Promise.all(polls))[0].at;
    }
  }
  const { pupils: grid } = await teacher.get("tasks/grid");
  const attempts = Object.values(grid).flatMap((work) =>
    Object.values(work).map((one) => one.attempts),
  );
  expect(attempts.reduce((sum, count) => sum + count)).toBe(PUPILS * runs);
  for (const socket of sockets.values()) socket.close();

  const used = {
    rows: meterOf(classStub(group).id).rows,
    workerRequests: requests + sockets.size * PAGE_REQUESTS,
    // Each socket that closes wakes the object once more.
    objectRequests: requests + sockets.size + PUPILS * LOCKS,
    // The class is the lesson's only object, so at worst it is awake throughout.
    awake: LESSON_MINUTES * 60,
  };
  console.log(JSON.stringify(used));
  for (const [name, limit] of Object.entries(FREE_QUOTA))
    expect(used[name], name).toBeLessThan(limit / 10);
}, 120_000);
