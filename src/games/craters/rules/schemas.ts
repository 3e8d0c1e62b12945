import { z } from "zod";
import { isWellFormed } from "../../../sdk/game/side-view/edges.ts";
import { FUSE_SECONDS, IMAGE, LANDSCAPES, MOST, WEAPON_NAMES, WORLD } from "./figures.ts";

const weapon = z.enum(WEAPON_NAMES);
const worms = z.int().min(1).max(MOST.worms);
const round = z.int().min(1).max(MOST.rounds);
const hazards = z.int().min(0).max(MOST.hazards);

const image = z
  .strictObject({
    columns: z.int().min(1).max(IMAGE.columns),
    edges: z
      .array(z.array(z.int().min(0)))
      .min(1)
      .max(IMAGE.rows),
  })
  .refine(({ edges }) => edges.flat().length <= IMAGE.edges, `Over ${IMAGE.edges} edges`)
  .refine(isWellFormed, "Each row lists pairs of rising columns within the image");

const handicap = z.strictObject({
  worms: worms.optional(),
  hp: z.int().min(1).max(500).optional(),
  stock: z
    .partialRecord(weapon, z.int().min(0).max(9).nullable())
    .optional()
    .describe("All of the team's weapons. A count of null is endless."),
  passive: z.boolean().optional().describe("The team's worms are only targets, and get no turn."),
});

export const options = z.strictObject({
  landscape: z.enum(["any", ...LANDSCAPES]).default("any"),
  worms: worms.default(3),
  weapons: z.enum(["standard", "basics", "endless"]).default("standard"),
  wind: z.enum(["off", "gentle", "full"]).default("full"),
  crates: z.enum(["none", "some", "many"]).default("some"),
  mines: hazards.default(3),
  barrels: hazards.default(3),
  floodRound: z.int().min(2).max(MOST.rounds).default(8),
  rounds: round.default(20),
  image: image.optional(),
  handicaps: z.array(handicap).max(MOST.seats).optional().describe("What differs, by seat."),
});

const direction = z.enum(["left", "right"]);

export const commands = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("walk"),
    direction,
    steps: z.int().min(1).max(MOST.walkSteps).describe("A step on the ground covers one cell."),
  }),
  z.strictObject({ type: z.literal("jump"), direction }),
  z.strictObject({
    type: z.literal("fire"),
    weapon,
    angle: z.number().min(-180).max(180).optional().describe("Degrees. 0 is right, and 90 is up."),
    power: z.number().min(1).max(100).optional().describe("Per cent of the fastest shot."),
    fuse: z.int().min(FUSE_SECONDS.least).max(FUSE_SECONDS.most).optional().describe("Seconds."),
    x: z.int().min(0).max(IMAGE.columns).optional(),
    y: z.int().min(0).max(WORLD.height).optional(),
  }),
  z.strictObject({ type: z.literal("endTurn") }),
]);

export type Options = z.infer<typeof options>;
export type Command = z.infer<typeof commands>;
