import type { ZodObject, ZodType } from "zod";
import { SOCKET_PROTOCOL, TOKEN_PROTOCOL } from "../sockets.ts";

export interface Route {
  summary: string;
  /** Whether the route takes a bearer token. */
  token?: "optional" | "required";
  body?: ZodType;
  /** In place of `body`, for one that is too costly for the Worker. Its object parses and checks the text. */
  unparsedBody?: ZodType;
  query?: ZodObject;
  /** The status of a success, if it is not 200. */
  status?: number;
  /** A route whose reply is not JSON has none. */
  reply?: ZodType;
}

/** Each key is a method and a path, with `{name}` for each parameter. */
export type RouteTable = Record<`${"GET" | "POST"} /api/${string}`, Route>;

export const SOCKET_SUMMARY = `WebSocket, with the subprotocols ${SOCKET_PROTOCOL} and ${TOKEN_PROTOCOL}TOKEN`;
