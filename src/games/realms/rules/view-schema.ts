// These schemas describe what a viewer is sent. The types of views and events derive from them.
import { z } from "zod";
import { byNumber, seat } from "../../../sdk/game/schema.ts";
import { figures } from "./figures-schema.ts";
import {
  BUILDING_KINDS,
  DIRECTIONS,
  MONSTER_KINDS,
  RESOURCE_KINDS,
  SOLDIER_KINDS,
  TECH_NAMES,
} from "./kinds.ts";

const cell = z.int().min(0).describe("A cell's number, which is y * size + x.");
const hp = z.int().describe("The hit points that are left.");
const repaired = z
  .boolean()
  .optional()
  .describe("Whether it was repaired in this turn. Only its owner sees this.");
const resource = z.enum(RESOURCE_KINDS);
const tech = z.enum(TECH_NAMES);

export const publicUnit = z.object({
  kind: z.enum([...SOLDIER_KINDS, ...MONSTER_KINDS]),
  owner: seat.nullable().describe("The owner's seat, or null for a monster."),
  hp,
});

export const unit = publicUnit.extend({
  ready: z
    .boolean()
    .optional()
    .describe("Whether it can still act in this round. Only its owner sees this."),
  home: cell
    .optional()
    .describe("The cell of the castle that supports it. Only its owner sees this."),
});

export const castle = z.object({
  owner: seat.nullable().describe("The owner's seat, or null while the castle is neutral."),
  level: z.int().min(1).describe("Its tier: 1 is a village, 2 a town, 3 a city and 4 a country."),
  hp,
  capital: z.boolean().describe("Whether it is its owner's capital."),
  points: z
    .int()
    .optional()
    .describe("The resource points saved for its next tier. Only its owner sees this."),
  repaired,
});

export const building = z.object({ kind: z.enum(BUILDING_KINDS), owner: seat, hp, repaired });

export const wave = z.object({
  round: z.int().describe("The round at whose start the wave arrives."),
  direction: z.enum(DIRECTIONS).describe("The side of the capital from which it comes."),
  monsters: z.array(z.enum(MONSTER_KINDS)).describe("The kind of each monster in it."),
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
});

export const viewSchema = z.object({
  figures: figures.describe("The prices and strengths with which this match is played."),
  teams: z.array(z.int()).describe("Each seat's team. Seats with the same number are allies."),
  size: z.int().describe("The number of cells along each side of the map."),
  terrain: z
    .string()
    .describe("One character per cell, row by row: . land, ^ mountain, ~ ocean, ? unexplored."),
  territory: z
    .string()
    .describe("One character per cell: the owner's seat number, or . if there is none."),
  units: byNumber(unit).describe("The soldiers and monsters on explored cells, by cell."),
  castles: byNumber(castle).describe("The castles on explored cells, by cell."),
  buildings: byNumber(building).describe("The ports and towers on explored cells, by cell."),
  resources: byNumber(resource).describe("The resources on explored cells, by cell."),
  round: z.int().describe("The current round, counted from 1."),
  rounds: z.int().describe("The round after which the match ends."),
  turn: seat.nullable().describe("The seat whose turn it is, or null once the match is over."),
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
    .describe("A soldier was recruited, or a monster arrived."),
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
    .describe("A soldier rested, or a castle or building was repaired."),
  z
    .object({ type: z.enum(["captured", "founded", "upgraded", "built"]), at: cell, seat })
    .describe("A seat captured, founded or upgraded a castle, or built a building."),
  z.object({ type: z.literal("razed"), at: cell }).describe("A castle or building was destroyed."),
  z
    .object({ type: z.literal("collected"), at: cell, seat, resource })
    .describe("A seat collected a resource."),
  z
    .object({ type: z.literal("bounty"), at: cell, seat, stars: z.int() })
    .describe("A seat earned stars for killing a monster."),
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
