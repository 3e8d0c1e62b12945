// The requests that change a class. Each is its route's body, with the rest of the route's path as its `type`.
import type { ParsedBody, RouteName } from "../../engine/api/index.ts";

type Request<Type extends string> = Type extends unknown
  ? { type: Type } & ParsedBody<`POST /api/classes/{code}/${Type}` & RouteName>
  : never;

export type TeacherRequest =
  | Request<"settings" | "rename" | "reslip" | "remove" | "approve" | "start" | "project">
  | Request<"second-teacher" | `tasks/${"edit" | "remove" | "review" | "project"}`>
  | { type: "teacher-token"; tokenHash: string }
  | { type: "pause" | "resume" | "end" | "tournament" | "delete" };

/** A second teacher may not make these. */
export const FIRST_TEACHER_ONLY: TeacherRequest["type"][] = [
  "delete",
  "second-teacher",
  "teacher-token",
];

export type PupilRequest = Request<"queue" | "handin" | "drafts"> | { type: "leave" };
