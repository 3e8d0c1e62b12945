// Moving a class to another site, and handing it to another teacher.
import { describe, expect, test } from "vitest";
import {
  copyOf,
  fetchExport,
  partsOf,
} from "../../../src/client/features/classroom/teacher/settings/class-file.ts";
import { FIRST_STEPS, handIn, puzzle, SOLUTION, setTasks } from "../../support/tasks.ts";
import { holderOf, newClass } from "../../support/workerd/classes.ts";
import { connect, DAY, refusalOf } from "../../support/workerd/workerd.ts";

const exportOf = ({ teacher }) => fetchExport((from) => teacher.get(`export?from=${from}`));

async function imported(file) {
  const group = await newClass(0);
  for (const part of partsOf(file)) await group.teacher.post("import", part);
  return group;
}

/** The class has a list, a removed pupil, a round, a program, a draft, and work with a mark. */
async function usedClass() {
  const group = await newClass(3);
  const { teacher, pupils } = group;
  await teacher.post("list", { names: ["Zoë Käfer"] });
  await teacher.post("start", { number: 1, game: "turns", size: 3, groups: [[1, 2, 3]] });
  await teacher.post("end");
  await teacher.post("remove", { pupil: 2 });
  await teacher.post("second-teacher", { on: true });
  await pupils[0].post("handin", { game: "worms", source: "turn 0.25;" });
  await pupils[0].post("drafts", { drafts: { "worm.py": "a private draft" } });
  const goals = [FIRST_STEPS, ...Array(5).fill(puzzle("long-road"))];
  const [task] = await setTasks(group, goals, { due: Date.now() + DAY });
  await handIn(pupils[0], task, "go(");
  await handIn(pupils[0], task, SOLUTION);
  await teacher.post("tasks/review", { pupil: 3, task, mark: 1, comment: "Was ill." });
  return group;
}

describe("export and import", () => {
  test("a class comes through whole, without tokens, codes or drafts", async () => {
    const group = await usedClass();
    const file = await exportOf(group);
    const { teacher: before } = await group.teacher.read();
    const secrets = [
      ...[group.teacher, ...group.pupils].map(({ token }) => token),
      ...before.pupils.map(({ slip }) => slip),
      ...[before.screenToken, before.secondToken, group.code, "private draft", "Hash"],
    ];
    expect(secrets.filter((secret) => JSON.stringify(file).includes(secret))).toEqual([]);
    expect(file).toMatchObject({
      pupils: { length: 3 },
      attempts: { length: 2 },
      programs: { length: 1 },
    });

    const moved = await imported(file);
    expect(await exportOf(moved)).toEqual(file);
    const { teacher: after } = await moved.teacher.read();
    expect(after.tournament).toEqual(before.tournament);
    expect((await moved.stranger.tryPost("join", { slip: before.pupils[0].slip })).status).toBe(
      403,
    );
    const pupil = await moved.join({ slip: after.pupils[0].slip });
    expect(await handIn(pupil, 1, "go(13)")).toMatchObject({ attempts: 3, stars: 3 });
    expect((await moved.join({ name: "New" })).id).toBe(5);
    expect(refusalOf(await moved.teacher.tryPost("import", partsOf(file)[0]))).toEqual([
      409,
      "class_in_use",
    ]);
    await moved.teacher.post("start", { number: 2, game: "turns" });
    await moved.teacher.post("delete");
    expect((await moved.teacher.tryGet()).status).toBe(404);
  });

  test("work that fills several pages and requests comes through too", async () => {
    const group = await newClass(1);
    const tasks = await setTasks(group, [FIRST_STEPS, FIRST_STEPS, FIRST_STEPS]);
    const blocks = JSON.stringify({ note: "é".repeat(39_000) });
    for (let count = 0; count < 28; count++)
      await handIn(group.pupils[0], tasks[count % 2], `# ${count}`, { blocks });
    expect((await group.teacher.get("export")).next).not.toBe(null);
    const file = await exportOf(group);
    expect(file.attempts).toHaveLength(28);
    expect(await exportOf(await imported(file))).toEqual(file);
  });

  test("removing a pupil during an export loses nobody else's attempts", async () => {
    const group = await newClass(8);
    const tasks = await setTasks(group, Array(150).fill(FIRST_STEPS));
    await handIn(group.pupils[6], tasks.at(-1), SOLUTION);
    let isRemoved = false;
    const file = await fetchExport(async (from) => {
      if (from > 0 && !isRemoved) {
        isRemoved = true;
        await group.teacher.post("remove", { pupil: 1 });
      }
      return group.teacher.get(`export?from=${from}`);
    });
    expect(file).toMatchObject({ pupils: { length: 7 }, attempts: [{ pupil: 7 }] });
  });

  test("a copy has the tasks, hidden and without dates, and no pupil", async () => {
    const group = await usedClass();
    const { tasks, pupils, attempts, progress, rounds } = await exportOf(
      await imported(copyOf(await group.teacher.read())),
    );
    expect([pupils, attempts, progress, rounds]).toEqual([[], [], [], []]);
    expect(tasks).toHaveLength(6);
    expect(tasks[0]).toMatchObject({ goal: FIRST_STEPS, hidden: true, due: null, setAt: null });
  });

  test("a part with a fault is refused whole, and the fault is named", async () => {
    const group = await newClass(0);
    const head = {
      format: "matchstick-class",
      version: 1,
      pupils: [{ id: 1, name: "A", realName: null }],
    };
    const refusal = async (more) =>
      (await group.teacher.tryPost("import", { ...head, ...more })).body.error.message;
    expect(await refusal({ Tasks: [] })).toContain("Tasks");
    expect(await refusal({ progress: [{ pupil: 1, task: 1, attempts: 1, stars: 9 }] })).toContain(
      "stars",
    );
    expect(await refusal({ progress: [{ pupil: 1, task: 1, attempts: 1, stars: 1 }] })).toContain(
      "no such task",
    );
    expect((await exportOf(group)).pupils).toEqual([]);
  });

  test.each([
    ["a field of the wrong kind", { hidden: "no" }, "tasks.5.hidden: Invalid input"],
    ["an unknown puzzle", { goal: puzzle("none") }, "tasks.5: "],
  ])("a later part with %s names the entry by its place in the file", async (_, change, place) => {
    const file = await exportOf(await usedClass());
    Object.assign(file.tasks[5], change);
    await expect(imported(file)).rejects.toThrow(`a class. ${place}`);
  });
});

