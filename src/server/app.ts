import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { ROUTES } from "../engine/api/index.ts";
import type { Route } from "../engine/api/route.ts";
import { LIMITS } from "../engine/limits.ts";
import { problem } from "../engine/problems.ts";
import type { Game } from "../sdk/game/contract.ts";
import { digest } from "../sdk/game/digest.ts";
import { countWorkerRequest } from "./platform/counting.ts";
import { parseJson } from "./platform/parse.ts";
import { errorReply, toResponse } from "./platform/replies.ts";
import { classHandlers } from "./routes/classes.ts";
import { clubHandlers } from "./routes/clubs.ts";
import { dailyHandlers } from "./routes/daily.ts";
import { type App, serveRoutes } from "./routes/handler.ts";
import { matchHandlers } from "./routes/matches.ts";
import { profileHandlers } from "./routes/profiles.ts";
import { seatHandlers } from "./routes/seats.ts";
import { serveSharedPages } from "./routes/shared-pages.ts";
import { siteHandlers } from "./routes/site.ts";
import { type Solutions, solutionHandlers } from "./routes/solutions.ts";
import { statusHandlers } from "./routes/status.ts";
import { taskHandlers } from "./routes/tasks.ts";

function refuseLargeBody(): Response {
  const response = toResponse(
    errorReply(problem("body_too_large", { kilobytes: LIMITS.bodyBytes / 1024 })),
  );
  // The rest of the body is not read, so the connection cannot carry another request.
  response.headers.set("Connection", "close");
  return response;
}

/** The Worker, which checks each request and passes it on to a Durable Object. */
export function createApp(games: Game[], solutions: Solutions = {}): App {
  const app: App = new Hono();
  app.use((_, next) => {
    countWorkerRequest();
    return next();
  });
  app.post("*", bodyLimit({ maxSize: LIMITS.bodyBytes, onError: refuseLargeBody }));
  serveRoutes(app, ROUTES, {
    ...siteHandlers(games),
    ...matchHandlers(games),
    ...seatHandlers,
    ...clubHandlers,
    ...dailyHandlers(games),
    ...profileHandlers,
    ...classHandlers,
    ...solutionHandlers(solutions),
    ...taskHandlers,
    ...statusHandlers,
  });
  serveSharedPages(app, games);
  // A request for a script that a deploy has removed must fail, or the browser would cache a page in its place.
  app.notFound(async ({ env, req }) => {
    if (/^\/(api|assets)\//.test(req.path) || req.method !== "GET")
      return toResponse(errorReply(problem("not_found")));
    const page = await env.ASSETS.fetch(new URL("/", req.url));
    return new Response(page.body, { status: 404, headers: page.headers });
  });
  app.onError((error) => toResponse(errorReply(error)));
  return app;
}

const SAMPLE = '{"game":"sample","seats":[{"kind":"human"},{"kind":"bot"}],"options":{"size":14}}';

/**
 * Hono builds its router on first use, as Zod does its schemas and V8 its bytecode. If that is during start-up,
 * it is not part of a request's 10 ms.
 */
export function warmedUp(app: App): App {
  app.router.match("GET", "/api/health");
  const sample = parseJson(SAMPLE);
  for (const { body } of Object.values<Route>(ROUTES)) body?.safeParse(sample);
  digest(sample);
  return app;
}
