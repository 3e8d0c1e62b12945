// A class as release 0.1.0 stored it. test/release opens classes that that release really wrote.
import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import {
  fetchExport,
  partsOf,
} from "../../../src/client/features/classroom/teacher/settings/class-file.ts";
import { FIRST_STEPS, handIn, SOLUTION, setTasks } from "../../support/tasks.ts";
import { classStub, evictClass, newClass, runClassAlarm } from "../../support/workerd/classes.ts";
import { meterOf } from "../../support/workerd/meter.ts";

const NEWER_FIELDS = [
  ...["nextTeacherHash", "secondTeacher", "withdrawals", "projectedAttempt"],
  ...["tasks", "nextTask", "taskReceipts", "missions", "nextMission"],
];

const rowsOf = (group) =>
  runInDurableObject(classStub(group), (_, { storage }) => Object.fromEntries(storage.kv.list()));

/** Rewrites the class in format 1, where replacing a personal code or removing a pupil changed no seat's token. */
async function storeAsFormat1(group, changePupils) {
  const rows = await rowsOf(group);
  const { outdated, failingSince, generatedNames, recoveryRequests, pupils, ...roll } = JSON.parse(
    rows.roll.json,
  );
  for (const name of NEWER_FIELDS) delete roll[name];
  const { difficulty, ...round } = JSON.parse(rows["round:1"].json);
  const old = {
    roll: {
      ...roll,
      returns: [],
      pupils: changePupils(pupils.map(({ lockouts, ...pupil }) => pupil)),
    },
    "round:1": { ...round, level: difficulty },
  };
  await runInDurableObject(classStub(group), (_, { storage }) => {
    for (const [name, value] of Object.entries(old))
      storage.kv.put(name, { format: 1, json: JSON.stringify(value) });
  });
  await evictClass(group);
}

test("a page that has the class from before the migration is sent it again", async () => {
  const group = await newClass(2);
  await group.teacher.post("start", { number: 1, game: "turns", groups: [[1, 2]] });
  const { version } = await group.teacher.read();
  await storeAsFormat1(group, (pupils) => pupils);
  expect((await group.teacher.get(`updates?after=${version}`)).updates).toMatchObject([
    { class: { version: version + 1 } },
  ]);
});

test("it takes tasks and a second teacher", async () => {
  const group = await newClass(2);
  await group.teacher.post("start", { number: 1, game: "turns", groups: [[1, 2]] });
  await storeAsFormat1(group, (pupils) => pupils);
  expect((await group.teacher.read()).teacher).toMatchObject({ tasks: [], secondToken: null });
  const [task] = await setTasks(group, [FIRST_STEPS]);
  await group.teacher.post("second-teacher", { on: true });
  await evictClass(group);
  expect(await handIn(group.pupils[0], task, SOLUTION)).toMatchObject({ stars: 3 });
  expect((await group.teacher.read()).teacher.secondToken).toHaveLength(32);
});

test("it can be moved although it has nicknames that look alike or are invisible", async () => {
  const [group, moved] = [await newClass(3), await newClass(0)];
  await group.teacher.post("start", { number: 1, game: "turns", groups: [[1, 2]] });
  const names = ["Bern", "Bem", "\u2800"];
  await storeAsFormat1(group, (all) => all.map((one, index) => ({ ...one, name: names[index] })));
  const file = await fetchExport((from) => group.teacher.get(`export?from=${from}`));
  for (const part of partsOf(file)) await moved.teacher.post("import", part);
  expect((await moved.teacher.read()).screen.names).toEqual({ 1: "Bern", 2: "Bem", 3: "#3" });
});

test("devices that it shut out lose their seats, the others keep theirs, and a failed write loses nothing", async () => {
  const group = await newClass(3);
  await group.teacher.post("start", { number: 1, game: "turns", size: 3, groups: [[1, 2, 3]] });
  const seats = await Promise.all(group.pupils.map((pupil) => pupil.seat()));
  await storeAsFormat1(group, ([kept, reslipped]) => [
    kept,
    { ...reslipped, slips: 1, tokenHash: null },
  ]);

  const before = await rowsOf(group);
  const storage = meterOf(classStub(group).id);
  storage.commitFailure = "disk full";
  expect((await group.teacher.tryPost("settings", { title: "New" })).status).toBe(503);
  storage.commitFailure = null;
  expect(await rowsOf(group)).toEqual(before);

  await runClassAlarm(group);
  const statuses = await Promise.all(seats.map(async (seat) => (await seat.tryGet()).status));
  expect(statuses).toEqual([200, 401, 401]);
  const after = await rowsOf(group);
  expect([
    after.roll.format,
    after["round:1"].format,
    JSON.parse(after["round:1"].json).difficulty,
  ]).toEqual([2, 2, "easy"]);
});
