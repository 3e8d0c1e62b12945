// The schemas of views and events share these parts. Only schema files import this module, which
// keeps zod out of the browser's bundles.
import { z } from "zod";
import { LANGUAGES } from "./programs.ts";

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
