// Reads and changes the row that sums up one pupil's work on all tasks.
import type { Attempt, Progress } from "../../../engine/api/types.ts";
import { pupilAt } from "../../../engine/classroom/roster.ts";
import { NO_PROGRESS, withAttempt } from "../../../engine/classroom/tasks/progress.ts";
import type { ClassStore, Edit } from "../store.ts";

/** An attempt counts as activity of the class. Noting that costs a row, so it is done only this often. */
const ACTIVITY_PRECISION = 86_400_000;

/** By task. */
export function workOf(store: ClassStore, pupil: number): Record<number, Progress> {
  return store.extra(`work:${pupil}`)?.tasks ?? {};
}

export function progressOf(store: ClassStore, pupil: number, task: number): Progress {
  return workOf(store, pupil)[task] ?? NO_PROGRESS;
}

/** Call this at most once for a pupil in one change. An undefined entry removes that task's progress. */
export function putProgress(
  store: ClassStore,
  edit: Edit,
  pupil: number,
  changed: Record<number, Progress | undefined>,
): void {
  const before = workOf(store, pupil);
  const text = JSON.stringify({ ...before, ...changed });
  if (text !== JSON.stringify(before))
    edit.put(`work:${pupil}`, { changedAt: Date.now(), tasks: JSON.parse(text) });
}

/** Stores the pupil's latest attempt at a task, or its result. */
export function recordAttempt(
  store: ClassStore,
  edit: Edit,
  pupil: number,
  task: number,
  attempt: Attempt,
): void {
  edit.writeAttempts((table) => table.put(pupil, task, attempt));
  putProgress(store, edit, pupil, { [task]: withAttempt(progressOf(store, pupil, task), attempt) });
  if (Date.now() - edit.roster.activeAt > ACTIVITY_PRECISION) edit.roster.activeAt = Date.now();
}

/** Tells a pupil's page of a change to their work that was not the reply to a request of theirs. */
export function notifyPupil({ roster }: Edit, id: number): void {
  const pupil = pupilAt(roster, id);
  pupil.workVersion = (pupil.workVersion ?? 0) + 1;
}
