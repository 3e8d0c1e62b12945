import { z } from "zod";
import { WAVES } from "./figures.ts";
import {
  BUILDABLE_KINDS,
  MAP_SHAPES,
  PEOPLES,
  REWARDS,
  SOLDIER_KINDS,
  TECH_NAMES,
} from "./kinds.ts";

export const MOST_SEATS = 4;

export const options = z.strictObject({
  edition: z.enum(["peoples", "classic"]).default("classic"),
  /** This names the people of each seat. A seat with none, or with `any`, chooses its own or draws one. */
  peoples: z
    .array(z.enum(["any", ...PEOPLES]))
    .max(MOST_SEATS)
    .default([]),
  /** The classic edition has only one kind of map, and ignores this. */
  shape: z.enum(["any", ...MAP_SHAPES]).default("any"),
  turns: z.enum(["together", "inOrder"]).default("inOrder"),
  size: z.int().min(12).max(24).default(16),
  rounds: z.int().min(1).max(100).default(30),
  waves: z.enum(["off", "normal", "fierce"]).default("normal"),
  /** A wave comes once in this many rounds. */
  waveEvery: z.int().min(2).max(10).default(WAVES.every),
  /** The first wave has this number, which sets its strength. */
  firstWave: z.int().min(1).max(WAVES.strongestFirst).default(1),
  defeat: z.enum(["capital", "total"]).default("capital"),
  start: z.enum(["normal", "rich"]).default("normal"),
  /** A mission puts its id here. The rules ignore it, and the board has more hints in the first. */
  campaign: z.int().min(1).nullable().default(null),
});

const cell = z
  .int()
  .min(0)
  .max(24 * 24 - 1);

export const commands = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("move"), from: cell, to: cell }),
  z.strictObject({ type: z.literal("attack"), from: cell, to: cell }),
  z.strictObject({ type: z.literal("besiege"), from: cell, to: cell }),
  z.strictObject({ type: z.literal("capture"), from: cell, to: cell }),
  z.strictObject({ type: z.literal("found"), at: cell }),
  z.strictObject({ type: z.literal("recruit"), at: cell, kind: z.enum(SOLDIER_KINDS) }),
  z.strictObject({ type: z.literal("upgrade"), at: cell, reward: z.enum(REWARDS).optional() }),
  z.strictObject({ type: z.literal("repair"), at: cell }),
  z.strictObject({ type: z.literal("build"), at: cell, kind: z.enum(BUILDABLE_KINDS) }),
  z.strictObject({ type: z.literal("collect"), at: cell }),
  z.strictObject({ type: z.literal("research"), tech: z.enum(TECH_NAMES) }),
  z.strictObject({ type: z.literal("clear"), at: cell }),
  z.strictObject({ type: z.literal("fortify"), at: cell }),
  z.strictObject({ type: z.literal("road"), at: cell }),
  z.strictObject({
    type: z.literal("lure"),
    seat: z
      .int()
      .min(0)
      .max(MOST_SEATS - 1),
  }),
  z.strictObject({ type: z.literal("endTurn") }),
]);
