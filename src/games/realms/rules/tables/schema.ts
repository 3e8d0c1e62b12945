import { z } from "zod";
import { byNumber } from "../../../../sdk/game/schema.ts";
import {
  ABILITIES,
  BUILDING_KINDS,
  PEOPLES,
  RESOURCE_KINDS,
  REWARDS,
  SOLDIER_KINDS,
  TECH_NAMES,
  UNIT_KINDS,
} from "../kinds.ts";

const tech = z.enum(TECH_NAMES);
const needs = tech.optional().describe("The technology that it needs, if any.");
const hp = z.int().describe("Its full hit points.");
const price = z.int().describe("Its price in stars.");
const terrain = z.string().describe("The characters of the cells on which it can be.");
const trait = (meaning: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().describe(meaning);

const castle = z.object({
  name: z.enum(["village", "town", "city", "country"]),
  radius: z.int().describe("How far its territory reaches."),
  corners: z.boolean().describe("Whether its territory includes the corners of that square."),
  income: z.int().describe("The stars that it pays in each round."),
  hp,
  soldiers: z.int().describe("How many soldiers it supports."),
  points: z.int().describe("The resource points that reaching this tier costs."),
  stars: z.int().describe("The stars that reaching this tier costs."),
  works: z.int().optional().describe("How many buildings that have `yields` it supports."),
  rewards: z.array(z.enum(REWARDS)).optional().describe("Reaching this tier gives one of these."),
});

const unit = z.object({
  hp,
  attack: z.int().describe("The damage that it deals, before the target's defence is subtracted."),
  defence: z.int().describe("What is subtracted from the damage that it takes."),
  move: z.int().describe("How many steps it can move."),
  range: z.int().describe("How far it can attack."),
  stars: z.int().describe("A soldier's price, or a monster's bounty."),
  needs,
  charge: z.int().optional().describe("How many steps it may take as part of an attack."),
  siege: z.number().optional().describe("The factor on its damage to castles and buildings."),
  heals: z.int().optional().describe("The HP that its owner's adjacent soldiers regain each turn."),
  sight: z.int().optional().describe("How much further it sees than other soldiers."),
  flies: trait("Whether it can cross any cell."),
  mounted: trait("Whether a forest ends its move."),
  braces: trait("Whether it takes half the damage of a charge."),
  strikesAgain: trait("Whether it may attack again, without moving, after it has killed."),
  defenceless: trait("Whether it never strikes back."),
  naval: trait("Whether it is recruited in a port and stays on the ocean."),
});

const building = z.object({
  stars: z.int().describe("Its price, or a lair's bounty."),
  hp,
  terrain,
  needs,
  shoots: z
    .object({ range: z.int(), damage: z.int() })
    .optional()
    .describe("At the end of each round, it hits the weakest enemy within this range."),
  yields: z
    .object({
      of: z.enum(["stars", "points"]),
      terrain: z.string().optional(),
      buildings: z.array(z.enum(BUILDING_KINDS)).optional(),
      each: z.int(),
      most: z.int(),
    })
    .optional()
    .describe(
      "Each round it yields `each` for each adjacent cell of `terrain` or own one of `buildings`, up to `most`.",
    ),
});

const technology = z.object({
  stars: price,
  perCastle: z.int().optional().describe("What each of the seat's castles adds to the price."),
  after: needs,
  sight: z.int().optional().describe("How much further the seat's soldiers see with it."),
});

const people = z.object({
  tech: tech.describe("The technology that it starts with."),
  stars: z.int().describe("The stars that it starts with, besides the usual ones."),
  homeland: z.string().describe("The character of the terrain that lies around its capital."),
  changes: z
    .record(z.string(), z.unknown())
    .describe("These replace the figures of the same name, at any depth, for its seats."),
});

/** The classic edition has none of these. */
const additions = z.object({
  peoples: z.record(z.enum(PEOPLES), people),
  abilities: z
    .record(z.enum(ABILITIES), z.object({ stars: price, needs: tech }))
    .describe("The commands that a technology allows. A road's price is for each new cell."),
  forest: z.object({
    defence: z.int().describe("The defence that it adds."),
    slowsRiders: z.boolean().describe("Whether it ends the move of a mounted soldier."),
    timber: z.int().describe("The stars that clearing it pays."),
  }),
  shipMove: z.int().describe("How many steps a soldier moves that starts on the ocean."),
  roads: z.object({
    move: z.int().describe("How many more steps a soldier moves that keeps to roads."),
    income: z.int().describe("The stars that a castle adds if roads join it to the capital."),
  }),
  walls: z
    .object({ hp: z.int(), defence: z.int() })
    .describe("What a castle and its garrison gain."),
  veteran: z
    .object({ kills: z.int(), hp: z.int(), attack: z.int() })
    .describe("After this many kills, a soldier is healed and gains this much."),
  rewards: z
    .object({ workshop: z.int(), survey: z.int(), purse: z.int(), land: z.int() })
    .describe("The income, the revealed radius, the stars and the added radius that they give."),
  gifts: z
    .object({ stars: z.int(), map: z.int(), soldier: z.enum(SOLDIER_KINDS) })
    .describe("The stars, the revealed radius and the soldier that a ruin can give."),
  halvedWaves: z.int().describe("How many of a seat's waves are halved once it destroys a lair."),
  laterSeatStars: z
    .int()
    .describe("Each seat starts with this many more stars than the one before it."),
  bountyFactor: z.int().describe("The factor on every bounty."),
});

export const figures = z.object({
  castles: byNumber(castle).describe("The castles, by tier."),
  units: z.partialRecord(z.enum(UNIT_KINDS), unit),
  buildings: z.partialRecord(z.enum(BUILDING_KINDS), building),
  resources: z.record(z.enum(RESOURCE_KINDS), z.object({ points: z.int(), terrain, needs })),
  techs: z.partialRecord(tech, technology),
  fees: z.object({ attack: price, capture: price, collect: price, repair: price }),
  portIncome: z.int().describe("The stars that a port pays in each round, with Navigation."),
  score: z
    .object({ castles: z.int(), soldiers: z.int(), collected: z.int() })
    .describe("What a castle, a soldier and a collected point each add to the score."),
  ...additions.partial().shape,
});

export type Figures = z.infer<typeof figures>;
export type CastleFigures = z.infer<typeof castle>;
export type UnitFigures = z.infer<typeof unit>;
export type BuildingFigures = z.infer<typeof building>;
export type TechFigures = z.infer<typeof technology>;
