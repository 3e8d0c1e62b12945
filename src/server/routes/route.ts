// One declaration per route gives both its validation and its entry in the OpenAPI document.
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { type ZodObject, type ZodType, z } from "zod";
import { hashToken } from "../../engine/match/seats/access.ts";
import { problem } from "../../engine/problems.ts";
import { validate } from "../../engine/validate.ts";
import type { Env } from "../env.ts";
import { type Answer, respond } from "../platform/answers.ts";
import { parseJson } from "../platform/parse.ts";
import { errorReply } from "./replies.ts";

export type App = OpenAPIHono<{ Bindings: Env }>;

export interface Call<Body, Query> {
  context: Context<{ Bindings: Env }>;
  env: Env;
  param(name: string): string;
  body: Body;
  query: Query;
  token: string | null;
  tokenHash: string | null;
}

export interface Spec<Body, Query> {
  method: "get" | "post";
  /** With `{name}` for each parameter. */
  path: string;
  summary: string;
  /** Whose token it takes, if any. */
  token?: "optional" | "required";
  body?: ZodType<Body>;
  query?: ZodType<Query> & ZodObject;
  status?: number;
  /** Absent where the reply is not JSON. */
  reply?: ZodType;
}

export function json(value: unknown, status = 200): Answer {
  return { status, json: JSON.stringify(value) };
}

export function route<Body = undefined, Query = undefined>(
  app: App,
  spec: Spec<Body, Query>,
  handle: (call: Call<Body, Query>) => Answer | Response | Promise<Answer | Response>,
): void {
  describe(app, spec);
  app.on(spec.method, spec.path.replaceAll(/\{(\w+)\}/g, ":$1"), async (context) => {
    const { req, env } = context;
    // Read as JSON whatever the Content-Type: a first script with curl or urllib rarely sets it.
    const sent = spec.body && parseJson((await req.text()) || "{}");
    const token = spec.token ? bearerToken(req.header("Authorization")) : null;
    const outcome = await handle({
      context,
      env,
      param: (name) => req.param(name) ?? "",
      body: (spec.body && validate(spec.body, sent, "invalid_request")) as Body,
      query: (spec.query && validate<Query>(spec.query, req.query(), "invalid_request")) as Query,
      token,
      tokenHash: token === null ? null : hashToken(token),
    });
    return outcome instanceof Response ? outcome : respond(outcome);
  });
}

function bearerToken(header: string | undefined): string | null {
  if (header === undefined) return null;
  const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (!token) throw problem("unknown_token");
  return token;
}

function describe<Body, Query>(app: App, spec: Spec<Body, Query>): void {
  const content = (schema: ZodType): Record<string, { schema: ZodType }> => ({
    "application/json": { schema },
  });
  const names = [...spec.path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]);
  const anonymous = spec.token === "optional" ? [{}] : [];
  app.openAPIRegistry.registerPath({
    method: spec.method,
    path: spec.path,
    summary: spec.summary,
    security: spec.token ? [{ token: [] }, ...anonymous] : [],
    request: {
      params: z.object(Object.fromEntries(names)),
      query: spec.query,
      body: spec.body && { content: content(spec.body) },
    },
    responses: {
      [spec.status ?? 200]: { description: "Done", content: spec.reply && content(spec.reply) },
      default: { description: "Refused", content: content(errorReply) },
    },
  });
}
