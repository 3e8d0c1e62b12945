import { z } from "zod";
import { subscriptionRequest } from "../platform/subscription.ts";
import { commandRequest, versionParam } from "../requests.ts";
import { callMatch } from "./match.ts";
import { matchReply, replayPage, versionReply } from "./replies.ts";
import { type App, route } from "./route.ts";
import { SOCKET_SUMMARY, socketToken } from "./sockets.ts";

const reading = { method: "get", token: "optional" } as const;

export function playRoutes(app: App): void {
  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}",
      summary:
        "The match as this viewer may see it. With `after`, waits up to 25 s for a newer version",
      query: z.object({ after: versionParam }),
      reply: matchReply,
    },
    (call) =>
      callMatch(call, "repeatable", (match) => match.read(call.tokenHash, call.query.after)),
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/legal",
      summary: "The commands that would be accepted now",
      reply: z.object({ commands: z.array(z.unknown()) }),
    },
    (call) => callMatch(call, "repeatable", (match) => match.legal(call.tokenHash)),
  );

  route(
    app,
    {
      method: "post",
      token: "required",
      path: "/api/matches/{id}/commands",
      summary: "Play a command, exactly once per id",
      body: commandRequest,
      reply: versionReply,
    },
    (call) => callMatch(call, "repeatable", (match) => match.command(call.tokenHash, call.body)),
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/updates",
      summary:
        "What follows version `after`: at once as JSON, or with `stream=true` as server-sent events for 25 s",
      query: z.object({ after: versionParam, stream: z.stringbool().default(false) }),
      reply: z.object({ updates: z.array(z.unknown()) }),
    },
    (call) => {
      const { tokenHash, query } = call;
      if (!query.stream)
        return callMatch(call, "repeatable", (match) => match.updates(tokenHash, query.after));
      const request = { kind: "stream", tokenHash, after: query.after } as const;
      return callMatch(call, "repeatable", (match) => match.fetch(subscriptionRequest(request)));
    },
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/socket",
      summary: SOCKET_SUMMARY,
      query: z.object({ after: versionParam }),
      status: 101,
    },
    (call) => {
      const tokenHash = socketToken(call);
      const request = { kind: "socket", tokenHash, after: call.query.after } as const;
      return callMatch(call, "repeatable", (match) => match.fetch(subscriptionRequest(request)));
    },
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/replay",
      summary: "The history as this viewer may see it, in pages",
      query: z.object({
        page: z
          .string()
          .regex(/^[vr]\d{1,9}$/)
          .optional()
          .describe("The `next` of the page before"),
        after: versionParam.describe("Start at this version of one's own"),
        sinceTurn: z
          .stringbool()
          .optional()
          .describe("Start no earlier than one's own latest command"),
        seat: versionParam.describe("Once the match is over: look through this seat's eyes"),
      }),
      reply: replayPage,
    },
    (call) => callMatch(call, "repeatable", (match) => match.replay(call.tokenHash, call.query)),
  );
}
