import type { Reply, RouteName } from "../../../engine/api/index.ts";
import type { ErrorBody } from "../../../engine/api/types.ts";
import { isOffline } from "../offline/ids.ts";
import { ApiError, unreachable } from "./api-error.ts";
import { type AnyOptions, type Api, fillUrl } from "./routes.ts";

const TIMEOUT = 15_000;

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
  if (options.offline || isOffline(options.params?.id))
    return (await import("../offline/client.ts")).call({ ...options, route }) as Promise<Reply<R>>;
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
    if (!Number.isNaN(offset)) clockOffset = Math.abs(offset) > 2000 ? offset : 0;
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
