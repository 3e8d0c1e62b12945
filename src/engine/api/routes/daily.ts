// The routes for the daily challenge.
import { z } from "zod";
import { name } from "../fields.ts";
import type { RouteTable } from "../route.ts";
import { matchKey } from "../schemas/classroom.ts";
import { memberId } from "../schemas/club.ts";
import { dailyInfo, dailyOutcome } from "../schemas/match.ts";

const day = dailyInfo.pick({ date: true, endsAt: true }).extend({ game: z.string() });

export const DAILY_ROUTES = {
  "GET /api/daily": {
    summary: "Today's challenge. A site whose games have none answers 404",
    reply: day,
  },
  "POST /api/daily": {
    summary: "With a profile's token: its match of today's challenge, which is the same all day",
    token: "required",
    body: z.object({
      name,
      club: z
        .object({ id: z.string(), token: z.string() })
        .optional()
        .describe("A club and a member's token, which take the place of the site's host key"),
    }),
    reply: matchKey,
  },
  "GET /api/clubs/{id}/daily": {
    summary: "Member or owner: the members' scores in today's challenge, with the best first",
    token: "required",
    reply: day.extend({
      scores: z.array(dailyOutcome.extend({ member: memberId, rank: z.int() })),
    }),
  },
} satisfies RouteTable;
