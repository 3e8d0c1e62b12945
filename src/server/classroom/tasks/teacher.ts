// What a teacher does with tasks and with the pupils' work on them.
import type { ParsedBody, Reply } from "../../../engine/api/index.ts";
import { pupilAt } from "../../../engine/classroom/roster.ts";
import type { AttemptRef } from "../../../engine/classroom/state.ts";
import { taskAt } from "../../../engine/classroom/tasks/list.ts";
import { problem } from "../../../engine/problems.ts";
import type { ClassStore, Edit } from "../store.ts";
import { notifyPupil, progressOf, putProgress } from "./work.ts";

/** This reads one row for each pupil, and none of their attempts. */
export function grid(store: ClassStore, since = 0): Reply<"GET /api/classes/{code}/tasks/grid"> {
  const changed = store.roster.pupils.flatMap(({ id }) => {
    const work = store.extra(`work:${id}`);
    return work && work.changedAt >= since ? [[id, work.tasks]] : [];
  });
  return { at: Date.now(), pupils: Object.fromEntries(changed) };
}

export function review(
  store: ClassStore,
  edit: Edit,
  request: ParsedBody<"POST /api/classes/{code}/tasks/review">,
): void {
  const { id: pupil } = pupilAt(edit.roster, request.pupil);
  const { id: task, outOf } = taskAt(edit.roster, request.task);
  const before = progressOf(store, pupil, task);
  const {
    comment = before.comment,
    mark = before.mark,
    helped = Boolean(request.comment),
  } = request;
  if ((mark ?? 0) > outOf) throw problem("mark_too_high", { limit: outOf });
  const after = {
    ...before,
    comment: comment ?? undefined,
    mark: mark ?? undefined,
    ...(helped && { helpSince: undefined, helpedAfter: before.attempts || undefined }),
  };
  putProgress(store, edit, pupil, { [task]: after });
  if (after.comment !== before.comment || after.helpSince !== before.helpSince)
    notifyPupil(edit, pupil);
}

export function projectAttempt(store: ClassStore, { roster }: Edit, ref: AttemptRef | null): void {
  if (ref && !store.attempts.find(ref)?.program) throw problem("unknown_attempt");
  roster.projectedAttempt = ref && { ...ref, since: Date.now() };
  if (ref) roster.projected = null;
}

/** The reply names neither the author nor the attempt's number, time or result. */
export function projectedProgram(
  store: ClassStore,
): Reply<"GET /api/classes/{code}/tasks/projected"> {
  const { projectedAttempt: ref } = store.roster;
  const program = ref && store.attempts.find(ref)?.program;
  if (!ref || !program) throw problem("unknown_attempt");
  return { task: taskAt(store.roster, ref.task), program };
}
