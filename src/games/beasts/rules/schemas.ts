import { z } from "zod";
import { PROGRAM_BYTES } from "../../../sdk/game/programs.ts";
import { language } from "../../../sdk/game/schema.ts";
import { PRINTED_LENGTH } from "./figures.ts";

export const options = z.strictObject({
  ticksPerRound: z.int().min(1).max(5).default(1),
});

const answer = { round: z.int().min(1), printed: z.string().max(PRINTED_LENGTH).optional() };

export const commands = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("move"), to: z.int(), ...answer }),
  z.strictObject({ type: z.literal("hide"), ...answer }),
  z.strictObject({
    type: z.literal("program"),
    source: z.string().max(PROGRAM_BYTES).nullable(),
    language,
  }),
]);
