// These schemas describe what a viewer is sent. The types of views and events derive from them.
import { z } from "zod";
import { byNumber, programNote, programOrigin, seat } from "../../../sdk/game/schema.ts";
import { WEAPON_NAMES } from "./figures.ts";

const id = z.int().describe("No two objects of a match ever share an id.");
const wormId = z.int().describe("A worm's id.");
const heading = z.number().describe("A direction in radians. 0 is right, and pi / 2 is up.");
const hp = z.int().describe("The worm's hit points.");
const round = z.int().describe("The current round, counted from 1.");

export const point = z.object({
  x: z.number().describe("Metres from the left edge."),
  y: z.number().describe("Metres from the bottom edge."),
});

export const disc = point.extend({ radius: z.number().describe("The radius in metres.") });

export const worm = disc.extend({
  kind: z.literal("worm"),
  id,
  name: z.string(),
  seat,
  heading,
  hp,
  ap: z.int().describe("The action points that are left."),
  played: z.int().describe("The last round in which it had a turn."),
});

export const food = disc.extend({
  kind: z.literal("food"),
  id,
  poisoned: z.boolean().describe("Poisoned food shrinks a worm, and other food makes it grow."),
});

export const projectile = disc.extend({
  kind: z.literal("projectile"),
  id,
  weapon: z.enum(WEAPON_NAMES),
  heading,
  hp: z.int().describe("Its hit points, from which its damage follows."),
  force: z.number().describe("The force with which it was fired, in newtons."),
});

export const turn = z.object({
  seat,
  worm: wormId,
  wizard: z.boolean().describe("Whether the wizard can still be called in this turn."),
});

const printed = programOrigin.extend({
  value: z
    .union([z.number(), z.boolean(), z.string(), z.null()])
    .describe("What was printed. An object is printed as text."),
});

export const journal = z.object({
  count: z
    .int()
    .describe("Prints and notes are numbered in one sequence. This is the next number."),
  prints: byNumber(printed).describe("The latest printed values, by number."),
  notes: byNumber(programNote).describe(
    "The latest errors, refused actions and limits, by number.",
  ),
  error: programNote.nullable().describe("The latest error, or null."),
});

export const viewSchema = z.object({
  worms: byNumber(worm).describe("The living worms, by id."),
  food: byNumber(food).describe("The portions of food, by id."),
  projectiles: byNumber(projectile).describe("The projectiles that lie about, by id."),
  teams: z
    .array(
      z.object({
        worms: z.array(wormId).describe("Its living worms, in the order of their names."),
        hp: z.int().describe("The sum of their hit points."),
      }),
    )
    .describe("Every team, by seat."),
  round,
  rounds: z.int().describe("The round after which the match ends."),
  turn: turn.nullable().describe("Whose turn it is, or null once the match is over."),
  history: byNumber(z.array(z.int())).describe(
    "Each team's hit points when a round began, by round.",
  ),
  me: z
    .object({
      seat,
      programs: byNumber(z.string()).describe(
        "The source of each program, by worm. Only the seat's holder sees any.",
      ),
      journal: journal
        .nullable()
        .describe("The programs' output. It is null for anyone but the seat's holder."),
    })
    .nullable()
    .describe("The viewer's own team, or null for a spectator."),
});

export const flight = point
  .extend({
    vx: z.number().describe("The speed to the right at the start, in metres per second."),
    vy: z.number().describe("The speed upward at the start, in metres per second."),
    seconds: z.number().describe("How long the flight lasts."),
  })
  .describe("A ballistic path that starts at x, y.");

export const harm = z.enum(["shot", "fall", "landing", "collision", "spell"]);
export const death = z.enum([...harm.options, "outside", "burst", "resigned"]);
export const spell = z.enum(["share", "give", "feed", "strike", "flip", "destroy", "charge"]);

export const eventSchema = z.discriminatedUnion("type", [
  z
    .object({ type: z.literal("turn"), worm: wormId, round, hp })
    .describe("A worm's turn began, and it healed."),
  z.object({ type: z.literal("turned"), worm: wormId, heading }).describe("A worm turned."),
  z
    .object({ type: z.literal("walked"), worm: wormId, path: z.array(point) })
    .describe("A worm walked through these points."),
  z.object({ type: z.literal("jumped"), worm: wormId, flight }).describe("A worm jumped."),
  z.object({ type: z.literal("fell"), worm: wormId, to: point }).describe("A worm fell."),
  z
    .object({
      type: z.literal("fired"),
      worm: wormId,
      projectile,
      flight,
      stays: z.boolean().describe("Whether the projectile stays where it landed."),
    })
    .describe("A worm fired."),
  z
    .object({ type: z.literal("hp"), worm: wormId, change: z.int(), hp, cause: harm })
    .describe("A worm lost or gained hit points."),
  z
    .object({
      type: z.literal("ate"),
      worm: wormId,
      food: z.int().nullable().describe("The id of the portion, or null if it was not used up."),
      poisoned: z.boolean(),
      becomes: disc.describe("The worm's new place and size."),
    })
    .describe("A worm ate."),
  z.object({ type: z.literal("died"), worm: wormId, cause: death }).describe("A worm died."),
  z
    .object({ type: z.literal("spell"), spell, between: z.tuple([point, point]) })
    .describe("The wizard cast a spell on the objects at two points."),
]);
