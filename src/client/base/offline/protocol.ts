// These messages pass between a page and the worker that runs offline matches. Each request brings a port.
import type { RouteName } from "../../../engine/api/index.ts";
import type { ErrorBody } from "../../../engine/api/types.ts";
import type { AnyOptions } from "../api/routes.ts";

/** The route of a socket is answered with each update, until the page sends anything on the port. */
export interface OfflineRequest extends Pick<AnyOptions, "params" | "query" | "body" | "token"> {
  route: RouteName;
}

export type OfflineReply = { reply: unknown } | { status: number; error: ErrorBody };
