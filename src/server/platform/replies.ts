// Objects reply with finished JSON, which the Worker passes on without spending processor time on it.
import { Problem } from "../../engine/problems.ts";
import { nextReset } from "../../engine/quota.ts";
import { asProblem } from "./errors.ts";

declare const CONTENT: unique symbol;

/** With a status under 400, `json` is a `T`. Otherwise it is an error. */
export interface JsonReply<T> {
  status: number;
  json: string & { readonly [CONTENT]?: T };
}

const RETRY_SECONDS = 5;

export function jsonReply<T>(value: T, status = 200): JsonReply<T> {
  return { status, json: JSON.stringify(value) };
}

export function errorReply(error: unknown): JsonReply<never> {
  const { status, body } = asProblem(error);
  return { status, json: JSON.stringify({ error: body }) };
}

/** Replies with what `work` returns or throws. */
export async function replyWith<T>(work: () => T): Promise<JsonReply<Awaited<T>>> {
  try {
    return jsonReply(await work());
  } catch (error) {
    return errorReply(error);
  }
}

/** Returns the value in a reply, or throws its error. */
export function unwrap<T>({ status, json }: JsonReply<T>): T {
  const value = JSON.parse(json);
  if (status >= 400) throw new Problem(status, value.error);
  return value;
}

export function toResponse({ status, json }: JsonReply<unknown>): Response {
  const headers = new Headers({
    "Content-Type": "application/json",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
  });
  if (status === 429 || status === 503) {
    const untilMidnight = Math.ceil((nextReset(Date.now()) - Date.now()) / 1000);
    headers.set(
      "Retry-After",
      String(json.includes('"quota_exceeded"') ? untilMidnight : RETRY_SECONDS),
    );
  }
  return new Response(json, { status, headers });
}
