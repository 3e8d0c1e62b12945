// The tasks that a teacher has set. These functions change the roster that they are handed, which is a copy.
import { digest } from "../../../sdk/game/digest.ts";
import type { ParsedBody } from "../../api/index.ts";
import type { Task, TaskTerms } from "../../api/types.ts";
import { LIMITS } from "../../limits.ts";
import { problem } from "../../problems.ts";
import type { Roster } from "../state.ts";
import { type Content, checkGoal, notationsFor } from "./goals.ts";

/** The roster remembers the keys of this many of the latest requests that set tasks. */
const RECEIPTS_KEPT = 8;

export function taskAt(roster: Roster, id: number): Task {
  const task = roster.tasks.find((one) => one.id === id);
  if (!task) throw problem("unknown_task");
  return task;
}

export function visibleTasks({ tasks }: Roster): Task[] {
  return tasks.filter(({ hidden }) => !hidden);
}

export function visibleTask(roster: Roster, id: number): Task {
  const task = taskAt(roster, id);
  if (task.hidden) throw problem("unknown_task");
  return task;
}

/** Adds a task, or replaces the one with its id. */
function putTask(roster: Roster, content: Content, task: Task): void {
  const offered = notationsFor(content, task.goal);
  // A mission is played by hand, so a language that is fixed for several tasks at once does not apply to it.
  const notation = offered.length === 0 ? null : task.notation;
  if (notation && !offered.includes(notation)) throw problem("notation_not_offered", { notation });
  const others = roster.tasks.filter(({ id }) => id !== task.id);
  if (others.length >= LIMITS.tasks) throw problem("too_many_tasks", { limit: LIMITS.tasks });
  roster.tasks = [...others, { ...task, notation }].sort((a, b) => a.id - b.id);
  roster.nextTask = Math.max(roster.nextTask, task.id + 1);
}

/** Checks the task's goal against today's games and puzzles. */
export function addTask(roster: Roster, content: Content, task: Omit<Task, "outOf">): void {
  putTask(roster, content, { ...task, outOf: checkGoal(content, task.goal) });
  const goals = JSON.stringify(roster.tasks.map(({ goal }) => goal));
  if (new TextEncoder().encode(goals).length > LIMITS.goalsBytes)
    throw problem("tasks_too_large", { kilobytes: LIMITS.goalsBytes / 1024 });
}

/** Returns the ids of the new tasks. */
export function setTasks(
  roster: Roster,
  content: Content,
  request: ParsedBody<"POST /api/classes/{code}/tasks/set">,
  now: number,
): number[] {
  const { goals, key, due = null, notation = null, hidden = false } = request;
  const receipt = key === undefined ? null : digest(request);
  const earlier = roster.taskReceipts.find((one) => one.receipt === receipt);
  const first = earlier?.first ?? roster.nextTask;
  if (!earlier) {
    const shared = { batch: first, due, notation, hidden, setAt: hidden ? null : now };
    for (const [index, goal] of goals.entries())
      addTask(roster, content, { id: first + index, goal, ...shared });
    if (receipt)
      roster.taskReceipts = [...roster.taskReceipts, { receipt, first }].slice(-RECEIPTS_KEPT);
  }
  return goals.map((_, index) => first + index);
}

export function editTask(
  roster: Roster,
  content: Content,
  id: number,
  terms: Partial<TaskTerms>,
  now: number,
): void {
  const task = taskAt(roster, id);
  const { due = task.due, notation = task.notation, hidden = task.hidden } = terms;
  const setAt = task.setAt ?? (hidden ? null : now);
  putTask(roster, content, { ...task, due, notation, hidden, setAt });
}

export function removeTasks(roster: Roster, ids: number[]): void {
  roster.tasks = roster.tasks.filter(({ id }) => !ids.includes(id));
  if (roster.projectedAttempt && ids.includes(roster.projectedAttempt.task))
    roster.projectedAttempt = null;
}
