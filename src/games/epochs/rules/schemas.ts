import { z } from "zod";
import {
  ARMS,
  BUILDING_KINDS,
  DEFENCES,
  ELEMENTS,
  EPOCH,
  INVENTION_NAMES,
  PACES,
  SHIELDS,
  STANDING_ORDERS,
  WORKPLACES,
} from "./figures.ts";

export const options = z.strictObject({
  pace: z.enum(PACES).default("classic"),
  island: z.enum(["small", "normal", "large"]).default("normal"),
  minutes: z.int().min(1).max(60).default(30),
  growth: z.enum(["tapered", "exponential", "capped"]).default("tapered"),
  nukes: z.boolean().default(true),
  men: z.int().min(2).max(500).default(20),
  epoch: z.int().min(0).max(EPOCH.last).default(0),
});

const sector = z.int().min(0);
const men = z.int().min(0);
const invention = z.enum(INVENTION_NAMES);
const building = z.enum(BUILDING_KINDS);
const troops = z.partialRecord(z.enum(ARMS), men);

export const commands = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("choose"), sector }),
  z.strictObject({ type: z.literal("research"), sector, invention, men }),
  z.strictObject({ type: z.literal("mine"), sector, element: z.enum(ELEMENTS), men }),
  z.strictObject({ type: z.literal("build"), sector, building: z.enum(WORKPLACES), men }),
  z.strictObject({ type: z.literal("produce"), sector, invention, count: z.int().min(1), men }),
  z.strictObject({
    type: z.literal("assign"),
    sector,
    job: z.enum(["research", "construction", "production"]),
    men,
  }),
  z.strictObject({
    type: z.literal("garrison"),
    sector,
    building,
    turret: z.int().min(0),
    weapon: z.enum(DEFENCES),
    men,
  }),
  z.strictObject({ type: z.literal("repair"), sector, building, shield: z.enum(SHIELDS) }),
  z.strictObject({
    type: z.literal("automate"),
    sector,
    duty: z.enum(STANDING_ORDERS),
    on: z.boolean(),
  }),
  z.strictObject({ type: z.literal("deploy"), sector, to: sector, troops }),
  z.strictObject({ type: z.literal("move"), sector, to: sector, troops: troops.optional() }),
  z.strictObject({ type: z.literal("withdraw"), sector }),
  z.strictObject({ type: z.literal("launch"), sector, to: sector }),
]);
