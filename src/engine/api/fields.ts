// Schemas of fields that several requests and replies have.
import { z } from "zod";
import { isVisible } from "../group/names.ts";
import { LIMITS } from "../limits.ts";

/** No language puts more than three accents on a letter, and more would be drawn outside their line. */
const STACKED_ACCENTS = /(\p{Script=Inherited}{3})\p{Script=Inherited}+/gu;

/** One line that a person typed. `what` names it in error messages. */
export function plainText(what: string, length: number): z.ZodString {
  // Characters that override the direction of writing could rearrange the sentence around the text.
  const isPlain = (text: string): boolean => !/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(text);
  return z
    .string()
    .trim()
    .min(1, `${what} is needed`)
    .max(length, `${what} has at most ${length} characters`)
    .overwrite((text) => text.replace(STACKED_ACCENTS, "$1"))
    .refine(isPlain, `${what} has no control characters`)
    .refine((text) => text === "" || isVisible(text), `${what} needs something visible`);
}

export const name = plainText("a name", LIMITS.nameLength);

export const classTitle = plainText("a title", LIMITS.titleLength);
export const realName = plainText("a pupil's name", LIMITS.realNameLength);

export const idempotencyKey = z
  .string()
  .min(1)
  .max(128)
  .optional()
  .describe("Random and secret, ideally 128 bits. The same key and body get the same answer");

export const gameId = z.string().max(40);

/** Requests and replies call a bot's difficulty its `level`. */
export const difficulty = z.string().max(40);

export const optionalNumberParameter = z.coerce.number<number>().int().min(0).optional();

export const updatesQuery = z.object({
  after: optionalNumberParameter,
  stream: z.stringbool().default(false),
});

export const profileToken = z
  .string()
  .regex(/^[0-9a-f]{32}$/, "a profile's token is 32 hexadecimal digits");

export const emptyObject = z.object({});

export const errorBody = z.object({
  code: z.string(),
  message: z.string(),
  params: z
    .record(z.string(), z.union([z.string(), z.number(), z.object({ key: z.string() })]))
    .optional()
    .describe("The values inside `message`, for a client that translates it"),
});

export const errorReply = z.object({ error: errorBody }).meta({ id: "Error" });
