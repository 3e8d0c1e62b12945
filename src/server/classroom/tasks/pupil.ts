// What a pupil does with a task.
import type { ParsedBody, Reply } from "../../../engine/api/index.ts";
import type { OwnProgress } from "../../../engine/api/types.ts";
import { attemptSeed } from "../../../engine/classroom/secrets.ts";
import type { Content } from "../../../engine/classroom/tasks/goals.ts";
import { checkAtOnce } from "../../../engine/classroom/tasks/hand-ins.ts";
import { visibleTask, visibleTasks } from "../../../engine/classroom/tasks/list.ts";
import { notationOf, ownPart } from "../../../engine/classroom/tasks/progress.ts";
import type { ClassStore } from "../store.ts";
import type { DuelChecker } from "./duels.ts";
import { progressOf, putProgress, recordAttempt, workOf } from "./work.ts";

export function ownWork(
  store: ClassStore,
  pupil: number,
): Reply<"GET /api/classes/{code}/tasks/mine">["progress"] {
  const work = workOf(store, pupil);
  return Object.fromEntries(
    visibleTasks(store.roster).flatMap(({ id }) => (work[id] ? [[id, ownPart(work[id])]] : [])),
  );
}

/** Handing in the latest program again changes nothing, so a retry is safe. */
export function handInForTask(
  store: ClassStore,
  content: Content,
  duels: DuelChecker,
  pupil: number,
  { task, ...program }: ParsedBody<"POST /api/classes/{code}/tasks/handin">,
): Reply<"POST /api/classes/{code}/tasks/handin"> {
  const set = visibleTask(store.roster, task);
  const { attempts } = progressOf(store, pupil, task);
  const latest = store.attempts.find({ pupil, task, number: attempts });
  if (
    latest?.program?.source === program.source &&
    notationOf(latest.program) === notationOf(program)
  )
    return { progress: ownPart(progressOf(store, pupil, task)), seed: latest.seed };
  if (set.goal.kind === "duel") duels.requireRoomFor(pupil);
  const ref = { pupil, task, number: attempts + 1 };
  const seed = attemptSeed(store.roster, ref);
  const result = checkAtOnce(content, set, program, seed);
  store.change(
    (edit) => {
      if (!result) duels.enqueue(edit, ref);
      const attempt = { number: ref.number, at: Date.now(), program, seed, result };
      recordAttempt(store, edit, pupil, task, attempt);
    },
    { pupil },
  );
  return { progress: ownPart(progressOf(store, pupil, task)), seed };
}

export function askForHelp(
  store: ClassStore,
  pupil: number,
  { task, on }: ParsedBody<"POST /api/classes/{code}/tasks/help">,
): OwnProgress {
  const before = progressOf(store, pupil, visibleTask(store.roster, task).id);
  const after = { ...before, helpSince: on ? (before.helpSince ?? Date.now()) : undefined };
  store.change((edit) => putProgress(store, edit, pupil, { [task]: after }), { pupil });
  return ownPart(after);
}
