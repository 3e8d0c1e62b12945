// These schemas describe what a viewer is sent. The types of views and events derive from them.
import { z } from "zod";
import { byNumber, seat } from "../../../sdk/game/schema.ts";
import {
  BUILDING_KINDS,
  CONTACT_REASONS,
  DIRECTIONS,
  GIFTS,
  IMPROVEMENTS,
  MONSTER_KINDS,
  PEOPLES,
  RESOURCE_KINDS,
  TECH_NAMES,
  UNIT_KINDS,
} from "./kinds.ts";
import { figures } from "./tables/schema.ts";

const cell = z.int().min(0).describe("A cell's number, which is y * size + x.");
const hp = z.int().describe("The hit points that are left.");
const repaired = z
  .boolean()
  .optional()
  .describe("Whether it was repaired in this turn. Only its owner sees this.");
const resource = z.enum(RESOURCE_KINDS);
const tech = z.enum(TECH_NAMES);

export const publicUnit = z.object({
  kind: z.enum(UNIT_KINDS),
  owner: seat.nullable().describe("The owner's seat, or null for a monster."),
  hp,
  veteran: z.literal(true).optional().describe("It has the bonuses of `figures.veteran`."),
});

export const unit = publicUnit.extend({
  ready: z
    .boolean()
    .optional()
    .describe("Whether it can still act in this round. Only its owner sees this."),
  home: cell
    .optional()
    .describe("The cell of the castle that supports it. Only its owner sees this."),
  kills: z
    .int()
    .optional()
    .describe("Its kills towards being a veteran. Only its owner sees this."),
  followUp: z
    .literal(true)
    .optional()
    .describe("It has killed, and may attack again without moving. Only its owner sees this."),
});

export const castle = z.object({
  owner: seat.nullable().describe("The owner's seat, or null while the castle is neutral."),
  level: z.int().min(1).describe("Its tier: 1 is a village, 2 a town, 3 a city and 4 a country."),
  hp,
  capital: z.boolean().describe("Whether it is its owner's capital."),
  improvements: z
    .array(z.enum(IMPROVEMENTS))
    .optional()
    .describe("What it has gained besides its tier."),
  points: z
    .int()
    .optional()
    .describe("The resource points saved for its next tier. Only its owner sees this."),
  repaired,
});

export const building = z.object({
  kind: z.enum(BUILDING_KINDS),
  owner: seat.nullable().describe("The owner's seat, or null for a lair."),
  hp,
  repaired,
});

export const wave = z.object({
  round: z.int().describe("The round at whose start the wave arrives."),
  direction: z.enum(DIRECTIONS).describe("The side of the capital from which it comes."),
  monsters: z.array(z.enum(MONSTER_KINDS)).describe("The kind of each monster in it."),
  lair: cell
    .optional()
    .describe("The lair that it comes from. If that is destroyed, it does not come."),
  luredBy: z
    .array(seat)
    .optional()
    .describe("The rivals that have lured some of its monsters here."),
});

export const contact = z.object({
  seats: z.array(seat).describe("Two rivals."),
  reason: z
    .enum(CONTACT_REASONS)
    .describe(
      "What is within their reach: each other, or the same village, ruin, or monster or lair.",
    ),
});

export const scoreBreakdown = z.object({
  castles: z.int().describe("How many castles the seat owns."),
  soldiers: z.int().describe("How many soldiers the seat has."),
  collected: z.int().describe("All resource points that the seat has collected."),
  score: z.int().describe("The score that these add up to."),
});

export const ownRealm = scoreBreakdown.extend({
  seat,
  stars: z.int().describe("The stars that the seat can spend."),
  income: z.int().describe("The stars that the seat receives at the start of a round."),
  techs: z.array(tech).describe("The technologies that the seat has researched."),
  wave: wave.nullable().describe("The wave of monsters that is announced, or null."),
  halvedWaves: z
    .int()
    .optional()
    .describe("Once the seat has destroyed a lair, how many of its next waves are halved."),
  group: z
    .array(seat)
    .describe(
      "The seats that play this round in order with this one. Only they can harm each other.",
    ),
  contacts: z
    .array(contact)
    .describe("With turns together, the rivals that this seat is in contact with, and why."),
});

