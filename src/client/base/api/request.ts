import type { Reply, RouteName } from "../../../engine/api/index.ts";
import type { ErrorBody } from "../../../engine/api/types.ts";
import { type AnySay, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { ExplainableError } from "../../../sdk/board/text/errors.ts";
import { type AnyOptions, type Api, fillUrl } from "./routes.ts";

const TIMEOUT = 15_000;

/** A refusal by the server. Status 0 means that no answer came. */
export class ApiError extends ExplainableError {
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, body: ErrorBody) {
    super(body.message);
    this.status = status;
    this.body = body;
  }

  /** Whether the same request may succeed in a moment. */
  get passing(): boolean {
    return this.status === 0 || this.body.code === "unavailable";
  }

  explain(say: AnySay): string {
    const { code, params, message } = this.body;
    // The daily quota starts again at midnight UTC.
    const time = new Date(new Date().setUTCHours(24, 0, 0, 0)).toLocaleTimeString([], {
      timeStyle: "short",
    });
    const kind = this.status === 422 ? "refusal" : "problem";
    return unchecked(say)(`${kind}.${code}`, { time, ...params }, message);
  }
}

export function unreachable(): ApiError {
  return new ApiError(0, { code: "offline", message: "The server cannot be reached." });
}

let clockOffset = 0;

/** The server's time. A phone's own clock can be minutes off. */
export function serverNow(): number {
  return Date.now() + clockOffset;
}

export function authorization(token: string | undefined): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Sends a request without checking its options' types. Pages call `api`, or another `Api` that is built on this. */
export async function request<R extends RouteName>(
  route: R,
  options: AnyOptions = {},
): Promise<Reply<R>> {
  const { token, body = {}, headers } = options;
  const isPost = route.startsWith("POST");
  let status = 0;
  let reply: Reply<R> & { error?: ErrorBody };
  try {
    const response = await fetch(fillUrl(route, options), {
      method: isPost ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...authorization(token), ...headers },
      body: isPost ? JSON.stringify(body) : undefined,
      signal: AbortSignal.timeout(TIMEOUT),
    });
    status = response.status;
    // The header is in whole seconds, so a smaller difference says nothing.
    const offset = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
    clockOffset = Math.abs(offset) > 2000 ? offset : 0;
    reply = await response.json();
  } catch {
    // With the day's requests used up, the platform itself answers, with a page.
    if (status === 429) throw new ApiError(503, { code: "quota_exceeded", message: "" });
    throw unreachable();
  }
  if (status >= 400) throw reply.error ? new ApiError(status, reply.error) : unreachable();
  return reply;
}

export const api: Api = request;

/** 128 random bits. `crypto.randomUUID` is missing on a plain-HTTP school network. */
export function randomKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
