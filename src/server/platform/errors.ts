// Turns whatever was thrown into a problem that a caller can be told.
import { type PlainProblemCode, Problem, problem } from "../../engine/problems.ts";
import { logFault } from "./logging.ts";

/** The platform's failures can be told apart only by their text. */
const FAILURES: [RegExp, PlainProblemCode][] = [
  [/spending cap/i, "spending_cap"],
  [/SQLITE_FULL|disk is full/i, "storage_full"],
  [/free tier|exceeded allowed/i, "quota_exceeded"],
];

/** For a failure of storage, or of a call to an object. */
export function platformProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  logFault("platform", error);
  return problem(FAILURES.find(([text]) => text.test(String(error)))?.[1] ?? "unavailable");
}

/** Wraps every use of storage. Past a quota, even a read throws. */
export function inStorage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw platformProblem(error);
  }
}

/** Anything but a problem is a bug. It is logged, and the caller is not told its details. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  logFault("request", error);
  return problem("internal");
}
