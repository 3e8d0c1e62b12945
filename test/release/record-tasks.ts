import { PAINT } from "../../src/games/beasts/puzzles/world.ts";
import { createClass } from "../support/classroom.ts";
import { FIRST_STEPS, handIn, SOLUTION, setTasks } from "../support/tasks.ts";

const PAINTING = {
  game: "beasts",
  title: "Grüße <b>",
  brief: "你好",
  rows: [[PAINT.start, PAINT.empty, PAINT.empty, PAINT.flag].join("")],
  energy: 20,
};

/** A class with each kind of task, attempts, a call for help, a comment, a mark and a mission under way. */
export async function recordTasks(site) {
  const group = await createClass(site, 2);
  const { code, teacher, pupils } = group;
  const [task, painted, mission] = await setTasks(group, [
    FIRST_STEPS,
    { kind: "painting", painting: PAINTING },
    { kind: "mission", game: "realms", mission: "1" },
    { kind: "duel", game: "beasts", level: "easy" },
  ]);
  await handIn(pupils[0], task, "go(");
  await handIn(pupils[0], task, SOLUTION);
  await handIn(pupils[1], painted, "go(13)");
  await pupils[1].post("tasks/help", { task: painted });
  await teacher.post("tasks/review", { pupil: 1, task, comment: "Gut", mark: 2 });
  const match = await pupils[0].post("tasks/mission", { task: mission });
  const get = (member, route) => site.ok(`/api/classes/${code}${route}`, { token: member.token });
  const reads = [];
  for (const [member, route] of [
    [teacher, `/tasks/attempts?task=${task}&pupil=1`],
    ...pupils.map((pupil) => [pupil, "/tasks/mine"]),
  ])
    reads.push({ token: member.token, route, reply: await get(member, route) });
  return {
    code,
    teacher: teacher.token,
    pupils: pupils.map(({ token }) => token),
    reads,
    tasks: (await pupils[0].read()).me.tasks,
    grid: (await teacher.get("tasks/grid")).pupils,
    painted,
    mission: { task: mission, match },
  };
}
