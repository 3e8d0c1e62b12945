// The requests that change a class. Each is its route's body, with the route's last word as its `type`.
import type { ParsedBody, RouteName } from "../../engine/api/index.ts";

type Request<Type extends string> = Type extends unknown
  ? { type: Type } & ParsedBody<`POST /api/classes/{code}/${Type}` & RouteName>
  : never;

export type TeacherRequest =
  | Request<"settings" | "rename" | "reslip" | "remove" | "approve" | "start" | "project">
  | { type: "pause" | "resume" | "end" | "tournament" | "delete" };

export type PupilRequest = Request<"queue" | "handin" | "drafts"> | { type: "leave" };
