// This fuzz test lies apart from the others, because a class is imported by its Durable Object.
import { expect } from "vitest";
import {
  ClassFileError,
  fetchExport,
  partsOf,
  readClassFile,
} from "../../../src/client/features/classroom/teacher/settings/class-file.ts";
import { expectLineOf, expectSentence, fuzz } from "../../fuzz/fuzz.ts";
import { jsonTexts } from "../../fuzz/inputs.ts";
import { FIRST_STEPS, handIn, SOLUTION, setTasks } from "../../support/tasks.ts";
import { newClass } from "../../support/workerd/classes.ts";

/** A refusal starts with the path of a field, or quotes a field that an export does not have. */
const PLACE =
  /class\. ((format|version|settings)[.:]|(pupils|tasks|rounds|programs|progress|attempts)\.\d+[.:]|Unrecognized key)/;

const exportOf = ({ teacher }) => fetchExport((from) => teacher.get(`export?from=${from}`));

/** The export of a class that has an entry of each kind. It is the same in every run, so that the seed fixes the inputs. */
async function example() {
  const group = await newClass(2);
  const { teacher, pupils } = group;
  await teacher.post("list", { names: ["Zoë Käfer"] });
  await teacher.post("start", { number: 1, game: "turns", size: 3, groups: [[1, 2]] });
  await teacher.post("end");
  await pupils[0].post("handin", { game: "worms", source: "turn 0.25;" });
  const [task] = await setTasks(group, [
    FIRST_STEPS,
    { kind: "mission", game: "turns", mission: "duel" },
    { kind: "duel", game: "worms", level: "easy", options: { rounds: 2 } },
  ]);
  await handIn(pupils[0], task, "go(");
  await handIn(pupils[0], task, SOLUTION);
  await teacher.post("tasks/review", { pupil: 2, task, mark: 1, comment: "Was ill." });
  const file = JSON.parse(JSON.stringify(await exportOf(group)), (key, value) => {
    if (/^at$|At$/.test(key)) return 1_800_000_000_000;
    return key === "seed" ? "fixed" : value;
  });
  file.pupils.at(-1).name = "Swift Owl";
  return file;
}

/** Returns the message of the first part that is refused, or null. */
async function refusalOf({ teacher }, file) {
  for (const part of partsOf(file)) {
    const { status, body } = await teacher.tryPost("import", part);
    expect(status).toBeLessThan(500);
    if (status !== 200) return body.error.message;
  }
  return null;
}

/** Every reply here is also checked against its schema. */
async function expectUsable(group) {
  const { teacher } = await group.teacher.read();
  for (const { number } of teacher.rounds) await group.teacher.get(`rounds/${number}`);
  await group.teacher.get("tasks/grid");
  const file = await exportOf(group);
  const copy = await newClass(0);
  expect(await refusalOf(copy, file)).toBe(null);
  expect(await exportOf(copy)).toEqual(file);
  await copy.teacher.post("delete");
  if (teacher.pupils.length === 0) return;
  const pupil = await group.join({ slip: teacher.pupils[0].slip });
  await pupil.read();
  await pupil.get("tasks/mine");
}

const files = jsonTexts([await example()], { longest: 100_000 });

fuzz(
  "a class is imported and exported again, or its fault has a place",
  files,
  30,
  async (text) => {
    const file = await readClassFile(new Blob([text])).catch((error) => {
      expect(error).toBeInstanceOf(ClassFileError);
      // The other faults are those of the whole file.
      if (error.fault === "broken") expectLineOf(text, error.place.line);
    });
    if (!file) return false;
    const group = await newClass(0);
    const refusal = await refusalOf(group, file);
    if (refusal === null) await expectUsable(group);
    else {
      expectSentence(refusal);
      expect(refusal).toMatch(PLACE);
    }
    await group.teacher.post("delete");
    return refusal === null;
  },
);
