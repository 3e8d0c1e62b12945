// Every route of the API, with one schema for its request and one for its reply. The server's validation
// and handlers, the client's calls and the OpenAPI document all derive from this table. The client imports
// only its types, so the schemas stay out of the download.
import type { z } from "zod";
import { CLASS_ROUTES } from "./routes/classes.ts";
import { CLUB_ROUTES } from "./routes/clubs.ts";
import { DAILY_ROUTES } from "./routes/daily.ts";
import { MATCH_ROUTES } from "./routes/matches.ts";
import { PROFILE_ROUTES } from "./routes/profiles.ts";
import { SEAT_ROUTES } from "./routes/seats.ts";
import { SITE_ROUTES } from "./routes/site.ts";
import { STATUS_ROUTES } from "./routes/status.ts";
import { TASK_ROUTES } from "./routes/tasks.ts";

export const ROUTES = {
  ...SITE_ROUTES,
  ...MATCH_ROUTES,
  ...SEAT_ROUTES,
  ...PROFILE_ROUTES,
  ...CLASS_ROUTES,
  ...TASK_ROUTES,
  ...CLUB_ROUTES,
  ...DAILY_ROUTES,
  ...STATUS_ROUTES,
};

type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

type Part = "body" | "unparsedBody" | "query" | "reply";
type Input<R extends RouteName, P extends Part> =
  Routes[R] extends Record<P, infer S> ? z.input<S> : undefined;
type Output<R extends RouteName, P extends Part> =
  Routes[R] extends Record<P, infer S> ? z.output<S> : undefined;

/** The names between braces in a route's path. */
export type ParameterOf<R extends string> = R extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParameterOf<Rest>
  : never;

/** What a client sends. */
export type RequestBody<R extends RouteName> = Input<
  R,
  Routes[R] extends { unparsedBody: object } ? "unparsedBody" : "body"
>;
export type RequestQuery<R extends RouteName> = Input<R, "query">;

/** What a handler gets, with the defaults filled in. */
export type ParsedBody<R extends RouteName> = Output<R, "body">;
export type ParsedQuery<R extends RouteName> = Output<R, "query">;

export type Reply<R extends RouteName> = Output<R, "reply">;
