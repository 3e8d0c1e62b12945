// The schemas of what a class sends. A released field never changes, but new ones may be added.
import { z } from "zod";
import { matchStatus } from "./match.ts";
import { task } from "./tasks.ts";

const nicknames = z.record(z.string(), z.string()).describe("Nicknames by pupil");

export const roundKind = z
  .enum(["play", "contest"])
  .describe("In a contest, handed-in programs play each other on the server");

export const roundInfo = z.object({
  number: z.int(),
  kind: roundKind,
  game: z.string(),
  startedAt: z.number(),
  status: z.enum(["playing", "paused", "over"]),
  matches: z.int(),
  finished: z.int(),
  imported: z.boolean().optional().describe("If true, it has results but no matches to watch"),
});

export const standing = z.object({
  pupil: z.int(),
  name: z.string(),
  rank: z.int(),
  points: z
    .number()
    .describe("A match is worth up to 1: the share of rivals beaten, with a tie as half"),
  played: z.int(),
  wins: z.int(),
  opposition: z.number().describe("Breaks ties: the points of the pupil's opponents"),
});

export const groupInfo = z.object({
  pupils: z.array(z.int()),
  size: z.int(),
  ranks: z.array(z.int()).nullable(),
});

export const pupilInfo = z.object({
  id: z.int(),
  name: z.string(),
  slip: z.string().describe("The personal code"),
  handed: z.record(z.string(), z.number()).describe("By game: when a program was handed in"),
  realName: z.string().nullable(),
  joined: z.boolean(),
  error: z.string().nullable().describe("The latest error of the pupil's program"),
});

export const matchKey = z.object({ id: z.string(), token: z.string() });

const forPupil = pupilInfo.pick({ id: true, name: true, slip: true, handed: true }).extend({
  match: matchKey
    .extend({ over: z.boolean() })
    .nullable()
    .describe("The pupil's latest match of this round"),
  waiting: z.boolean(),
  tasks: z.array(task),
  workVersion: z.int().describe("Rises when a comment or a result arrives for the pupil"),
});

const forScreen = z.object({
  names: nicknames,
  projected: matchKey
    .extend({ round: z.int(), group: z.int(), since: z.number(), replay: z.boolean().optional() })
    .nullable(),
  programSince: z.number().nullable().describe("When an attempt was put on the projector"),
});

const forTeacher = z.object({
  screenToken: z.string(),
  pupils: z.array(pupilInfo),
  returns: z.array(z.object({ pupil: z.int(), number: z.int() })),
  groups: z.array(groupInfo).describe("Of the latest round, unless it is a contest"),
  rounds: z.array(roundInfo),
  tournament: z
    .array(standing)
    .describe("The tournament's standings, also while a contest's are shown"),
  tasks: z.array(task),
  isSecond: z.boolean().describe("Whether the visitor is the second teacher"),
  secondToken: z.string().nullable().describe("The second teacher's token, if there is one"),
});

export const classReply = z
  .object({
    version: z.int(),
    code: z.string(),
    title: z.string(),
    locked: z.boolean(),
    generatedNames: z.boolean(),
    role: z.enum(["teacher", "screen", "pupil", "returning", "stranger"]),
    request: z.int().optional().describe("For a returning pupil: the number of their request"),
    round: roundInfo.nullable(),
    standings: z
      .array(standing)
      .describe("Of the latest round if it is a contest, else of the tournament"),
    me: forPupil.optional(),
    screen: forScreen.optional().describe("For the teacher and the projector"),
    teacher: forTeacher.optional(),
  })
  .meta({ id: "Class" });

export const classUpdate = z.object({ type: z.literal("class"), class: classReply });

export const roundReply = roundInfo.extend({
  groups: z.array(groupInfo),
  standings: z.array(standing),
  names: nicknames,
});

/** What a match tells its class. */
export const matchReport = z.object({
  status: matchStatus,
  length: z.int().describe("Rounds or ticks played"),
  ranks: z.array(z.int()).describe("The result, or how the match stands"),
  together: z.boolean().optional(),
  stars: z.int().optional().describe("Of a mission that is over"),
  errors: z.array(z.string().nullable()).describe("By seat: the latest error of its program"),
  allowances: z
    .record(z.string(), z.object({ left: z.number(), at: z.number() }))
    .optional()
    .describe("By seat: what is left of the rows that it may cause"),
});

/** What changes too often to be stored and sent as an update. */
export const overview = z.object({
  present: z
    .record(z.string(), z.enum(["socket", "http", "idle"]))
    .describe("By pupil: how they are connected, or that they lately were"),
  reports: z
    .record(z.string(), matchReport)
    .describe("By group of the latest round, for the matches that are running"),
  failing: z.array(z.int()).describe("The groups whose matches do not answer"),
  heavy: z
    .array(z.int())
    .describe("The pupils who have used most of the writes that they may cause"),
});
