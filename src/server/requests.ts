// The shapes that more than one route, or a route and the socket, accept.
import { z } from "zod";
import { LIMITS } from "../engine/limits.ts";
import { isVisible } from "../engine/names.ts";

/** No language puts more than three of these on a letter, and more would climb out of their line. */
const PILED_ACCENTS = /(\p{Script=Inherited}{3})\p{Script=Inherited}+/gu;

/** One line that a person typed. `what` names it in refusals. */
export function plainText(what: string, length: number): z.ZodString {
  // Direction overrides would let it rearrange the sentence around it.
  const isPlain = (text: string): boolean => !/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(text);
  return z
    .string()
    .trim()
    .min(1, `${what} is needed`)
    .max(length, `${what} has at most ${length} characters`)
    .overwrite((text) => text.replace(PILED_ACCENTS, "$1"))
    .refine(isPlain, `${what} has no control characters`)
    .refine((text) => text === "" || isVisible(text), `${what} needs something visible`);
}

export const name = plainText("a name", LIMITS.nameLength);

export const key = z
  .string()
  .min(1)
  .max(128)
  .optional()
  .describe("Random and secret, ideally 128 bits. The same key and body get the same answer");

export const team = z.int().min(0).max(99);

export const seatRequest = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("human"), team: team.optional() }),
  z.object({ kind: z.literal("bot"), level: z.string().max(40), team: team.optional() }),
  z.object({ kind: z.literal("program"), name, program: z.string(), team: team.optional() }),
]);

export const basedOn = z.int().min(0).optional().describe("The version that the sender last saw");

export const commandRequest = z.object({
  id: z.string().min(1).max(LIMITS.commandIdLength),
  command: z.unknown(),
  basedOn,
});

export const clientMessage = z.discriminatedUnion("type", [
  commandRequest.extend({ type: z.literal("command") }),
  z.object({ type: z.literal("sync") }),
  z.object({ type: z.literal("visible"), visible: z.boolean() }),
]);

export const versionParam = z.coerce.number().int().min(0).optional();
