// The schemas of what a club sends. A released field never changes, but new ones may be added.
import { z } from "zod";
import { matchStatus, result } from "./match.ts";

export const memberId = z.int().min(1);

const countsByMember = z.record(z.string(), z.int());

export const clubMemberInfo = z.object({
  member: memberId,
  name: z.string(),
  ratings: z
    .record(z.string(), z.number())
    .describe("By game, for those that the member has a rated match of. Everyone starts at 1000"),
  played: z.record(z.string(), z.int()).describe("The number of rated matches, by game"),
  wins: countsByMember.describe("How often they finished ahead of each other member"),
  draws: countsByMember,
});

export const clubResult = result.extend({
  endedAt: z.number(),
  changes: z
    .array(z.int())
    .nullable()
    .describe("How each seat's rating changed. Null if the match was not rated"),
});

export const clubMatchInfo = z.object({
  id: z.string(),
  game: z.string(),
  status: matchStatus,
  token: z.string().optional().describe("The caller's seat, if they have one"),
  members: z.array(memberId).describe("The member in each seat"),
  starter: memberId,
  startedAt: z.number(),
  awaiting: z.array(memberId).describe("The members whose turn it is"),
  unanswered: z
    .array(memberId)
    .describe("The members, apart from the starter, yet to move or resign"),
  result: clubResult.nullable(),
});

export const clubReply = z
  .object({
    id: z.string(),
    title: z.string(),
    invite: z.string(),
    you: memberId.nullable().describe("Null for the owner's token"),
    members: z.array(clubMemberInfo),
    matches: z
      .array(clubMatchInfo)
      .describe("The running matches and then the finished ones, each with the latest first"),
    next: z.string().nullable().describe("The `page` that has older results"),
  })
  .meta({ id: "Club" });
