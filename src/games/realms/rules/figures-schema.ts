import { z } from "zod";
import { byNumber } from "../../../sdk/game/schema.ts";
import {
  BUILDING_KINDS,
  MONSTER_KINDS,
  RESOURCE_KINDS,
  SOLDIER_KINDS,
  TECH_NAMES,
} from "./kinds.ts";

const tech = z.enum(TECH_NAMES);
const needs = tech.optional().describe("The technology that it needs, if any.");
const hp = z.int().describe("Its full hit points.");
const price = z.int().describe("Its price in stars.");
const terrain = z.string().describe("The character of the cells on which it can be.");

const castle = z.object({
  name: z.enum(["village", "town", "city", "country"]),
  radius: z.int().describe("How far its territory reaches."),
  corners: z.boolean().describe("Whether its territory includes the corners of that square."),
  income: z.int().describe("The stars that it pays in each round."),
  hp,
  soldiers: z.int().describe("How many soldiers it supports."),
  points: z.int().describe("The resource points that reaching this tier costs."),
  stars: z.int().describe("The stars that reaching this tier costs."),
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
  flies: z.boolean().optional().describe("Whether it can cross any cell."),
});

export const figures = z.object({
  castles: byNumber(castle).describe("The castles, by tier."),
  units: z.record(z.enum([...SOLDIER_KINDS, ...MONSTER_KINDS]), unit),
  buildings: z.record(z.enum(BUILDING_KINDS), z.object({ stars: price, hp, terrain, needs })),
  resources: z.record(z.enum(RESOURCE_KINDS), z.object({ points: z.int(), terrain, needs })),
  techs: z.record(tech, z.object({ stars: price, after: needs })),
  fees: z.object({ attack: price, capture: price, collect: price, repair: price }),
  portIncome: z.int().describe("The stars that a port pays in each round, with Navigation."),
  score: z
    .object({ castles: z.int(), soldiers: z.int(), collected: z.int() })
    .describe("What a castle, a soldier and a collected point each add to the score."),
});

export type Figures = z.infer<typeof figures>;
