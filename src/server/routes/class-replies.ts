// The shapes of a class's replies, for the OpenAPI document.
import { type ZodType, z } from "zod";
import type { ClassReply, Overview, RoundReply } from "../../engine/classroom/protocol.ts";

const status = z.enum(["playing", "paused", "over"]);
const names = z.record(z.string(), z.string()).describe("Nicknames by pupil");
const round = z.object({
  number: z.int(),
  kind: z.enum(["play", "contest"]),
  game: z.string(),
  startedAt: z.number(),
  status,
  matches: z.int(),
  finished: z.int(),
});
const standings = z.array(
  z.object({
    pupil: z.int(),
    name: z.string(),
    rank: z.int(),
    points: z.number(),
    played: z.int(),
    wins: z.int(),
    opposition: z.number(),
  }),
);
const groups = z.array(
  z.object({ pupils: z.array(z.int()), size: z.int(), ranks: z.array(z.int()).nullable() }),
);
const pupil = z.object({
  id: z.int(),
  name: z.string(),
  slip: z.string(),
  handed: z.record(z.string(), z.number()),
});

export const matchKey = z.object({ id: z.string(), token: z.string() });

export const classReply = z
  .object({
    version: z.int(),
    code: z.string(),
    title: z.string(),
    locked: z.boolean(),
    generatedNames: z.boolean(),
    role: z.enum(["teacher", "screen", "pupil", "returning", "stranger"]),
    request: z.int().optional(),
    round: round.nullable(),
    standings,
    me: pupil
      .extend({ match: matchKey.extend({ over: z.boolean() }).nullable(), waiting: z.boolean() })
      .optional(),
    screen: z
      .object({
        names,
        projected: matchKey
          .extend({
            round: z.int(),
            group: z.int(),
            since: z.number(),
            replay: z.boolean().optional(),
          })
          .nullable(),
      })
      .optional(),
    teacher: z
      .object({
        screenToken: z.string(),
        pupils: z.array(
          pupil.extend({
            realName: z.string().nullable(),
            joined: z.boolean(),
            error: z.string().nullable(),
          }),
        ),
        returns: z.array(z.object({ pupil: z.int(), number: z.int() })),
        groups,
        rounds: z.array(round),
        tournament: standings,
      })
      .optional(),
  })
  .meta({ id: "Class" }) satisfies ZodType<ClassReply>;

export const roundReply = round.extend({ groups, standings, names }) satisfies ZodType<RoundReply>;

export const overview = z.object({
  present: z.record(z.string(), z.enum(["socket", "http", "idle"])),
  reports: z.record(
    z.string(),
    z.object({
      status: z.enum(["lobby", ...status.options]),
      length: z.int(),
      ranks: z.array(z.int()),
      together: z.boolean().optional(),
      errors: z.array(z.string().nullable()),
      allowances: z.record(z.string(), z.object({ left: z.number(), at: z.number() })).optional(),
    }),
  ),
  failing: z.array(z.int()).describe("The groups whose matches do not answer"),
  heavy: z
    .array(z.int())
    .describe("The pupils who have used most of the writes that they may cause"),
}) satisfies ZodType<Overview>;
