// The file that a class is exported to. It has no token, no personal code and no private draft. A part of
// it has the same shape, with only some of the entries.
import { z } from "zod";
import { LANGUAGES } from "../../../sdk/game/programs.ts";
import { CLASS_FILE, FILE_LISTS } from "../../classroom/file-format.ts";
import { LIMITS } from "../../limits.ts";
import { classTitle, gameId, name, realName } from "../fields.ts";
import { roundKind } from "./classroom.ts";
import { attempt, progress, serial, task, time } from "./tasks.ts";

const seats = z.int().min(1).max(LIMITS.pupils);
const owner = { pupil: serial, task: serial };

const round = z.object({
  number: serial,
  kind: roundKind,
  game: gameId,
  startedAt: time,
  groups: z.array(
    z.object({
      pupils: z.array(serial).max(LIMITS.pupils),
      size: seats,
      ranks: z.array(seats).max(LIMITS.pupils).nullable(),
      together: z.boolean().optional(),
    }),
  ),
});

const program = z.object({
  pupil: serial,
  game: gameId,
  at: time,
  source: z.string(),
  language: z.enum(LANGUAGES),
});

export const classFile = z
  .strictObject({
    format: z.literal(CLASS_FILE.format),
    version: z.literal(CLASS_FILE.version),
    first: z
      .int()
      .min(0)
      .optional()
      .describe("In a part, the index in the file of its list's first entry. Errors count from it"),
    settings: z
      .object({
        title: classTitle,
        locked: z.boolean(),
        generatedNames: z.boolean(),
        tournamentFrom: serial,
      })
      .partial()
      .optional(),
    pupils: z.array(z.object({ id: serial, name, realName: realName.nullable() })).optional(),
    tasks: z.array(task).optional(),
    rounds: z.array(round).optional().describe("Their results. The matches themselves stay behind"),
    programs: z.array(program).optional().describe("Those that were handed in for rounds"),
    progress: z.array(progress.extend(owner)).optional(),
    attempts: z.array(attempt.extend(owner)).optional(),
  })
  .meta({ id: "ClassFile" });

export const PART_LIMITS = Object.entries(FILE_LISTS)
  .map(([list, most]) => `${most} ${list}`)
  .join(", ");
