// What the teacher's pages make of the pupils' progress, and how they read an exported class.
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { spreadsheet } from "../../src/client/features/classroom/teacher/exports.ts";
import {
  markedBatches,
  markRows,
} from "../../src/client/features/classroom/teacher/marks/marks.ts";
import { readClassFile } from "../../src/client/features/classroom/teacher/settings/class-file.ts";
import { ClassWork } from "../../src/client/features/classroom/teacher/tasks/class-work.ts";
import {
  mostCommonError,
  needingHelp,
} from "../../src/client/features/classroom/teacher/tasks/insights.ts";

const pupils = [1, 2, 3, 4, 5, 6].map((id) => ({ id, name: `P${id}`, realName: null }));
const task = (id, more) => ({
  id,
  batch: id,
  outOf: 3,
  due: null,
  hidden: false,
  setAt: id,
  ...more,
});
const failed = (attempts, triedAt, code = "wall") => ({
  attempts,
  triedAt,
  stars: 0,
  latest: { stars: 0, error: { code } },
});

describe("the grid", () => {
  const tasks = [task(1), task(2), task(3, { hidden: true })];

  test("puts first who asked first, and then who is stuck on their present task", () => {
    const grid = {
      1: { 1: failed(6, 10) },
      2: { 1: failed(9, 10) },
      3: { 1: failed(20, 10), 2: failed(1, 20), 3: { attempts: 0, stars: 0, helpSince: 1 } },
      4: { 2: { attempts: 0, stars: 0, helpSince: 30 } },
      5: { 1: { attempts: 1, stars: 1, helpSince: 20 }, 2: failed(7, 40) },
      6: { 1: { ...failed(9, 10), helpedAfter: 5 } },
    };
    const found = needingHelp(grid, pupils, tasks).map(
      (cell) => `${cell.pupil.name} on ${cell.task.id}`,
    );
    expect(found).toEqual(["P5 on 1", "P4 on 2", "P2 on 1", "P1 on 1"]);
  });

  test("counts each pupil's latest error once, and none of a task that they have solved", () => {
    const grid = {
      1: { 1: failed(30, 10) },
      2: { 1: failed(1, 10), 2: failed(1, 20, "colon") },
      3: { 1: failed(1, 10, "colon") },
      4: { 1: { ...failed(2, 10), stars: 3 } },
    };
    const { error, cells } = mostCommonError(grid, pupils, tasks);
    expect([error.code, cells.map(({ pupil }) => pupil.id)]).toEqual(["colon", [2, 3]]);
    expect(mostCommonError({}, pupils, tasks)).toBe(undefined);
  });
});

test("the markbook's CSV has overrides and late work, and no text that a spreadsheet would run", () => {
  const all = [
    task(1, { due: 100 }),
    task(2),
    task(3, { hidden: true }),
    task(4, { hidden: true }),
  ];
  const grid = {
    1: { 1: { attempts: 2, stars: 2, solvedAt: 101 }, 3: { attempts: 1, stars: 0 } },
    2: {
      1: { attempts: 1, stars: 3, solvedAt: 100, mark: 0 },
      2: { attempts: 0, stars: 0, mark: 3 },
    },
  };
  const tasks = markedBatches(grid, all).flatMap((batch) => batch.tasks);
  const columns = tasks.map((one) => ({ task: one, title: `@task ${one.id}` }));
  const named = [{ id: 1, name: "=1+1", realName: 'Käfer, "Zoë"' }, pupils[1]];
  const text = spreadsheet(
    markRows(grid, named, columns, (key) => key.split(".")[1]),
    "en",
  );
  expect(Papa.parse(text.trim()).data).toEqual([
    [
      "realName",
      "nickname",
      "total",
      "outOf",
      "percent",
      "late",
      "'@task 1",
      "'@task 2",
      "'@task 3",
    ],
    ['Käfer, "Zoë"', "'=1+1", "2", "9", "22", "1", "2", "", "0"],
    ["", "P2", "3", "9", "33", "0", "0", "3", ""],
  ]);
});

test("a title of several lines does not become a formula", () => {
  const titles = ["=1+1\nmaze", "@A1\u2028maze"];
  expect(Papa.parse(spreadsheet([titles], "en").trim(), { newline: "\r\n" }).data).toEqual([
    titles.map((title) => `'${title}`),
  ]);
});

test("the whole grid is fetched once, and again only if that failed", async () => {
  const asked = [];
  const work = new ClassWork({
    async call(_, { query }) {
      if (asked.push(query.since) === 1) throw new Error("offline");
      return { at: 7, pupils: {} };
    },
  });
  await expect(work.fetch()).rejects.toThrow("offline");
  await Promise.all([work.fetch(), work.fetch()]);
  await work.fetch();
  expect(asked).toEqual([0, 0, 7]);
});

describe("an exported class", () => {
  const file = {
    ...{ format: "matchstick-class", version: 1, pupils: [{ id: 1, name: "Zoë" }] },
    ...{ tasks: [], rounds: [], programs: [], progress: [], attempts: [] },
  };
  const text = JSON.stringify(file, null, 2);
  const read = (content) => readClassFile(new Blob([content]));

  test("is read as an editor on Windows saves it", async () => {
    expect(await read(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`)).toEqual(file);
  });

  test.each([
    ["cut short", text.slice(0, -20), "broken"],
    ["in another encoding", Buffer.from(text, "latin1"), "unreadable"],
    ["a class list", "Name\nZoë", "broken"],
    ["other JSON", "[]", "foreign"],
    ["without one of its lists", JSON.stringify({ ...file, attempts: undefined }), "foreign"],
    ["from a later release", JSON.stringify({ ...file, version: 2 }), "newer"],
  ])("is refused if it is %s", async (_, content, fault) => {
    await expect(read(content)).rejects.toMatchObject({ fault });
  });

  test.each([
    ["a comma too many", '{\r\n"pupils": [1,]}', 2, 14],
    ["no end", '{\n\n"pupils": [', 3, 12],
    ["brackets without end", "[".repeat(100_000), 1, 101],
  ])("with %s is refused at its line and column", async (_, content, line, column) => {
    await expect(read(content)).rejects.toMatchObject({ place: { line, column } });
  });
});
