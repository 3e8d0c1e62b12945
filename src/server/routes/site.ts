import { z } from "zod";
import type { SITE_ROUTES } from "../../engine/api/routes/site.ts";
import type { GameInfo } from "../../engine/api/types.ts";
import { gameNamed } from "../../engine/lookup.ts";
import { botsOf, fairDifficulties } from "../../engine/match/runner/bots.ts";
import { languagesOf } from "../../engine/match/runner/programs.ts";
import { boardMessagesOf } from "../../engine/messages.ts";
import { PING, PONG, SOCKET_PROTOCOL } from "../../engine/sockets.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { jsonReply, toResponse } from "../platform/replies.ts";
import { CLOSE_NORMAL, eventStream, upgradeResponse } from "../platform/transports.ts";
import type { Call, Handlers } from "./handler.ts";
import { publicOrigin, socketTokenHash } from "./request.ts";

/** This is longer than a client waits for the first line, so a proxy that buffers the stream is noticed. */
const CHECK_STREAM_MS = 6000;

function describeGame(game: Game): GameInfo {
  const bots = Object.keys(botsOf(game));
  return {
    id: game.id,
    title: game.messages.title ?? game.id,
    tagline: game.messages.tagline ?? "",
    realTime: game.realTime,
    seats: game.seats,
    teams: game.teams ?? false,
    daily: game.daily !== undefined,
    programs: game.programs !== undefined,
    languages: [...languagesOf(game)],
    bots,
    botsSeeingAll: bots.filter((difficulty) => !fairDifficulties(game).includes(difficulty)),
    options: z.toJSONSchema(game.options, { io: "input" }),
    factions: [...(game.factions?.names ?? [])],
    paces: { ...game.paces },
  };
}

/** Serves a file that the build wrote, because making it would take longer than a Worker may. */
function builtFile({ env, context }: Call, path: string): Promise<Response> {
  return env.ASSETS.fetch(new URL(`/assets/${path}`, context.req.url));
}

function checkSocket(call: Call): Response {
  socketTokenHash(call);
  const { 0: theirs, 1: ours } = new WebSocketPair();
  ours.accept();
  const answer = ({ data }: MessageEvent): void => {
    if (data === PING) ours.send(PONG);
    ours.close(CLOSE_NORMAL);
  };
  ours.addEventListener("message", answer, { once: true });
  return upgradeResponse(theirs, SOCKET_PROTOCOL);
}

export function siteHandlers(games: Game[]): Handlers<typeof SITE_ROUTES> {
  // The Worker's start-up does not count against the 10 ms of a request, so the list is made here.
  const gameList = jsonReply(games.map(describeGame));
  const schemaFile = (call: Call<"game">, name: string): Promise<Response> =>
    builtFile(call, `schemas/${gameNamed(games, call.params.game).id}/${name}.json`);
  return {
    "GET /api/games": () => gameList,
    "GET /api/games/{game}/commands": (call) => schemaFile(call, "commands"),
    "GET /api/games/{game}/view": (call) => schemaFile(call, "view"),
    "GET /api/games/{game}/events": (call) => schemaFile(call, "events"),
    "GET /api/games/{game}/messages": ({ params }) =>
      jsonReply(boardMessagesOf(gameNamed(games, params.game))),
    "GET /api/site": (call) =>
      jsonReply({ origin: publicOrigin(call), needsHostKey: Boolean(call.env.HOST_KEY) }),
    "GET /api/openapi.json": (call) => builtFile(call, "openapi.json"),

    "GET /api/health"({ env }) {
      const response = toResponse(jsonReply({ ok: true }));
      if (env.INSTANCE) response.headers.set("X-Instance", env.INSTANCE);
      return response;
    },

    "GET /api/check/socket": checkSocket,
    "GET /api/check/stream": () =>
      eventStream([{}], (_, close) => {
        const timer = setTimeout(close, CHECK_STREAM_MS);
        return () => clearTimeout(timer);
      }),
  };
}
