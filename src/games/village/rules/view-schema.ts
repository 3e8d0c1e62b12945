// These schemas describe what a viewer is sent. The types of views and events derive from them.
import { z } from "zod";
import { byNumber, seat } from "../../../sdk/game/schema.ts";

const cell = z.int().min(0).describe("A cell's number, which is y * level.size + x.");
const kind = z.int().min(0).describe("An index into `level.economy.kinds`.");

export const production = z.object({
  type: z.literal("produce"),
  kind,
  at: cell.nullable().describe("The site of a building, or null for anything else."),
});

export const order = z.discriminatedUnion("type", [
  z.object({ type: z.literal("stop") }),
  z.object({ type: z.literal("move"), to: cell }),
  z.object({ type: z.literal("harvest"), at: cell }),
  z.object({
    type: z.literal("attack"),
    at: cell,
    target: z.int().nullable().describe("The id of the unit to pursue, or null."),
  }),
  production,
]);

export const placement = z.object({
  kind,
  owner: seat.nullable().describe("The owner's seat, or null for an invader."),
  at: cell,
});

export const seenUnit = placement.extend({
  hp: z.int().describe("The hit points that are left."),
  doing: z
    .enum(["idle", "walk", "harvest", "produce", "fight"])
    .describe("What it did in this tick."),
  aim: cell.nullable().describe("The cell that it harvests, builds on or attacks, or null."),
  orders: z
    .array(order)
    .optional()
    .describe("Its queue, with the current order first. Only its owner sees this."),
  work: z
    .int()
    .optional()
    .describe("The ticks of work done on what it produces. Only its owner sees this."),
  load: z
    .int()
    .optional()
    .describe("A harvest that joins the stock in the next tick. Only its owner sees this."),
  hungry: z
    .boolean()
    .optional()
    .describe("Whether its upkeep went unpaid. Only its owner sees this."),
  rally: cell
    .optional()
    .describe("Where a building sends the units that it makes. Only its owner sees this."),
});

const worth = z
  .int()
  .describe("The stock plus the price of all that is owned, researched or on order.");

export const statistics = z.object({
  worth,
  gathered: z.int().describe("All that the seat has produced or harvested."),
  workers: z.int().describe("How many workers the seat has."),
  soldiers: z.int().describe("How many soldiers the seat has."),
});

export const me = z.object({
  seat,
  stock: z
    .array(z.int())
    .describe("The amount of each resource, in the order of `level.economy.resources`."),
  short: z
    .array(z.boolean())
    .describe("For each resource, whether some upkeep in it went unpaid in this tick."),
  balance: z
    .array(z.number())
    .describe("For each resource, the average change per tick at the current rates."),
  worth,
  researched: z.array(kind).describe("The ages and upgrades that the seat has finished."),
  population: z
    .object({
      used: z.int().describe("The workers and soldiers that exist or are on order."),
      room: z.int().describe("How many of them the seat's houses hold."),
    })
    .nullable()
    .describe("The population, or null if the economy has no houses."),
});

export const viewSchema = z.object({
  tick: z.int().describe("The ticks played. A tick lasts one second."),
  me: me.nullable().describe("The viewer's own village, or null for a spectator."),
  omniscient: z.boolean().describe("Whether the viewer sees through the fog."),
  fell: z
    .array(z.int().nullable())
    .describe("For each seat, the tick at which it was eliminated, or null."),
  ages: z.array(z.int()).describe("For each seat, how many ages it has researched."),
  units: byNumber(seenUnit).describe("The units and buildings in sight, by id."),
  landmarks: byNumber(placement).describe(
    "The other seats' buildings as the viewer last saw them, by id.",
  ),
  deposits: byNumber(z.int()).describe(
    "What was left of each harvested deposit when last seen, by cell.",
  ),
  history: byNumber(z.array(statistics)).describe(
    "Every seat's statistics, by tick. It is empty unless the viewer sees everything.",
  ),
});

export const eventSchema = z.discriminatedUnion("type", [
  placement
    .extend({ type: z.enum(["made", "destroyed", "thwarted", "attacked"]) })
    .describe("A unit was made, was destroyed, could not be built, or came under attack."),
  z
    .object({
      type: z.literal("wave"),
      wave: z.int().describe("The wave's number, counted from 1."),
      count: z.int().describe("How many invaders came."),
    })
    .describe("A wave of invaders arrived."),
  z
    .object({ type: z.literal("researched"), seat, kind })
    .describe(
      "A seat finished an age, which everyone learns, or an upgrade, which only it learns.",
    ),
  z.object({ type: z.literal("fell"), seat }).describe("A seat was eliminated."),
]);
