// The schemas of views and events share these parts. Only schema files import this module, which
// keeps zod out of the browser's bundles.
import { z } from "zod";
import { LANGUAGES } from "./programs.ts";
import { PAINTING_LIMITS } from "./puzzles.ts";

export const seat = z.int().min(0).describe("A seat's number, counted from 0.");

/** Describes an object whose keys are whole numbers, such as cells, ids or rounds. */
export function byNumber<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodInt, Value> {
  return z.record(z.int().min(0), value);
}

/** These fields say which run of a program something came from. */
export const programOrigin = z.object({
  round: z.int().describe("The round in which the program ran."),
  name: z.string().optional().describe("The name of the piece that the program controls."),
  line: z.int().describe("The line of the program, counted from 1."),
});

export const programNote = programOrigin.extend({
  code: z.string().describe("Its sentence is the message `script.CODE`."),
  params: z
    .record(z.string(), z.union([z.string(), z.number(), z.object({ key: z.string() })]))
    .describe("The values to insert into that sentence. A `key` names another message."),
});

export const language = z
  .enum(LANGUAGES)
  .optional()
  .describe("The program's language. By default it is `script`.");

/** This is the shape of a `Painting`. Its game says whether it can be solved. */
export const painting = z.strictObject({
  game: z.string().max(40).describe("The game in whose world the puzzle lies."),
  title: z.string().trim().min(1).max(PAINTING_LIMITS.title),
  brief: z.string().trim().max(PAINTING_LIMITS.brief).describe("What the pupils are told."),
  rows: z
    .array(z.string().min(1).max(PAINTING_LIMITS.side))
    .min(1)
    .max(PAINTING_LIMITS.side)
    .describe("The world from the top, with one of the game's marks for each cell."),
  energy: z.int().min(1).max(PAINTING_LIMITS.energy).describe("The energy at the start."),
});
