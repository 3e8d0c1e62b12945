// Turns what went wrong in an attempt into the form that a class stores and counts.
import type { Game } from "../../../sdk/game/contract.ts";
import type { Note } from "../../../sdk/game/programs.ts";
import { format, type Params } from "../../../sdk/game/text.ts";
import type { AttemptError } from "../../api/types.ts";
import { LIMITS } from "../../limits.ts";
import { shortError } from "../../match/report.ts";
import { messagesOf } from "../../messages.ts";
import { PROBLEMS, type Problem } from "../../problems.ts";

/** A value may quote the program, so it is cut short. If all of them are still too long, they are left out. */
export function storableError(
  error: Omit<AttemptError, "params"> & { params: Params },
): AttemptError {
  const params = Object.fromEntries(
    Object.entries(error.params).map(([name, value]) => [
      name,
      typeof value === "string" ? value.slice(0, LIMITS.errorLength) : value,
    ]),
  );
  const fits = JSON.stringify(params).length <= LIMITS.errorParamsLength;
  return { ...error, params: fits ? params : {}, message: shortError(error.message) ?? "" };
}

export function errorOfNote(game: Game, { code: name, params, line }: Note): AttemptError {
  const code = `script.${name}`;
  const message = format(messagesOf(game), code, params) ?? code;
  return storableError({ code, params, message, kind: "run", line });
}

/** A problem that is not one of the engine's is a language's refusal to read the program. */
export function errorOfProblem({ code, message, params = {} }: Problem): AttemptError {
  return code in PROBLEMS
    ? storableError({ code: `problem.${code}`, params, message, kind: "run", line: 0 })
    : storableError({
        code: `refusal.${code}`,
        params,
        message,
        kind: "syntax",
        line: Number(params.line ?? 0),
      });
}
