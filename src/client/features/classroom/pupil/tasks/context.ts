import type { ClassReply, Task } from "../../../../../engine/api/types.ts";
import { type Loaded, useLoaded } from "../../../../../sdk/board/ui/hooks.ts";
import { type TaskTexts, useTaskTexts } from "../../tasks/texts.ts";
import type { PupilSession } from "../pupil-session.ts";

export type Me = NonNullable<ClassReply["me"]>;

/** Every part of a task's page receives this. */
export interface TaskProps {
  session: PupilSession;
  task: Task;
  texts: TaskTexts;
}

export function taskPath({ client }: PupilSession, { id }: Task): string {
  return `/c/${client.code}/task/${id}`;
}

export function playPath({ client }: PupilSession, { id }: Task): string {
  return `/c/${client.code}/play/${id}`;
}

/** A mission's match opens with its own briefing, so the task's page is left out while it has nothing to report. */
export function entryPath(session: PupilSession, task: Task): string {
  const { attempts, comment, helpSince } = session.work.progressOn(task.id);
  const isUntouched = attempts === 0 && !comment && helpSince === undefined;
  const isAnyUnderWay = (session.work.own.value?.mission ?? null) !== null;
  return task.goal.kind === "mission" && isUntouched && !isAnyUnderWay
    ? playPath(session, task)
    : taskPath(session, task);
}

export function homePath({ client }: PupilSession): string {
  return `/c/${client.code}/room`;
}

/** Fetches the pupil's progress whenever the class says that it has changed. The value comes once that is there too. */
export function useTasks(
  { work, client }: PupilSession,
  { tasks, workVersion }: Me,
): Loaded<TaskTexts> {
  const texts = useTaskTexts(tasks);
  const isLive = client.connection.status.value === "live";
  const fetched = useLoaded(() => work.fetch(), [workVersion, tasks.length, isLive]);
  return work.own.value ? texts : { error: fetched.error };
}
