// Three pupils work on tasks while faults are injected. They hand in shortly before kills.
import assert from "node:assert/strict";
import { games } from "../../src/games/index.ts";
import { FIRST_STEPS, handIn, SOLUTION, setTasks } from "../support/tasks.ts";
import { until } from "./patience.ts";

const [MISSION] = games.find(({ id }) => id === "realms").campaign.missions;

/** `attempt` makes one attempt, and returns what must be stored of it. Waiting for `every` kills keeps within a pupil's allowance. */
const KINDS = [
  {
    goal: FIRST_STEPS,
    every: 2,
    async attempt(_, pupil, task, number) {
      const isRight = number % 2 === 1;
      const source = `${isRight ? SOLUTION : "go(11)"}\n# Attempt ${number}`;
      await handIn(pupil, task, source);
      return { source, solved: isRight };
    },
  },
  {
    goal: {
      kind: "duel",
      game: "worms",
      level: "easy",
      options: { rounds: 2, worms: 1 },
      wins: 10,
    },
    every: 7,
    async attempt(_, pupil, task, number) {
      const source = `def act(view):\n    print(${number})`;
      await handIn(pupil, task, source);
      const result = async () => (await pupil.get("tasks/mine")).progress[task].latest;
      const { stars, error } = await until("a duel is checked", result);
      assert.ifError(error);
      return { source, solved: stars > 0 };
    },
  },
  {
    goal: { kind: "mission", game: "realms", mission: MISSION.id },
    every: 10,
    async attempt({ remote }, pupil, task) {
      const { id, token } = await pupil.post("tasks/mission", { task });
      // A repeat of this request may be refused, because the match is over.
      await remote.viewer(id, token).tryPost("resign");
      await until("a mission is over", async () => !(await pupil.get("tasks/mine")).mission);
      return { source: undefined, solved: false };
    },
  },
];

async function auditAttempts(teacher, pupil, task, made) {
  const { attempts } = await teacher.get(`tasks/attempts?task=${task}&pupil=${pupil.id}`);
  assert.deepEqual(
    attempts.map(({ program, result }) => ({ source: program?.source, solved: result.stars > 0 })),
    made,
    "An attempt was lost or doubled",
  );
  const progress = (await teacher.get("tasks/grid")).pupils[pupil.id][task];
  assert.deepEqual(
    [progress.attempts, progress.stars],
    [made.length, Math.max(...attempts.map(({ result }) => result.stars))],
    "The teacher's grid differs from the attempts",
  );
}

/** Gives each pupil one kind of task until the kills end. Returns a function that audits their attempts, and counts them. */
export async function workOnTasks(faults, teacher, pupils) {
  const goals = KINDS.map(({ goal }) => goal);
  const tasks = await setTasks({ teacher }, goals, { key: "The soak's batch of tasks" });
  const made = await Promise.all(
    KINDS.map(async ({ attempt, every }, index) => {
      const all = [];
      do all.push(await attempt(faults, pupils[index], tasks[index], all.length + 1));
      while (await faults.killIsNear(every));
      return all;
    }),
  );
  return async () => {
    const set = (await teacher.read()).teacher.tasks.map(({ id }) => id);
    assert.deepEqual(set, tasks, "A task was lost or doubled");
    for (const [index, task] of tasks.entries())
      await auditAttempts(teacher, pupils[index], task, made[index]);
    return made.flat().length;
  };
}
