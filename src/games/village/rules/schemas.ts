import { z } from "zod";
import { square } from "../../../sdk/game/math.ts";
import { FORMAT_LIMITS } from "./economy/vocabulary.ts";
import { MAP_SIZES, MOST_ID, MOST_ORDERS, MOST_TICKS, MOST_UNITS } from "./figures.ts";

export const options = z.strictObject({
  /** The economy is the name of a shipped one, or the text of an economy file. */
  economy: z.string().default("medieval"),
  mode: z.enum(["auto", "conquest", "defence", "prosperity"]).default("auto"),
  size: z.int().min(MAP_SIZES.least).max(MAP_SIZES.most).default(MAP_SIZES.usual),
  ticks: z.int().min(10).max(MOST_TICKS).default(MOST_TICKS),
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
