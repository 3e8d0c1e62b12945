import { z } from "zod";
import { square } from "../../../sdk/game/math.ts";
import { FORMAT_LIMITS } from "./economy/vocabulary.ts";
import { MAP_SIZES, MOST_ID, MOST_ORDERS, MOST_SEATS, MOST_TICKS, MOST_UNITS } from "./figures.ts";

/** This gives an amount for each name of a resource, a unit, an age or an upgrade. */
const holdings = z.record(
  z.string().max(FORMAT_LIMITS.name),
  z.int().min(1).max(FORMAT_LIMITS.amount),
);

const waves = z.strictObject({
  first: z.int().min(1).max(MOST_TICKS),
  every: z.int().min(10).max(MOST_TICKS),
  perSeat: z.int().min(1).max(MOST_UNITS),
});

export const options = z.strictObject({
  /** The economy is the name of a shipped one, or the text of an economy file. */
  economy: z.string().default("medieval"),
  mode: z.enum(["auto", "conquest", "defence", "prosperity"]).default("auto"),
  size: z.int().min(MAP_SIZES.least).max(MAP_SIZES.most).default(MAP_SIZES.usual),
  ticks: z.int().min(10).max(MOST_TICKS).default(MOST_TICKS),
  goal: holdings.optional().describe("The first seat to hold all of this wins."),
  headStarts: z
    .array(holdings)
    .max(MOST_SEATS)
    .optional()
    .describe("What each seat has besides the usual start."),
  waves: waves.optional().describe("In defence, when the waves come and how fast they grow."),
});

const cell = z
  .int()
  .min(0)
  .max(square(MAP_SIZES.most) - 1);
const unit = z.int().min(1).max(MOST_ID);
const kind = z
  .int()
  .min(0)
  .max(FORMAT_LIMITS.kinds - 1);
const queue = z.boolean().optional();
const group = { units: z.array(unit).min(1).max(MOST_UNITS), queue };

export const commands = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("stop"), ...group }),
  z.strictObject({ type: z.literal("move"), ...group, to: cell }),
  z.strictObject({ type: z.literal("harvest"), ...group, at: cell }),
  z.strictObject({ type: z.literal("attack"), ...group, at: cell, target: unit.optional() }),
  z.strictObject({ type: z.literal("produce"), unit, kind, at: cell.optional(), queue }),
  z.strictObject({ type: z.literal("rally"), unit, at: cell.nullable() }),
  z.strictObject({ type: z.literal("cancel"), unit, index: z.int().min(0).max(MOST_ORDERS) }),
]);
