// Deletes the work of removed pupils, and the work on removed tasks. A large class has too much of it for one
// request, so the pupils who are left over are stored with the removal, and alarms go on with them.
import { LIMITS } from "../../../engine/limits.ts";
import type { ClassStore, Edit } from "../store.ts";
import { putProgress, workOf } from "./work.ts";

/** These are in the time that deleting one attempt takes. `entry` is one task in a row of progress that is rewritten. */
const COST = { slice: 10_000, entry: 5 };

export function isPurging(store: ClassStore): boolean {
  return store.extra("purging") !== null;
}

/** Call this once the removal is in `edit.roster`. `affected` lists the pupils whose work it may concern. */
export function purgeSlice(store: ClassStore, edit: Edit, affected: number[] = []): void {
  const waiting = new Set([...(store.extra("purging") ?? []), ...affected]);
  let cost = 0;
  for (const pupil of waiting) {
    if (cost >= COST.slice) break;
    cost += purgePupil(store, edit, pupil);
    waiting.delete(pupil);
  }
  edit.put("purging", waiting.size > 0 ? [...waiting] : null);
}

/** Returns the cost. */
function purgePupil(store: ClassStore, edit: Edit, pupil: number): number {
  const { pupils, tasks } = edit.roster;
  const isRemoved = !pupils.some(({ id }) => id === pupil);
  const kept = new Set(isRemoved ? [] : tasks.map(({ id }) => id));
  const work = workOf(store, pupil);
  const begun = Object.keys(work).map(Number);
  const dropped = begun.filter((task) => !kept.has(task));
  if (isRemoved) {
    edit.put(`work:${pupil}`, null);
    edit.writeAttempts((table) => table.delete(pupil));
  } else if (dropped.length > 0) {
    putProgress(store, edit, pupil, Object.fromEntries(dropped.map((task) => [task, undefined])));
    edit.writeAttempts((table) => table.delete(pupil, dropped));
  }
  const attempts = dropped.map((task) => Math.min(work[task]?.attempts ?? 0, LIMITS.attemptsKept));
  return attempts.reduce((sum, count) => sum + count, COST.entry * begun.length);
}
