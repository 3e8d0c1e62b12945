// The routes for a class's tasks.
import { z } from "zod";
import { LIMITS } from "../../limits.ts";
import { emptyObject, idempotencyKey, optionalNumberParameter } from "../fields.ts";
import type { RouteTable } from "../route.ts";
import { matchKey } from "../schemas/classroom.ts";
import {
  attempt,
  comment,
  handedProgram,
  ownProgress,
  progress,
  serial,
  stars,
  task,
  taskGoal,
  taskTerms,
} from "../schemas/tasks.ts";

const action = { token: "required", reply: emptyObject } as const;
const tasks = z.array(serial).max(LIMITS.tasks);
const goals = z
  .array(taskGoal)
  .min(1)
  .max(LIMITS.tasks)
  .refine(
    (all) => all.filter(({ kind }) => kind !== "puzzle").length <= LIMITS.costlyGoals,
    `at most ${LIMITS.costlyGoals} goals of one request may be other than the site's puzzles`,
  );
const serialParameter = z.coerce.number<number>().int().min(1);

export const TASK_ROUTES = {
  "POST /api/classes/{code}/tasks/set": {
    summary: "Teacher: Set a task for each goal. Replies with their ids",
    token: "required",
    body: taskTerms.partial().extend({ goals, key: idempotencyKey }),
    reply: z.object({ tasks: z.array(z.int()) }),
  },
  "POST /api/classes/{code}/tasks/edit": {
    ...action,
    summary: "Teacher: Change the date or the language of tasks, or hide or show them",
    body: taskTerms.partial().extend({ tasks }),
  },
  "POST /api/classes/{code}/tasks/remove": {
    ...action,
    summary: "Teacher: Remove tasks, with all attempts at them",
    body: z.object({ tasks }),
  },
  "GET /api/classes/{code}/tasks/grid": {
    summary: "Teacher: Every pupil's progress. With `since`, only of those whose work has changed",
    token: "required",
    query: z.object({ since: optionalNumberParameter }),
    reply: z.object({
      at: z.number().describe("Pass this as the next `since`"),
      pupils: z
        .record(z.string(), z.record(z.string(), progress))
        .describe("By pupil, and then by task"),
    }),
  },
  "POST /api/classes/{code}/tasks/review": {
    ...action,
    summary:
      "Teacher: Comment on a pupil's work or override its stars. Null removes either. A comment, or `helped`, answers a call for help",
    body: z.object({
      pupil: serial,
      task: serial,
      comment: comment.nullable().optional(),
      mark: stars.nullable().optional(),
      helped: z.boolean().optional(),
    }),
  },
  "POST /api/classes/{code}/tasks/project": {
    ...action,
    summary: "Teacher: Put an attempt on the projector without its name, or with null take it off",
    body: z.object({
      attempt: z.object({ pupil: serial, task: serial, number: serial }).nullable(),
    }),
  },
  "GET /api/classes/{code}/tasks/projected": {
    summary: "Teacher or projector: The program on the projector",
    token: "required",
    reply: z.object({ task, program: handedProgram }),
  },
  "GET /api/classes/{code}/tasks/attempts": {
    summary: `The last ${LIMITS.attemptsKept} attempts at a task, oldest first: a pupil's own, or for the teacher those of \`pupil\``,
    token: "required",
    query: z.object({ task: serialParameter, pupil: serialParameter.optional() }),
    reply: z.object({ attempts: z.array(attempt) }),
  },

  "GET /api/classes/{code}/tasks/mine": {
    summary: "Pupil: One's own progress. Ask again when the class's `me.workVersion` changes",
    token: "required",
    reply: z.object({
      progress: z.record(z.string(), ownProgress).describe("By task"),
      mission: z.int().nullable().describe("The task whose mission is under way"),
    }),
  },
  "POST /api/classes/{code}/tasks/handin": {
    summary:
      "Pupil: Hand in a program for a task. A repeat of the latest program is not a new attempt",
    token: "required",
    body: handedProgram.extend({ task: serial }),
    reply: z.object({
      progress: ownProgress.describe("Its `latest` is this program's result"),
      seed: z.string().optional().describe("What the program was checked with"),
    }),
  },
  "POST /api/classes/{code}/tasks/mission": {
    summary: "Pupil: Start a task's mission, or go on with it. That drops any other one under way",
    token: "required",
    body: z.object({ task: serial }),
    reply: matchKey,
  },
  "POST /api/classes/{code}/tasks/help": {
    summary: "Pupil: Ask for help with a task, or withdraw that",
    token: "required",
    body: z.object({ task: serial, on: z.boolean().default(true) }),
    reply: ownProgress,
  },
} satisfies RouteTable;
