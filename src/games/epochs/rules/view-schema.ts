// These schemas describe what a viewer is sent. The types of views and events derive from them.
import { z } from "zod";
import { byNumber, seat } from "../../../sdk/game/schema.ts";
import {
  ARMS,
  BUILDING_KINDS,
  ELEMENTS,
  INVENTION_NAMES,
  STANDING_ORDERS,
  WORKPLACES,
} from "./figures.ts";
import { options } from "./schemas.ts";

const sectorId = z.int().min(0).describe("A sector's index in `sectors`.");
const invention = z.enum(INVENTION_NAMES);
const buildingKind = z.enum(BUILDING_KINDS);
const epoch = z.int().min(0).describe("An epoch, from 0 (9500 BC) to 9 (2001 AD).");

export const amounts = z.partialRecord(z.enum(ELEMENTS), z.int());
export const troops = z
  .partialRecord(z.enum(ARMS), z.int())
  .describe("The number of men, by the weapon that they carry.");

export const turret = z.object({
  weapon: invention,
  men: z.int().describe("The size of the turret's crew."),
});

export const building = z.object({
  hp: z.number().describe("The hit points that are left."),
  turrets: z.array(turret.nullable()).describe("Its turrets. An empty one is null."),
});

export const job = z.object({
  men: z.int().describe("How many men work on it."),
  work: z.int().describe("The man-steps done. It grows by `men` in each step."),
  needed: z.number().describe("The man-steps that it takes."),
});

export const inside = z.object({
  men: z.int().describe("The men without a job. They breed and gather."),
  births: z.int().describe("The progress toward the next birth, in sixtieths."),
  since: z.int().describe("The step at which the tower's epoch began."),
  deposits: amounts.describe("What is left in the ground, by element."),
  store: amounts.describe("What has been gathered or mined, by element."),
  items: z.partialRecord(invention, z.int()).describe("The finished items in stock."),
  known: z
    .partialRecord(invention, z.int())
    .describe("For each researched invention, the index of its design in `level.designs`."),
  miners: amounts.describe("How many men mine each element."),
  research: job
    .extend({ invention, design: z.int().describe("The design's index in `level.designs`.") })
    .nullable()
    .describe("The research under way, or null."),
  construction: job
    .extend({ building: z.enum(WORKPLACES) })
    .nullable()
    .describe("The building under construction, or null."),
  production: job
    .extend({ invention, count: z.int().describe("How many are still to be made.") })
    .nullable()
    .describe("What the factory is making, or null."),
  repairAt: z.int().describe("The step from which the tower can use a shield again."),
  duties: z.record(z.enum(STANDING_ORDERS), z.boolean()).describe("Which standing orders are on."),
});

export const tower = z.object({
  owner: seat,
  epoch,
  buildings: z.partialRecord(buildingKind, building).describe("The buildings that stand."),
  inside: inside.nullable().describe("What only the owner's team sees. It is null for others."),
});

export const sector = z.object({
  tower: tower.nullable().describe("The sector's tower, or null."),
  armies: byNumber(troops).describe("The armies in the field, by seat."),
  site: z
    .object({ team: z.int(), work: z.int().describe("The man-steps done.") })
    .nullable()
    .describe("The tower under construction, or null."),
  closed: z.boolean().describe("Whether a nuke has closed the sector for good."),
});

export const journey = z.object({
  seat,
  from: sectorId,
  to: sectorId,
  arrives: z.int().describe("The step in which it reaches `to`."),
});

export const march = journey.extend({
  troops,
  goal: sectorId
    .optional()
    .describe("Its destination, if that lies beyond `to`. Only its team sees this."),
});

export const viewSchema = z.object({
  seat: seat.nullable().describe("The viewer's seat, or null for a spectator."),
  step: z.int().describe("The steps played. A step lasts one second."),
  options: options.describe("The options of the match."),
  phase: z
    .enum(["choosing", "playing"])
    .describe("Seats choose their start sectors before play begins."),
  seats: z
    .array(
      z.object({
        team: z.int().describe("Seats with the same number are allies."),
        start: sectorId.nullable().describe("The start sector that it has chosen, or null."),
        fell: z.int().nullable().describe("The step in which it was eliminated, or null."),
        resigned: z.boolean(),
      }),
    )
    .describe("Every seat, by number."),
  sectors: z.array(sector).describe("The sectors, in the same order as `level.sectors`."),
  marches: byNumber(march).describe("The armies on their way, by id."),
  missiles: byNumber(journey).describe("The nukes in the air, by id."),
  nextId: z.int().describe("The id that the next march or missile will get."),
  history: byNumber(z.array(z.int())).describe(
    "Every seat's number of men, by step. It is empty unless the viewer sees everything.",
  ),
});

const place = { seat, sector: sectorId };

export const eventSchema = z.discriminatedUnion("type", [
  z
    .object({ type: z.enum(["founded", "intercepted"]), ...place })
    .describe("A seat finished a tower, or its laser shot down a nuke."),
  z
    .object({ type: z.enum(["invented", "produced"]), ...place, invention })
    .describe("A tower finished its research, or its factory finished an order."),
  z
    .object({ type: z.literal("advanced"), ...place, epoch })
    .describe("A tower reached a new epoch."),
  z
    .object({ type: z.enum(["built", "destroyed", "repaired"]), ...place, building: buildingKind })
    .describe("One of the seat's buildings was built, destroyed or repaired."),
  z
    .object({ type: z.enum(["marched", "launched"]), ...place, to: sectorId })
    .describe("An army or a nuke left a sector."),
  z
    .object({
      type: z.literal("fought"),
      sector: sectorId,
      losses: z.array(z.int()).describe("How many men died, by seat."),
      building: buildingKind.nullable().describe("The building that was hit, or null."),
      damage: z.int().describe("The damage to that building."),
    })
    .describe("Enemies fought for one step."),
  z.object({ type: z.literal("nuked"), sector: sectorId }).describe("A nuke destroyed a sector."),
  z.object({ type: z.literal("fell"), seat }).describe("A seat was eliminated."),
]);
