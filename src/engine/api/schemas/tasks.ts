// The schemas of a class's tasks and of its pupils' work on them. A class stores these shapes as they are,
// so a change also needs a migration.
import { z } from "zod";
import { LANGUAGES } from "../../../sdk/game/programs.ts";
import { painting } from "../../../sdk/game/schema.ts";
import { LIMITS } from "../../limits.ts";
import { difficulty, gameId, plainText } from "../fields.ts";

export const serial = z.int().min(1).max(1e9);
export const time = z.int().min(0).max(8e15).describe("Milliseconds since 1970");
export const stars = z.int().min(0).max(3);
export const notation = z.enum(["blocks", ...LANGUAGES]);
export const comment = plainText("a comment", LIMITS.commentLength);

/** What a task asks for. */
export const taskGoal = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("puzzle"), puzzle: z.string().max(60) }),
  z.object({ kind: z.literal("painting"), painting }),
  z.object({ kind: z.literal("mission"), game: gameId, mission: z.string().max(40) }),
  z.object({
    kind: z.literal("duel"),
    game: gameId,
    level: difficulty,
    wins: z
      .int()
      .min(1)
      .max(LIMITS.duelMatches)
      .default(7)
      .describe(`The program has to beat the bot in this many of ${LIMITS.duelMatches} matches`),
    options: z.unknown().optional(),
  }),
]);

export const taskTerms = z.object({
  due: time.nullable().describe("Homework has a date. Later work is accepted, and shown as late"),
  notation: notation.nullable().describe("If set, only programs written in this are accepted"),
  hidden: z.boolean().describe("Pupils do not see a hidden task"),
});

export const task = taskTerms
  .extend({
    id: serial,
    goal: taskGoal,
    batch: serial.describe("Tasks that were set together share this number"),
    setAt: time.nullable().describe("When pupils were first able to see it"),
    outOf: stars.describe("The most stars that it can earn"),
  })
  .meta({ id: "Task" });

const errorText = z.string().max(LIMITS.errorLength);

export const attemptError = z.object({
  code: z.string().max(100).describe("The key of its message. Errors of one kind share it"),
  params: z
    .record(z.string(), z.union([errorText, z.number(), z.object({ key: errorText })]))
    .refine((all) => JSON.stringify(all).length <= LIMITS.errorParamsLength, "it is too long"),
  message: errorText.describe("The message in English"),
  kind: z
    .enum(["syntax", "run", "goal"])
    .describe("The program could not be read, or stopped with an error, or missed the goal"),
  line: z.int().describe("0 if no line is to blame"),
  world: z.int().optional().describe("In a puzzle, the index of the world that failed"),
});

export const attemptResult = z.object({
  stars: stars.describe("A task is solved with one star or more"),
  bonuses: z.array(z.boolean()).max(2).optional().describe("In a puzzle, which were earned"),
  wins: z.int().min(0).max(LIMITS.duelMatches).optional().describe("In a duel"),
  error: attemptError.optional(),
});

export const handedProgram = z.object({
  source: z.string().max(LIMITS.programBytes),
  language: z.enum(LANGUAGES),
  blocks: z
    .string()
    .max(LIMITS.blocksLength)
    .optional()
    .describe("The editor's blocks, if `source` is the Python that they stand for"),
});

export const attempt = z
  .object({
    number: serial,
    at: time,
    program: handedProgram.optional().describe("An attempt at a mission has none"),
    seed: z.string().max(64).optional().describe("What the program was checked with"),
    result: attemptResult.nullable().describe("Null while the server is checking it"),
  })
  .meta({ id: "Attempt" });

/** One pupil's work on one task, as they see it themselves. */
export const ownProgress = z.object({
  attempts: z.int().min(0).max(1e9),
  stars: stars.describe("Of the best attempt"),
  triedAt: time.optional().describe("When the latest attempt was made"),
  solvedAt: time.optional(),
  latest: attemptResult
    .nullable()
    .optional()
    .describe("The result of the latest attempt, or null while the server is checking it"),
  helpSince: time.optional().describe("When the pupil asked for help, if they are still waiting"),
  comment: comment.optional(),
});

export const progress = ownProgress
  .extend({
    mark: stars.optional().describe("The teacher's override of `stars`"),
    helpedAfter: serial.optional().describe("The number of attempts when the teacher last helped"),
  })
  .meta({ id: "Progress" });
