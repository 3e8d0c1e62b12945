import { z } from "zod";
import { gameNamed } from "../../engine/lookup.ts";
import { botsOf } from "../../engine/match/runner/bots.ts";
import { messagesOf } from "../../engine/messages.ts";
import type { GameInfo } from "../../engine/protocol.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { type Answer, respond } from "../platform/answers.ts";
import { gameInfo } from "./replies.ts";
import { type App, type Call, json, route } from "./route.ts";

/** Where other people's devices reach this site. */
export function publicOrigin({
  env,
  context,
}: Pick<Call<unknown, unknown>, "env" | "context">): string {
  return env.PUBLIC_ORIGIN ?? new URL(context.req.url).origin;
}

function describeGame(game: Game): GameInfo {
  return {
    id: game.id,
    title: game.messages.title ?? game.id,
    tagline: game.messages.tagline ?? "",
    realTime: game.realTime,
    seats: game.seats,
    teams: game.teams ?? false,
    programs: game.programs !== undefined,
    bots: Object.keys(botsOf(game)),
    botsSeeingAll: Object.keys(botsOf(game)).filter((level) => botsOf(game)[level]?.seesAll),
    options: z.toJSONSchema(game.options, { io: "input" }),
    paces: { ...game.paces },
  };
}

/** For a reply that never changes. A Worker has only 10 ms for a request. */
function once(build: () => unknown): () => Answer {
  let built: Answer | undefined;
  return () => {
    built ??= json(build());
    return built;
  };
}

/** Serves a file that scripts/game-schemas.ts wrote during the build. */
function builtSchema(
  { env, context }: Pick<Call<unknown, unknown>, "env" | "context">,
  game: Game,
  name: "view" | "events",
): Promise<Response> {
  return env.ASSETS.fetch(new URL(`/assets/schemas/${game.id}/${name}.json`, context.req.url));
}

export function siteRoutes(app: App, games: Game[]): void {
  route(
    app,
    { method: "get", path: "/api/games", summary: "The games", reply: z.array(gameInfo) },
    once(() => games.map(describeGame)),
  );

  route(
    app,
    {
      method: "get",
      path: "/api/games/{game}/commands",
      summary: "A game's commands, as JSON Schema",
      reply: z.record(z.string(), z.unknown()),
    },
    ({ param }) => json(z.toJSONSchema(gameNamed(games, param("game")).commands, { io: "input" })),
  );

  route(
    app,
    {
      method: "get",
      path: "/api/games/{game}/view",
      summary: "A game's view, as JSON Schema",
      reply: z.record(z.string(), z.unknown()),
    },
    (call) => builtSchema(call, gameNamed(games, call.param("game")), "view"),
  );

  route(
    app,
    {
      method: "get",
      path: "/api/games/{game}/events",
      summary: "One of a game's events, as JSON Schema",
      reply: z.record(z.string(), z.unknown()),
    },
    (call) => builtSchema(call, gameNamed(games, call.param("game")), "events"),
  );

  route(
    app,
    {
      method: "get",
      path: "/api/games/{game}/messages",
      summary: "A game's text, by key",
      reply: z.record(z.string(), z.string()),
    },
    ({ param }) => json(messagesOf(gameNamed(games, param("game")))),
  );

  route(
    app,
    {
      method: "get",
      path: "/api/site",
      summary: "The address to put in links, and whether creating needs the host key",
      reply: z.object({ origin: z.string(), needsHostKey: z.boolean() }),
    },
    (call) => json({ origin: publicOrigin(call), needsHostKey: Boolean(call.env.HOST_KEY) }),
  );

  route(
    app,
    {
      method: "get",
      path: "/api/health",
      summary: "Whether the Worker runs",
      reply: z.object({ ok: z.boolean() }),
    },
    ({ env }) => {
      const response = respond(json({ ok: true }));
      if (env.INSTANCE) response.headers.set("X-Instance", env.INSTANCE);
      return response;
    },
  );

  app.openAPIRegistry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
  });
  route(
    app,
    {
      method: "get",
      path: "/api/openapi.json",
      summary: "This document",
      reply: z.record(z.string(), z.unknown()),
    },
    // Putting it together takes longer than a Worker may, so the build does that.
    ({ env, context }) => env.ASSETS.fetch(new URL("/assets/openapi.json", context.req.url)),
  );
}
