// Connects a route of engine/api to its handler. The route's schemas give the handler its types.
import type { Context, Hono } from "hono";
import type {
  ParameterOf,
  ParsedBody,
  ParsedQuery,
  Reply,
  RouteName,
} from "../../engine/api/index.ts";
import type { Route } from "../../engine/api/route.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { problem } from "../../engine/problems.ts";
import { validate } from "../../engine/validate.ts";
import { parseJson } from "../platform/parse.ts";
import { type JsonReply, toResponse } from "../platform/replies.ts";

export type App = Hono<{ Bindings: Env }>;

/** What every handler is told about its request. */
export interface Call<Parameter extends string = never> {
  context: Context<{ Bindings: Env }>;
  env: Env;
  params: Record<Parameter, string>;
  token: string | null;
  tokenHash: string | null;
}

type Outcome<R extends RouteName> = JsonReply<Reply<R>> | Response;

type Handler<R extends RouteName> = (
  call: Call<ParameterOf<R>> & { body: ParsedBody<R>; query: ParsedQuery<R> },
) => Outcome<R> | Promise<Outcome<R>>;

/** One handler for each route of a table. A missing or misspelt route is a type error. */
export type Handlers<Table> = { [R in keyof Table & RouteName]: Handler<R> };

function bearerToken(header: string | undefined): string | null {
  if (header === undefined) return null;
  const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (!token) throw problem("unknown_token");
  return token;
}

/** Has the app validate each request with its route's schemas, and pass it to the route's handler. */
export function serveRoutes<Table extends Record<string, Route>>(
  app: App,
  routes: Table,
  handlers: Handlers<Table>,
): void {
  for (const [name, route] of Object.entries(routes)) {
    const [method = "", path = ""] = name.split(" ");
    const handle = handlers[name as keyof Handlers<Table>] as (
      call: object,
    ) => Promise<Outcome<RouteName>>;
    app.on(method, path.replaceAll(/\{(\w+)\}/g, ":$1"), async (context) => {
      const { req, env } = context;
      // The body is JSON whatever its Content-Type, which a first script with curl or urllib rarely sets.
      const sent = route.body && parseJson((await req.text()) || "{}");
      const token = route.token ? bearerToken(req.header("Authorization")) : null;
      const outcome = await handle({
        context,
        env,
        params: req.param(),
        body: route.body && validate(route.body, sent, "invalid_request"),
        query: route.query && validate(route.query, req.query(), "invalid_request"),
        token,
        tokenHash: token === null ? null : hashToken(token),
      });
      return outcome instanceof Response ? outcome : toResponse(outcome);
    });
  }
}