export const viewSchema = z.object({
  figures: figures.describe("The prices and strengths with which this match is played."),
  teams: z.array(z.int()).describe("Each seat's team. Seats with the same number are allies."),
  peoples: z.array(z.enum(PEOPLES)).describe("Each seat's people. The classic edition has none."),
  turns: z
    .enum(["together", "inOrder"])
    .describe("Whether seats that are not in contact play at once."),
  size: z.int().describe("The number of cells along each side of the map."),
  terrain: z
    .string()
    .describe(
      "One character per cell, row by row: . land, f forest, = field, ^ mountain, ~ ocean, ? unexplored.",
    ),
  territory: z
    .string()
    .describe("One character per cell: the owner's seat number, or . if there is none."),
  units: byNumber(unit).describe("The soldiers and monsters on explored cells, by cell."),
  castles: byNumber(castle).describe("The castles on explored cells, by cell."),
  buildings: byNumber(building).describe("The buildings and lairs on explored cells, by cell."),
  resources: byNumber(resource).describe("The resources on explored cells, by cell."),
  roads: byNumber(z.literal(true)).describe("The explored cells that have a road."),
  ruins: byNumber(
    z.object({
      gift: z.enum(GIFTS).nullable().describe("It is null unless the viewer sees the whole map."),
    }),
  ).describe("The ruins on explored cells that nobody has visited, by cell."),
  round: z.int().describe("The current round, counted from 1."),
  rounds: z.int().describe("The round after which the match ends."),
  turn: seat
    .nullable()
    .describe(
      "The seat whose turn it is, or null once the match is over. Of several, it is the one in the viewer's group, or else the first.",
    ),
  me: ownRealm.nullable().describe("The viewer's own realm, or null for a spectator."),
  realms: z
    .array(
      z.object({
        out: z.boolean().describe("Whether the seat is eliminated."),
        tally: scoreBreakdown
          .nullable()
          .describe("Its current score. It is null unless the viewer sees the whole map."),
      }),
    )
    .describe("Every realm, by seat."),
  history: byNumber(z.array(z.int())).describe(
    "Every seat's score after each finished round, by round.",
  ),
});

const target = z
  .enum(["unit", "building"])
  .describe("What on the cell was affected. A castle counts as a building.");

export const eventSchema = z.discriminatedUnion("type", [
  z
    .object({
      type: z.literal("moved"),
      unit: publicUnit,
      path: z
        .array(cell.nullable())
        .describe("The cells passed. Null stands for a stretch in the viewer's fog."),
    })
    .describe("A unit moved."),
  z
    .object({ type: z.literal("appeared"), at: cell, unit: publicUnit })
    .describe("A soldier was recruited or gained, or a monster arrived."),
  z
    .object({
      type: z.literal("hit"),
      from: cell.nullable().describe("The attacker's cell, or null if it is in the viewer's fog."),
      at: cell,
      target,
      damage: z.int().describe("The damage dealt."),
      hp,
    })
    .describe("Something took damage."),
  z
    .object({ type: z.literal("healed"), at: cell, target, hp })
    .describe("A soldier healed, or a castle or building was repaired."),
  z
    .object({ type: z.enum(["captured", "founded", "upgraded", "built", "paved"]), at: cell, seat })
    .describe(
      "A seat captured, founded or upgraded a castle, built a building or walls, or laid a cell of road.",
    ),
  z
    .object({ type: z.literal("promoted"), at: cell, unit: publicUnit })
    .describe("A soldier became a veteran."),
  z
    .object({ type: z.literal("cleared"), at: cell, seat, stars: z.int() })
    .describe("A seat cleared a forest."),
  z
    .object({ type: z.literal("discovered"), at: cell, seat, gift: z.enum(GIFTS) })
    .describe("A seat visited a ruin. A technology or a soldier follows as an event of its own."),
  z
    .object({ type: z.literal("lured"), seat, to: seat })
    .describe("A seat lured its wave to a rival."),
  z.object({ type: z.literal("razed"), at: cell }).describe("A castle or building was destroyed."),
  z
    .object({ type: z.literal("collected"), at: cell, seat, resource })
    .describe("A seat collected a resource."),
  z
    .object({ type: z.literal("bounty"), at: cell, seat, stars: z.int() })
    .describe("A seat earned stars for killing a monster or destroying a lair."),
  z
    .object({ type: z.literal("thwarted"), at: cell, seat })
    .describe("Founding failed, because a castle in the fog is too near."),
  z
    .object({ type: z.literal("researched"), seat, tech })
    .describe("A seat researched a technology."),
  z
    .object({ type: z.literal("warned"), seat, wave })
    .describe("A wave of monsters was announced for the next round."),
  z.object({ type: z.literal("fell"), seat }).describe("A seat was eliminated."),
  z.object({ type: z.literal("turn"), seat, round: z.int() }).describe("A seat's turn began."),
]);
