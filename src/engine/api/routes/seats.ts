// The routes for the people in a match: taking a seat, getting back into it, and chat.
import { z } from "zod";
import { language } from "../../../sdk/game/schema.ts";
import { LIMITS } from "../../limits.ts";
import { difficulty, idempotencyKey, name, plainText, profileToken } from "../fields.ts";
import type { RouteTable } from "../route.ts";
import { messageId, seatRequest, team, versionReply } from "../schemas/match.ts";

const action = { token: "required", reply: versionReply } as const;
const seat = z.int().min(0);
const seatKey = z.object({ seat: z.int(), token: z.string() });

export const SEAT_ROUTES = {
  "POST /api/matches/{id}/join": {
    summary: "Take the first free seat. Play starts when none is free",
    body: z.object({
      name,
      program: z.string().optional(),
      language,
      faction: z.string().max(40).optional().describe("One of the game's `factions`"),
      key: idempotencyKey,
    }),
    reply: seatKey,
  },
  "POST /api/matches/{id}/leave": { ...action, summary: "In the lobby: give up the seat" },
  "POST /api/matches/{id}/seats/{seat}": {
    ...action,
    summary: "Host, in the lobby: replace a seat and whoever holds it",
    body: seatRequest,
  },
  "POST /api/matches/{id}/seats/{seat}/team": {
    ...action,
    summary: "Host, in the lobby: move a seat to a team",
    body: z.object({ team }),
  },
  "POST /api/matches/{id}/seats/{seat}/reissue": {
    summary: "Host: give a seat a new token. Its old ones stop working, and every seat is told",
    token: "required",
    reply: seatKey,
  },
  "POST /api/matches/{id}/stand-in": {
    ...action,
    summary: "Hand the seat to a bot. With `on: false`, take it back",
    body: z.object({
      on: z.boolean().default(true),
      level: difficulty
        .optional()
        .describe("By default, the strongest bot that does not see through fog"),
    }),
  },

  "POST /api/matches/{id}/follow": {
    ...action,
    summary: "Alert a profile to this seat's turns, and let its recovery code open the seat",
    body: z.object({
      profile: profileToken,
      hostToken: z.string().optional().describe("So that recovery restores the host's rights too"),
    }),
  },
  "POST /api/matches/{id}/recover": {
    summary: "A further token for the seat that a recovery code belongs to. Every seat is told",
    body: z.object({ code: z.string().max(40) }),
    reply: z.object({ token: z.string(), seat: z.int().nullable(), host: z.boolean() }),
  },
  "POST /api/matches/{id}/claims": {
    summary:
      "Ask for a seat. The token works once a seated player approves the claim with that number",
    body: z.object({
      seat,
      name: name.optional().describe("With a name, a newcomer can ask the host for a bot's seat"),
    }),
    reply: z.object({ token: z.string(), number: z.int() }),
  },
  "POST /api/matches/{id}/claims/settle": {
    ...action,
    summary: "Approve or refuse a claim. Only the seat's owner can pass on programs or host rights",
    body: z.object({ seat, number: z.int(), approve: z.boolean() }),
  },
  "POST /api/matches/{id}/handover": {
    ...action,
    summary: "Owner of a seat that another player handed over: keep that device, or shut it out",
    body: z.object({ keep: z.boolean() }),
  },

  "POST /api/matches/{id}/chat": {
    ...action,
    summary: "Say something to the other seats, once per id",
    body: z.object({ id: messageId, text: plainText("a message", LIMITS.chatLength) }),
  },
  "POST /api/matches/{id}/chat/switch": {
    ...action,
    summary: "Host: turn chat on or off",
    body: z.object({ on: z.boolean() }),
  },
} satisfies RouteTable;
