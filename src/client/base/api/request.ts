import type { Reply, RouteName } from "../../../engine/api/index.ts";
import type { ErrorBody } from "../../../engine/api/types.ts";
import { type AnySay, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { ExplainableError } from "../../../sdk/board/text/errors.ts";
import { type AnyOptions, type Api, fillUrl } from "./routes.ts";

const TIMEOUT = 15_000;

/** The server refused a request, or with status 0 did not answer. */
export class ApiError extends ExplainableError {
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, body: ErrorBody) {
    super(body.message);
    this.status = status;
    this.body = body;
  }

  /** Says whether the same request may succeed if it is retried soon. */
  get isTransient(): boolean {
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

/** Returns the time on the server's clock. A phone's own clock can be minutes off. */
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
    // The header has whole seconds only, so an offset under two seconds is ignored.
    const offset = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
    clockOffset = Math.abs(offset) > 2000 ? offset : 0;
    reply = await response.json();
  } catch {
    // Once the daily quota is used up, Cloudflare itself answers, with a page instead of JSON.
    if (status === 429) throw new ApiError(503, { code: "quota_exceeded", message: "" });
    throw unreachable();
  }
  if (status >= 400) throw reply.error ? new ApiError(status, reply.error) : unreachable();
  return reply;
}

export const api: Api = request;

/**
 * Returns 128 random bits in hexadecimal. `crypto.randomUUID` is missing over plain HTTP, as on a school
 * network.
 */
export function randomKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