describe("teachers' links", () => {
  async function secondTeacher(group) {
    await group.teacher.post("second-teacher", { on: true });
    return holderOf(group, (await group.teacher.read()).teacher.secondToken);
  }

  test("a second teacher teaches until the link is withdrawn, and it never works again", async () => {
    const group = await newClass(0);
    const second = await secondTeacher(group);
    expect(await setTasks({ teacher: second }, [FIRST_STEPS])).toEqual([1]);
    for (const route of ["delete", "second-teacher", "teacher-token"])
      expect(refusalOf(await second.tryPost(route, { on: false }))).toEqual([
        403,
        "first_teacher_required",
      ]);
    const socket = await connect({ path: `/api/classes/${group.code}` }, second);
    await group.teacher.post("second-teacher", { on: false });
    await socket.closed;
    const next = await secondTeacher(group);
    expect([(await second.tryGet()).status, (await next.tryGet()).status]).toEqual([401, 200]);
  });

  test("whoever loses a teacher's link cannot go on reading programs as the projector", async () => {
    const group = await newClass(0);
    const screenOf = async (teacher) => holderOf(group, (await teacher.read()).teacher.screenToken);
    const statusOf = async (screen) => (await screen.tryGet()).status;
    const first = await screenOf(await secondTeacher(group));
    expect(await statusOf(first)).toBe(200);
    await group.teacher.post("second-teacher", { on: false });
    const next = await screenOf(group.teacher);
    await group.teacher.post("second-teacher", { on: false });
    expect([await statusOf(first), await statusOf(next)]).toEqual([401, 200]);
    const { teacherToken } = await group.teacher.post("teacher-token");
    const last = await screenOf(holderOf(group, teacherToken));
    expect([await statusOf(next), await statusOf(last)]).toEqual([401, 200]);
  });

  test("a replaced link works until the new one is first used, and takes the second teacher's with it", async () => {
    const group = await newClass(0);
    const second = await secondTeacher(group);
    const lost = holderOf(group, (await group.teacher.post("teacher-token")).teacherToken);
    const fresh = holderOf(group, (await group.teacher.post("teacher-token")).teacherToken);
    expect((await fresh.read()).teacher).toMatchObject({ isSecond: false, secondToken: null });
    for (const old of [group.teacher, second, lost]) expect((await old.tryGet()).status).toBe(401);
  });
});
