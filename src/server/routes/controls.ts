import { z } from "zod";
import { hashToken } from "../../engine/match/seats/access.ts";
import { unwrap } from "../platform/answers.ts";
import { randomSecret } from "../platform/secrets.ts";
import { basedOn } from "../requests.ts";
import { limitCreations } from "./creation.ts";
import { callAction, callMatch, seatParam } from "./match.ts";
import { versionReply } from "./replies.ts";
import { type App, json, route } from "./route.ts";
import { publicOrigin } from "./site.ts";

const PLAIN_ACTIONS = [
  ["resign", "Give up the seat's game"],
  ["skip", "End another player's overdue turn"],
  ["end", "Host: end the match, scored as it stands"],
  ["pause", "Host, or the only human: pause the match"],
  ["resume", "Host, or any player after the players' own pause: resume the match"],
  ["leave", "In the lobby: give up the seat"],
  ["ready", "Start a turn's clock that waits for its player"],
  ["hurry", "Host: run a real-time match of programs and bots to its end at once"],
] as const;

export function controlRoutes(app: App): void {
  const control = { method: "post", token: "required", reply: versionReply } as const;

  for (const [type, summary] of PLAIN_ACTIONS) {
    route(app, { ...control, path: `/api/matches/{id}/${type}`, summary }, (call) =>
      callAction(call, { type }),
    );
  }

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/pause/ask",
      summary: "Ask for a pause, which begins once all players have. With `on: false`, say no",
      body: z.object({ on: z.boolean().default(true) }),
    },
    (call) => callAction(call, { type: "askForPause", on: call.body.on }),
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/stand-in",
      summary: "Hand the seat to a bot. With `on: false`, take it back",
      body: z.object({
        on: z.boolean().default(true),
        level: z
          .string()
          .max(40)
          .optional()
          .describe("By default, the strongest bot that does not see through fog"),
      }),
    },
    (call) => callAction(call, { type: "standIn", on: call.body.on, difficulty: call.body.level }),
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/undo",
      summary: "Take back the seat's last command, while `canUndo`",
      body: z.object({ basedOn }),
    },
    (call) => callAction(call, { type: "undo", basedOn: call.body.basedOn }),
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/seats/{seat}/reissue",
      summary: "Host: give a seat a new token. Its old ones stop working, and every seat is told",
      reply: z.object({ seat: z.int(), token: z.string() }),
    },
    async (call) => {
      const seat = seatParam(call);
      const token = randomSecret();
      unwrap(await callAction(call, { type: "reissue", seat, tokenHash: hashToken(token) }));
      return json({ seat, token });
    },
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/rematch",
      summary: "Once it is over: the one match that follows it, with the same host token",
      body: z.object({
        join: z.boolean().default(false).describe("Take the same seat there, with the same token"),
      }),
      reply: z.object({ id: z.string(), inviteUrl: z.string() }),
    },
    async (call) => {
      await limitCreations(call, "rematch");
      const id = unwrap<string>(
        await callMatch(call, "repeatable", (match) =>
          match.rematch(call.tokenHash, call.body.join),
        ),
      );
      return json({ id, inviteUrl: `${publicOrigin(call)}/m/${id}` });
    },
  );
}
