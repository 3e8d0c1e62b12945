// The routes for clubs.
import { z } from "zod";
import { CLUB_LIMITS } from "../../club/limits.ts";
import { LIMITS } from "../../limits.ts";
import { emptyObject, gameId, idempotencyKey, name, plainText, profileToken } from "../fields.ts";
import type { RouteTable } from "../route.ts";
import { matchKey } from "../schemas/classroom.ts";
import { clubReply, memberId } from "../schemas/club.ts";
import { clock } from "../schemas/match.ts";

const change = { token: "required", reply: emptyObject } as const;
const title = plainText("a title", LIMITS.titleLength);
const invite = z.string().max(128);
const link = z.object({ invite: z.string(), inviteUrl: z.string() });

export const CLUB_ROUTES = {
  "POST /api/clubs": {
    summary: "Create a club. Its owner joins as anyone else does",
    body: z.object({ title, key: idempotencyKey }),
    status: 201,
    reply: link.extend({ id: z.string(), ownerToken: z.string() }),
  },
  "POST /api/clubs/{id}/preview": {
    summary: "What the holder of the link sees before joining. It changes nothing",
    body: z.object({ invite }),
    reply: z.object({ title: z.string(), names: z.array(z.string()) }),
  },
  "POST /api/clubs/{id}/join": {
    summary: "Become a member",
    body: z.object({ invite, name, key: idempotencyKey }),
    reply: z.object({ member: memberId, token: z.string() }),
  },
  "GET /api/clubs/{id}": {
    summary: "Member or owner: the members, the running matches and a page of results",
    token: "required",
    query: z.object({ page: z.string().max(32).optional() }),
    reply: clubReply,
  },
  "GET /api/clubs/{id}/seats": {
    summary:
      "Member: their seats in the running matches. Unlike the club's page, this asks no match",
    token: "required",
    reply: z.object({ title: z.string(), seats: z.array(matchKey) }),
  },
  "POST /api/clubs/{id}/matches": {
    summary: "Member: start a rated match, in which all players are seated and alerted at once",
    token: "required",
    body: z.object({
      game: gameId,
      members: z
        .array(memberId)
        .max(CLUB_LIMITS.members)
        .describe("The caller plays, listed or not"),
      options: z.unknown().optional(),
      clock: clock.nullable().default(null),
      key: idempotencyKey,
    }),
    status: 201,
    reply: z.object({ id: z.string(), token: z.string().describe("The caller's seat") }),
  },
  "POST /api/clubs/{id}/follow": {
    ...change,
    summary: "Member: send the alerts of their future matches to this profile",
    body: z.object({ profile: profileToken }),
  },
  "POST /api/clubs/{id}/members/{member}": {
    ...change,
    summary: "Owner, or that member: rename a member",
    body: z.object({ name }),
  },
  "POST /api/clubs/{id}/members/{member}/remove": {
    ...change,
    summary: "Owner, or that member: remove a member, who resigns from their running matches",
  },
  "POST /api/clubs/{id}/title": {
    ...change,
    summary: "Owner: rename the club",
    body: z.object({ title }),
  },
  "POST /api/clubs/{id}/invite": {
    summary: "Owner: replace the link. The members stay",
    token: "required",
    reply: link,
  },
  "POST /api/clubs/{id}/delete": {
    ...change,
    summary: "Owner: delete the club. Its matches stay until they expire",
  },
} satisfies RouteTable;
