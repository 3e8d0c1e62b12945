// Routes about the people in a match: following it, getting back into it, and talking.
import { randomInt } from "node:crypto";
import { z } from "zod";
import { LIMITS } from "../../engine/limits.ts";
import { hashToken } from "../../engine/match/seats/access.ts";
import type { Actor } from "../../engine/match/state.ts";
import type { MatchSummary } from "../../engine/protocol.ts";
import { asProblem, unwrap } from "../platform/answers.ts";
import { randomSecret } from "../platform/secrets.ts";
import { profileId, profileToken, recoveryCode } from "../profile/identity.ts";
import { name, plainText } from "../requests.ts";
import { callAction, callMatch } from "./match.ts";
import { matchSummary, versionReply } from "./replies.ts";
import { type App, json, route } from "./route.ts";

const control = { method: "post", token: "required", reply: versionReply } as const;
const seat = z.int().min(0);

export function companyRoutes(app: App): void {
  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/follow",
      summary: "Alert a profile to this seat's turns, and let its recovery code open the seat",
      body: z.object({
        profile: profileToken,
        hostToken: z
          .string()
          .optional()
          .describe("So that recovery restores the host's rights too"),
      }),
    },
    (call) => {
      const { profile, hostToken } = call.body;
      const hostHash = hostToken === undefined ? null : hashToken(hostToken);
      return callAction(call, {
        type: "follow",
        profile: profileId(profile),
        code: recoveryCode(profile),
        hostHash,
      });
    },
  );

  route(
    app,
    {
      method: "post",
      path: "/api/matches/{id}/recover",
      summary: "A further token for the seat that a recovery code belongs to. Every seat is told",
      body: z.object({ code: z.string().max(40) }),
      reply: z.object({ token: z.string(), seat: z.int().nullable(), host: z.boolean() }),
    },
    async (call) => {
      const token = randomSecret();
      const actor = unwrap<Actor>(
        await callMatch(call, "once", (match) => match.recover(call.body.code, hashToken(token))),
      );
      return json({ token, ...actor });
    },
  );

  route(
    app,
    {
      method: "post",
      path: "/api/matches/{id}/claims",
      summary:
        "Ask for a seat. The token works once a seated player approves the claim with that number",
      body: z.object({
        seat,
        name: name.optional().describe("With a name, a newcomer can ask the host for a bot's seat"),
      }),
      reply: z.object({ token: z.string(), number: z.int() }),
    },
    async (call) => {
      const token = randomSecret();
      const claim = {
        seat: call.body.seat,
        number: randomInt(100, 1000),
        name: call.body.name ?? null,
      };
      unwrap(await callMatch(call, "repeatable", (match) => match.claim(claim, hashToken(token))));
      return json({ token, number: claim.number });
    },
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/claims/settle",
      summary:
        "Approve or refuse a claim. Only the seat's owner can pass on programs or host rights",
      body: z.object({ seat, number: z.int(), approve: z.boolean() }),
    },
    (call) => callAction(call, { type: "settleClaim", ...call.body }),
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/handover",
      summary: "Owner of a seat that another player handed over: keep that device, or shut it out",
      body: z.object({ keep: z.boolean() }),
    },
    (call) => callAction(call, { type: "settleHandover", keep: call.body.keep }),
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/chat",
      summary: "Say something to the other seats, once per id",
      body: z.object({
        id: z.string().min(1).max(LIMITS.commandIdLength),
        text: plainText("a message", LIMITS.chatLength),
      }),
    },
    (call) => callAction(call, { type: "say", ...call.body }),
  );

  route(
    app,
    {
      ...control,
      path: "/api/matches/{id}/chat/switch",
      summary: "Host: turn chat on or off",
      body: z.object({ on: z.boolean() }),
    },
    (call) => callAction(call, { type: "switchChat", on: call.body.on }),
  );

  route(
    app,
    {
      method: "post",
      path: "/api/summaries",
      summary: "How several matches stand. It changes nothing, and does not count as being there",
      body: z.object({
        matches: z
          .array(z.object({ id: z.string(), token: z.string().optional() }))
          .max(LIMITS.summaries),
      }),
      reply: z.object({
        matches: z.array(z.union([matchSummary, z.object({ id: z.string(), error: z.string() })])),
      }),
    },
    async (call) => {
      const summaries = call.body.matches.map(async ({ id, token }) => {
        try {
          const named = { ...call, param: () => id };
          return unwrap<MatchSummary>(
            await callMatch(named, "repeatable", (match) =>
              match.summary(token ? hashToken(token) : null),
            ),
          );
        } catch (error) {
          return { id, error: asProblem(error).code };
        }
      });
      return json({ matches: await Promise.all(summaries) });
    },
  );
}
