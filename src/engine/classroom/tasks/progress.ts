// A pupil's progress on a task, and what the teacher's pages make of it.
import type {
  Attempt,
  HandedProgram,
  Notation,
  OwnProgress,
  Progress,
  Task,
} from "../../api/types.ts";

/** A pupil who has failed a task this often since the teacher last helped counts as stuck. */
const STUCK_AFTER = 5;

export const NO_PROGRESS: Progress = { attempts: 0, stars: 0 };

export type TaskStatus = "notStarted" | "trying" | "stuck" | "solved";

/** The server and the pages give a painted puzzle the same id, so that a seed gives them the same run. */
export function paintingId(task: number): string {
  return `task-${task}`;
}

export function notationOf({ language, blocks }: HandedProgram): Notation {
  return blocks !== undefined && language === "python" ? "blocks" : language;
}

/** Call this for the latest attempt, and again once it has its result. Solving a task ends a call for help. */
export function withAttempt(before: Progress, { number, at, result }: Attempt): Progress {
  const after = { ...before, attempts: number, triedAt: at, latest: result };
  if (!result || result.stars <= before.stars) return after;
  return { ...after, stars: result.stars, solvedAt: before.solvedAt ?? at, helpSince: undefined };
}

/** A pupil is not sent the teacher's mark. */
export function ownPart(progress: Progress): OwnProgress {
  const { attempts, stars, triedAt, solvedAt, latest, helpSince, comment } = progress;
  return { attempts, stars, triedAt, solvedAt, latest, helpSince, comment };
}

export function statusOf({ attempts, stars, helpSince, helpedAfter = 0 }: Progress): TaskStatus {
  if (stars > 0) return "solved";
  if (helpSince !== undefined || attempts - helpedAfter >= STUCK_AFTER) return "stuck";
  return attempts > 0 ? "trying" : "notStarted";
}

export function markOf({ mark, stars }: Progress): number {
  return mark ?? stars;
}

export function isLate({ due }: Task, { solvedAt }: OwnProgress): boolean {
  return due !== null && solvedAt !== undefined && solvedAt > due;
}
