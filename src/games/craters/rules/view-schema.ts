// These schemas describe what a viewer is sent. The types of views and events derive from them.
import { z } from "zod";
import { byNumber, seat } from "../../../sdk/game/schema.ts";
import { STEP_MS, STEPS_PER_POINT, WEAPON_NAMES } from "./figures.ts";

const id = z.int().describe("No two things of a match ever share an id.");
const wormId = z.int().describe("A worm's id.");
const weapon = z.enum(WEAPON_NAMES);
const round = z.int().describe("The current round, counted from 1.");
const angle = z.number().describe("A direction in degrees. 0 is right, and 90 is up.");
const wind = z.int().describe("From -6 to 6. A positive wind blows to the right.");
const water = z.int().describe("The y of the water's surface.");
const holds = z.enum([...WEAPON_NAMES, "health"]).describe("What the crate holds.");
const path = z
  .array(z.int())
  .describe(
    `x and y by turns: at the start, after every ${STEPS_PER_POINT} steps, and at the end.`,
  );

export const point = z.object({
  x: z.int().describe("Cells from the left edge."),
  y: z.int().describe("Cells from the top edge."),
});

export const worm = point.extend({
  id,
  seat,
  name: z.string(),
  hp: z.int().describe("The worm's hit points."),
  facing: z.literal([-1, 1]).describe("-1 is left, and 1 is right."),
});

export const item = z.discriminatedUnion("kind", [
  point.extend({ id, kind: z.enum(["barrel", "dynamite"]) }),
  point.extend({
    id,
    kind: z.literal("mine"),
    armed: z.boolean().describe("A mine that a worm places is armed when that turn ends."),
  }),
  point.extend({ id, kind: z.literal("crate"), holds }),
  point.extend({
    id,
    kind: z.literal("flame"),
    turns: z.int().describe("It goes out when this many more turns have ended."),
  }),
]);

export const change = point
  .extend({
    kind: z.enum(["crater", "tunnel", "girder"]).describe("Only a girder adds ground."),
    radius: z.int(),
    to: point.optional().describe("Where the line ends. A crater has only its centre."),
  })
  .describe("A change of the terrain. It covers the cells within `radius` of a point or a line.");

export const turn = z.object({
  seat,
  worm: wormId,
  walk: z.int().describe("The cells that the worm may still walk."),
  used: weapon
    .nullable()
    .describe("A shotgun that has one shot left, or the mine or dynamite that was placed."),
  built: z.boolean().describe("Whether a girder was built in this turn."),
});

export const team = z.object({
  alliance: z.int().describe("Seats with the same number win together."),
  passive: z.boolean().describe("A passive team's worms are only targets, and get no turn."),
  stock: z.record(weapon, z.int().nullable()).describe("The weapons left. Null is endless."),
  record: z.object({
    turns: z.int().describe("The turns that it has finished."),
    walked: z.int().describe("The cells that it has walked."),
    damage: z.int().describe("The hit points that rivals lost in its turns."),
    knockouts: z.int().describe("The rival worms that died in its turns."),
    drownings: z.int().describe("How many of those drowned."),
    barrels: z.int().describe("The barrels that exploded in its turns."),
    crates: z.int().describe("The crates that it has collected."),
  }),
});

export const shot = z.object({
  worm: wormId,
  weapon,
  angle,
  power: z.number(),
  fuse: z.int(),
  path,
});

export const shellKind = z.enum([
  "rocket",
  "grenade",
  "cluster",
  "fragment",
  "drill",
  "bomb",
  "matchbox",
  "flame",
]);
export const motion = z.enum(["walk", "jump", "fall", "thrown"]);

const timed = z.object({
  at: z.int().describe(`The match's clock, in steps of ${STEP_MS} ms.`),
});
const timedPoint = timed.extend(point.shape);

export const eventSchema = z.discriminatedUnion("type", [
  timed
    .extend({ type: z.literal("turn"), seat, worm: wormId, round, wind })
    .describe("A worm's turn began."),
  timed
    .extend({
      type: z.literal("moved"),
      id,
      how: z.enum([...motion.options, ...shellKind.options]),
      steps: z.int().describe("How long the motion lasted."),
      path,
    })
    .describe("A worm or an item moved, or a shell flew. For a shell, `how` is its kind."),
  timed
    .extend({ type: z.literal("fired"), worm: wormId, weapon, angle })
    .describe("A worm used a weapon."),
  timedPoint
    .extend({ type: z.literal("pellets"), ends: z.array(point) })
    .describe("A shotgun's pellets flew from x, y to these points."),
  timed.extend({ type: z.literal("bounced"), id }).describe("Something hit the ground hard."),
  timed.extend({ type: z.literal("triggered"), id }).describe("An explosive is about to go off."),
  timedPoint.extend({ type: z.literal("blast"), radius: z.int() }).describe("Something exploded."),
  timed.extend({ type: z.literal("changed"), change }).describe("The terrain changed."),
  timedPoint.extend({ type: z.literal("splash") }).describe("Something fell into the water."),
  timed
    .extend({ type: z.literal("hurt"), worm: wormId, damage: z.int(), hp: z.int() })
    .describe("A worm's damage was added up, once everything had come to rest."),
  timed
    .extend({
      type: z.literal("died"),
      worm: wormId,
      cause: z.enum(["damage", "water", "resigned"]),
    })
    .describe("A worm died."),
  timed.extend({ type: z.literal("added"), item }).describe("An item appeared."),
  timed.extend({ type: z.literal("removed"), id }).describe("An item is gone."),
  timed
    .extend({ type: z.literal("collected"), worm: wormId, holds, hp: z.int() })
    .describe("A worm collected a crate, and now has these hit points."),
  timedPoint
    .extend({ type: z.literal("teleported"), worm: wormId })
    .describe("A worm teleported to x, y."),
  timed.extend({ type: z.literal("flooded"), water }).describe("The water rose."),
]);

export const scene = z.object({
  worms: byNumber(worm).describe("The living worms, by id."),
  items: byNumber(item).describe("The barrels, mines, crates, dynamite and flames, by id."),
  changes: byNumber(change).describe("The changes to the level's terrain, in order from 0."),
  water,
  wind,
});

export const bestShot = z.object({
  seat,
  round,
  damage: z.int().describe("The hit points that rivals lost."),
  knockouts: z.int(),
  before: scene.omit({ changes: true }).extend({
    changes: z.int().describe("How many of the view's changes had been made."),
  }),
  events: z.array(eventSchema),
});

export const world = scene.extend({
  teams: z.array(team).describe("Every team, by seat."),
  round,
  turn: turn.nullable().describe("Whose turn it is, or null once the match is over."),
  clock: z.int().describe("The steps that have been simulated so far."),
  nextId: z.int().describe("The id that the next new thing will get."),
});

export const viewSchema = world.extend({
  rounds: z.int().describe("The round after which the match ends."),
  floodRound: z.int().describe("From this round on, the water rises when a round begins."),
  history: byNumber(z.array(z.int())).describe(
    "Each team's hit points when a round began, by round.",
  ),
  lastShot: shot.nullable().describe("The last shell that the viewer's seat launched, or null."),
  bestShot: bestShot
    .nullable()
    .describe("The most harmful shot. It is sent once the match is over."),
});
