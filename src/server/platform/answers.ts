// Objects answer with finished JSON, which the Worker passes on without spending its CPU on it.
import { Problem, type ProblemCode, problem } from "../../engine/problems.ts";
import { logFault } from "./logging.ts";

export interface Answer {
  status: number;
  json: string;
}

const DAY_SECONDS = 86_400;
const RETRY_SECONDS = 5;
/** The platform tells its failures apart only by their text. */
const FAILURES: [RegExp, ProblemCode][] = [
  [/spending cap/i, "spending_cap"],
  [/SQLITE_FULL|disk is full/i, "storage_full"],
  [/free tier|exceeded allowed/i, "quota_exceeded"],
];

/** What a failure of storage, or of a call to an object, means to a player. */
export function platformProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  logFault("platform", error);
  return problem(FAILURES.find(([text]) => text.test(String(error)))?.[1] ?? "unavailable");
}

/** Reads or writes storage. Past a quota, even a read throws. */
export function inStorage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw platformProblem(error);
  }
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  logFault("request", error);
  return problem("internal");
}

export function refusal(error: unknown): Answer {
  const { status, body } = asProblem(error);
  return { status, json: JSON.stringify({ error: body }) };
}

export async function answer(work: () => unknown): Promise<Answer> {
  try {
    return { status: 200, json: JSON.stringify(await work()) };
  } catch (error) {
    return refusal(error);
  }
}

export function respond({ status, json }: Answer): Response {
  const headers = new Headers({
    "Content-Type": "application/json",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
  });
  if (status === 429 || status === 503) {
    const untilMidnight = DAY_SECONDS - (Math.floor(Date.now() / 1000) % DAY_SECONDS);
    const wait = json.includes('"quota_exceeded"') ? untilMidnight : RETRY_SECONDS;
    headers.set("Retry-After", String(wait));
  }
  return new Response(json, { status, headers });
}

/** The value in an answer. A refusal is thrown as the problem that it holds. */
export function unwrap<T>({ status, json }: Answer): T {
  const value = JSON.parse(json);
  if (status >= 400) throw new Problem(status, value.error);
  return value;
}
