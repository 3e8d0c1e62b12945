import type { TASK_ROUTES } from "../../engine/api/routes/tasks.ts";
import { callClass } from "./call-class.ts";
import { byTeacher } from "./classes.ts";
import type { Handlers } from "./handler.ts";

export const taskHandlers: Handlers<typeof TASK_ROUTES> = {
  "POST /api/classes/{code}/tasks/set": (call) =>
    callClass(call, call.body.key === undefined ? "once" : "idempotent", (classroom) =>
      classroom.setTasks(call.tokenHash, call.body),
    ),
  "POST /api/classes/{code}/tasks/edit": (call) =>
    byTeacher(call, { ...call.body, type: "tasks/edit" }),
  "POST /api/classes/{code}/tasks/remove": (call) =>
    byTeacher(call, { ...call.body, type: "tasks/remove" }),
  "POST /api/classes/{code}/tasks/review": (call) =>
    byTeacher(call, { ...call.body, type: "tasks/review" }),
  "POST /api/classes/{code}/tasks/project": (call) =>
    byTeacher(call, { ...call.body, type: "tasks/project" }),
  "GET /api/classes/{code}/tasks/grid": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.grid(call.tokenHash, call.query.since)),
  "GET /api/classes/{code}/tasks/projected": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.projectedProgram(call.tokenHash)),
  "GET /api/classes/{code}/tasks/attempts": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.attempts(call.tokenHash, call.query)),

  "GET /api/classes/{code}/tasks/mine": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.ownWork(call.tokenHash)),
  "POST /api/classes/{code}/tasks/handin": (call) =>
    callClass(call, "idempotent", (classroom) =>
      classroom.handInForTask(call.tokenHash, call.body),
    ),
  "POST /api/classes/{code}/tasks/mission": (call) =>
    callClass(call, "idempotent", (classroom) =>
      classroom.playMission(call.tokenHash, call.body.task),
    ),
  "POST /api/classes/{code}/tasks/help": (call) =>
    callClass(call, "idempotent", (classroom) => classroom.askForHelp(call.tokenHash, call.body)),
};
