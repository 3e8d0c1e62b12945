import type { ZodError, ZodType } from "zod";
import { type Problem, problem } from "./problems.ts";

type SchemaProblemCode =
  "invalid_request" | "invalid_options" | "invalid_command" | "invalid_class_file";

const SHOWN_ISSUES = 3;
const DETAIL_LENGTH = 400;

/** Makes a problem that names the fields that are wrong. */
function schemaProblem(code: SchemaProblemCode, error: ZodError): Problem {
  const detail = error.issues
    .slice(0, SHOWN_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
  return problem(code, { detail: detail.slice(0, DETAIL_LENGTH) });
}

export function validate<T>(schema: ZodType<T>, value: unknown, code: SchemaProblemCode): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw schemaProblem(code, parsed.error);
  return parsed.data;
}
