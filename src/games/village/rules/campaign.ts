// The missions teach the economy `ages`, from the first harvest to a war beside an ally.
import { at } from "../../../sdk/game/json.ts";
import type { Campaign, Measures, Mission } from "../../../sdk/game/missions.ts";
import { total } from "./economy/tree.ts";
import { MAP_SIZES } from "./figures.ts";
import type { Level, View, VillageTypes } from "./types.ts";
import { countHeld, kindOf, ownedBy } from "./units.ts";

const PLAYER = 0;
const POINTS_PER_SPARE_SECOND = 10;

/** Besides the measures named here, each resource and each kind is a measure under its own name.
 * `ordered_NAME` also counts what is on order, so that a guide moves on as soon as it has been followed. */
function measure(view: View, level: Level): Measures {
  const { stock = [], researched = [], worth = 0 } = view.me ?? {};
  const { resources, kinds } = level.economy;
  const own = ownedBy(view.units, PLAYER);
  const counts = countHeld(level, { researched }, own);
  const ordered = countHeld(level, { researched }, own, true);
  const countOf = (behaviour: string): number =>
    total(counts.filter((_, kind) => at(kinds, kind).behaviour === behaviour));
  const root = own.find((unit) => kindOf(level, unit).root);
  return {
    ...Object.fromEntries(resources.map(({ name }, resource) => [name, stock[resource] ?? 0])),
    ...Object.fromEntries(kinds.map(({ name }, kind) => [name, at(counts, kind)])),
    ...Object.fromEntries(kinds.map(({ name }, kind) => [`ordered_${name}`, at(ordered, kind)])),
    score: worth + POINTS_PER_SPARE_SECOND * (level.limit - view.tick),
    seconds: view.tick,
    harvesters: own.filter(({ orders }) => orders?.some(({ type }) => type === "harvest")).length,
    attackers: own.filter(({ orders }) => orders?.[0]?.type === "attack").length,
    soldiers: countOf("soldier"),
    upgrades: countOf("upgrade"),
    hallHealth: root ? Math.floor((100 * root.hp) / kindOf(level, root).hp) : 0,
    alliesLeft: level.teams.filter(
      (team, seat) => seat !== PLAYER && team === level.teams[PLAYER] && view.fell[seat] === null,
    ).length,
  };
}

const AGES = { economy: "ages", size: MAP_SIZES.least };
const HAMLET = { villager: 7, house: 2, farm: 2 };
const TOWN = { ...HAMLET, house: 3, lumber_camp: 1, barracks: 1, town_age: 1 };

const missions: Mission<VillageTypes>[] = [
  {
    id: "1",
    topic: "gathering",
    options: { ...AGES, mode: "prosperity", ticks: 420, goal: { villager: 12, farm: 2 } },
    bots: [],
    goal: "campaign.gathering.goal",
    guide: [
      { text: "harvest", until: { measure: "harvesters", atLeast: 3 } },
      { text: "hire", until: { measure: "ordered_villager", atLeast: 5 } },
      { text: "house", until: { measure: "ordered_house", atLeast: 1 } },
      { text: "farm", until: { measure: "ordered_farm", atLeast: 2 } },
      { text: "grow", until: { measure: "ordered_villager", atLeast: 12 } },
    ],
    bonuses: [
      { measure: "seconds", atMost: 180 },
      { measure: "lumber_camp", atLeast: 1 },
    ],
  },
  {
    id: "2",
    topic: "ages",
    options: {
      ...AGES,
      mode: "prosperity",
      ticks: 720,
      goal: { castle_age: 1 },
      headStarts: [{ ...HAMLET, wood: 100, gold: 50 }],
    },
    bots: [],
    goal: "campaign.ages.goal",
    guide: [
      { text: "work", until: { measure: "harvesters", atLeast: 8 } },
      { text: "barracks", until: { measure: "ordered_barracks", atLeast: 1 } },
      { text: "townAge", until: { measure: "ordered_town_age", atLeast: 1 } },
      { text: "mine", until: { measure: "ordered_mine", atLeast: 1 } },
      { text: "smithy", until: { measure: "ordered_smithy", atLeast: 1 } },
      { text: "castleAge", until: { measure: "ordered_castle_age", atLeast: 1 } },
    ],
    bonuses: [
      { measure: "seconds", atMost: 360 },
      { measure: "upgrades", atLeast: 2 },
    ],
  },
  {
    id: "3",
    topic: "defence",
    options: {
      ...AGES,
      mode: "defence",
      ticks: 420,
      waves: { first: 120, every: 60, perSeat: 3 },
      headStarts: [{ ...TOWN, wood: 100, stone: 300 }],
    },
    bots: [],
    goal: "campaign.defence.goal",
    guide: [
      { text: "work", until: { measure: "harvesters", atLeast: 8 } },
      { text: "tower", until: { measure: "ordered_tower", atLeast: 1 } },
      { text: "garrison", until: { measure: "soldiers", atLeast: 6 } },
    ],
    bonuses: [
      { measure: "hallHealth", atLeast: 90 },
      { measure: "soldiers", atLeast: 20 },
    ],
  },
  {
    id: "4",
    topic: "counters",
    options: {
      ...AGES,
      headStarts: [
        { ...TOWN, spearman: 4, wood: 100 },
        { house: 2, town_age: 1, stable: 1, rider: 5 },
      ],
    },
    bots: ["easy"],
    goal: "campaign.conquest.goal",
    guide: [
      { text: "work", until: { measure: "harvesters", atLeast: 8 } },
      { text: "spearmen", until: { measure: "ordered_spearman", atLeast: 8 } },
      { text: "archers", until: { measure: "ordered_archer", atLeast: 4 } },
      { text: "attack", until: { measure: "attackers", atLeast: 12 } },
    ],
    bonuses: [
      { measure: "seconds", atMost: 480 },
      { measure: "upgrades", atLeast: 2 },
    ],
  },
  {
    id: "5",
    topic: "siege",
    options: {
      ...AGES,
      headStarts: [
        { ...TOWN, smithy: 1, castle_age: 1, spearman: 4, wood: 200, gold: 150, stone: 200 },
        { house: 1, town_age: 1, barracks: 1, tower: 6 },
      ],
    },
    bots: ["easy"],
    goal: "campaign.conquest.goal",
    guide: [
      { text: "work", until: { measure: "harvesters", atLeast: 8 } },
      { text: "workshop", until: { measure: "ordered_workshop", atLeast: 1 } },
      { text: "catapults", until: { measure: "ordered_catapult", atLeast: 3 } },
      { text: "escort", until: { measure: "attackers", atLeast: 8 } },
    ],
    bonuses: [
      { measure: "seconds", atMost: 480 },
      { measure: "catapult", atLeast: 3 },
    ],
  },
  {
    id: "6",
    topic: "teams",
    options: {
      ...AGES,
      size: MAP_SIZES.usual,
      headStarts: [HAMLET, TOWN, TOWN, TOWN],
    },
    bots: ["easy", "easy", "easy"],
    teams: [0, 0, 1, 1],
    goal: "campaign.teams.goal",
    guide: [{ text: "ally", until: { measure: "ordered_town_age", atLeast: 1 } }],
    bonuses: [
      { measure: "seconds", atMost: 720 },
      { measure: "alliesLeft", atLeast: 1 },
    ],
  },
];

export const campaign: Campaign<VillageTypes> = { missions, measure };
