// Adds up pupils' marks. A mark is the stars of the best attempt, unless the teacher has overridden it.
import type { PupilInfo, Task } from "../../../../../engine/api/types.ts";
import { isLate, markOf } from "../../../../../engine/classroom/tasks/progress.ts";
import type { Say, SiteMessages } from "../../../../../sdk/board/text/catalogue.ts";
import { type Batch, batchesOf } from "../../tasks/batches.ts";
import type { Cell } from "../exports.ts";
import { type Grid, progressIn } from "../tasks/class-work.ts";

export interface Total {
  marks: number;
  outOf: number;
  percent: number;
  late: number;
  isOverridden: boolean;
}

/** A hidden task counts if someone has worked on it, or has a mark for it. */
export function markedBatches(grid: Grid, tasks: Task[]): Batch[] {
  const isBegun = ({ id }: Task): boolean => Object.values(grid).some((work) => work[id]);
  return batchesOf(tasks.filter((task) => !task.hidden || isBegun(task)));
}

export function totalOf(grid: Grid, pupil: number, tasks: Task[]): Total {
  const total = { marks: 0, outOf: 0, late: 0, isOverridden: false };
  for (const task of tasks) {
    const progress = progressIn(grid, pupil, task.id);
    total.marks += markOf(progress);
    total.outOf += task.outOf;
    total.late += Number(isLate(task, progress));
    total.isOverridden ||= progress.mark !== undefined;
  }
  return { ...total, percent: Math.round((100 * total.marks) / Math.max(1, total.outOf)) };
}

/** Returns a row for each pupil. The cell of a task that they have not tried is empty. */
export function markRows(
  grid: Grid,
  pupils: PupilInfo[],
  columns: { task: Task; title: string }[],
  say: Say<SiteMessages>,
): Cell[][] {
  const tasks = columns.map(({ task }) => task);
  const totals = (["total", "outOf", "percent", "late"] as const).map((name) =>
    say(`marks.${name}`),
  );
  const rows = pupils.map(({ id, name, realName }) => {
    const { marks, outOf, percent, late } = totalOf(grid, id, tasks);
    const each = tasks.map((task) => {
      const progress = progressIn(grid, id, task.id);
      return progress.attempts > 0 ? markOf(progress) : progress.mark;
    });
    return [realName, name, marks, outOf, percent, late, ...each];
  });
  const names = [say("export.realName"), say("export.nickname")];
  return [[...names, ...totals, ...columns.map(({ title }) => title)], ...rows];
}
