import type { ZodError, ZodType } from "zod";
import { type Problem, problem } from "./problems.ts";

type SchemaProblemCode =
  "invalid_request" | "invalid_options" | "invalid_command" | "invalid_class_file";

const SHOWN_ISSUES = 3;
const DETAIL_LENGTH = 400;

/** Writes the path of a field. */
type PlaceOf = (path: PropertyKey[]) => string;

/** Makes a problem that names the fields that are wrong. */
function schemaProblem(code: SchemaProblemCode, error: ZodError, placeOf: PlaceOf): Problem {
  const detail = error.issues
    .slice(0, SHOWN_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${placeOf(path)}: ${message}` : message))
    .join("; ");
  return problem(code, { detail: detail.slice(0, DETAIL_LENGTH) });
}

export function validate<T>(
  schema: ZodType<T>,
  value: unknown,
  code: SchemaProblemCode,
  placeOf: PlaceOf = (path) => path.join("."),
): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw schemaProblem(code, parsed.error, placeOf);
  return parsed.data;
}
