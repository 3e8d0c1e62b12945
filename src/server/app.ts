import { OpenAPIHono } from "@hono/zod-openapi";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../engine/limits.ts";
import { problem } from "../engine/problems.ts";
import type { Game } from "../sdk/game/contract.ts";
import { refusal, respond } from "./platform/answers.ts";
import { checkRoutes } from "./routes/check.ts";
import { classRoutes } from "./routes/class.ts";
import { classJoinRoutes } from "./routes/class-join.ts";
import { companyRoutes } from "./routes/company.ts";
import { controlRoutes } from "./routes/controls.ts";
import { inviteRoute } from "./routes/invite.ts";
import { lobbyRoutes } from "./routes/lobby.ts";
import { playRoutes } from "./routes/play.ts";
import { profileRoutes } from "./routes/profile.ts";
import type { App } from "./routes/route.ts";
import { siteRoutes } from "./routes/site.ts";
import { wireRoute } from "./routes/wire.ts";

export function createApp(games: Game[]): App {
  const app: App = new OpenAPIHono();
  app.post(
    "*",
    bodyLimit({
      maxSize: LIMITS.bodyBytes,
      onError: () => {
        const response = respond(
          refusal(problem("body_too_large", { kilobytes: LIMITS.bodyBytes / 1024 })),
        );
        // The rest of the body is not read, so the connection cannot carry another request.
        response.headers.set("Connection", "close");
        return response;
      },
    }),
  );
  siteRoutes(app, games);
  lobbyRoutes(app, games);
  playRoutes(app);
  wireRoute(app);
  controlRoutes(app);
  companyRoutes(app);
  profileRoutes(app);
  classJoinRoutes(app);
  classRoutes(app);
  checkRoutes(app);
  inviteRoute(app, games);
  // A script that a deploy has removed must fail, and not be kept as a page. A person is shown the page.
  app.notFound(async ({ env, req }) => {
    if (/^\/(api|assets)\//.test(req.path) || req.method !== "GET")
      return respond(refusal(problem("not_found")));
    const page = await env.ASSETS.fetch(new URL("/", req.url));
    return new Response(page.body, { status: 404, headers: page.headers });
  });
  app.onError((error) => respond(refusal(error)));
  return app;
}
