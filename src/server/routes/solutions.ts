// Serves the puzzles' solutions, to a class's teacher only.
import type { ROUTES } from "../../engine/api/index.ts";
import type { Snippet } from "../../sdk/game/puzzles.ts";
import { jsonReply, unwrap } from "../platform/replies.ts";
import { callClass } from "./call-class.ts";
import type { Handlers } from "./handler.ts";

export type SolutionRoute = "GET /api/classes/{code}/solutions";

/** The key is a puzzle's id. */
export type Solutions = Record<string, Snippet>;

export function solutionHandlers(
  solutions: Solutions,
): Handlers<Pick<typeof ROUTES, SolutionRoute>> {
  const reply = jsonReply({ solutions });
  return {
    async "GET /api/classes/{code}/solutions"(call) {
      unwrap(
        await callClass(call, "idempotent", (classroom) =>
          classroom.requireTeacher(call.tokenHash),
        ),
      );
      return reply;
    },
  };
}
