// Realms' missions. Each is played on a new map. docs/bots.md says how often a bot earns their stars.
import type { Campaign, GuideStep, Mission, Target } from "../../../../sdk/game/missions.ts";
import { WAVES } from "../figures.ts";
import type { Options, People, RealmsTypes } from "../types.ts";
import { type Measure, measure } from "./measures.ts";

type Outline = Omit<Mission<RealmsTypes, Measure>, "goal">;

function atLeast(count: number, name: Measure): Target<Measure> {
  return { measure: name, atLeast: count };
}

/** The guide's message is named after the measure that it asks the player to raise. */
function guideTo(name: Measure, count = 1): GuideStep<Measure> {
  return { text: name, until: atLeast(count, name) };
}

/** A mission of the Peoples edition is named after the people that the player leads. Its rival's people is drawn. */
function peopleMission(
  people: People,
  options: Partial<Options>,
): Pick<Outline, "id" | "topic" | "options"> {
  return {
    id: people,
    topic: `people.${people}`,
    options: { edition: "peoples", peoples: [people], ...options },
  };
}

const PEOPLES_OUTLINES: Outline[] = [
  {
    ...peopleMission("woodfolk", { size: 12, rounds: 16, shape: "continent" }),
    bots: ["easy"],
    guide: [
      guideTo("castles", 2),
      guideTo("forestry"),
      guideTo("sawmills"),
      guideTo("siegecraft"),
      guideTo("catapult"),
    ],
    bonuses: [atLeast(2, "sawmills"), atLeast(1, "rivalsOut")],
  },
  {
    ...peopleMission("highlanders", {
      size: 12,
      rounds: 16,
      shape: "continent",
      waves: "fierce",
      waveEvery: 4,
      firstWave: 2,
    }),
    bots: [],
    guide: [
      guideTo("mining"),
      guideTo("mines"),
      guideTo("masonry"),
      guideTo("walls"),
      guideTo("smithing"),
    ],
    bonuses: [atLeast(2, "mines"), atLeast(1300, "score")],
  },
  {
    ...peopleMission("seafarers", { size: 14, rounds: 18, shape: "islands" }),
    bots: ["medium"],
    guide: [
      { text: "sailing", until: atLeast(1, "navigation") },
      guideTo("ports"),
      guideTo("trade"),
      guideTo("markets"),
      guideTo("warships"),
      guideTo("warship"),
    ],
    bonuses: [atLeast(3, "ports"), atLeast(1, "warship")],
  },
  {
    ...peopleMission("riders", { size: 14, rounds: 18, shape: "continent" }),
    bots: ["medium"],
    guide: [
      guideTo("cavalry"),
      guideTo("castles", 2),
      guideTo("roads"),
      guideTo("joined"),
      guideTo("chivalry"),
    ],
    bonuses: [atLeast(3, "joined"), atLeast(1, "rivalsOut")],
  },
  {
    ...peopleMission("farmers", { size: 14, rounds: 18, shape: "lakes" }),
    bots: ["medium"],
    guide: [guideTo("farms"), guideTo("upgrades"), guideTo("shields"), guideTo("herbs")],
    bonuses: [atLeast(3, "farms"), atLeast(3, "upgrades")],
  },
  {
    ...peopleMission("wardens", {
      size: 14,
      rounds: 20,
      shape: "continent",
      waves: "fierce",
      waveEvery: 4,
    }),
    bots: ["medium"],
    guide: [guideTo("archer"), guideTo("lair"), guideTo("herbs"), guideTo("beastLore")],
    bonuses: [atLeast(1, "lair"), atLeast(1, "rivalsOut")],
  },
];

/** Every number from FIRST_ENDLESS_ID on is taken, so a new mission needs a word as its id. */
const OUTLINES: Outline[] = [
  {
    id: "1",
    topic: "steps",
    bots: [],
    options: { size: 12, rounds: 9, waveEvery: 3 },
    bonuses: [atLeast(2, "castles"), atLeast(500, "score")],
  },
  {
    id: "2",
    topic: "growth",
    bots: [],
    options: { size: 12, rounds: 11, waveEvery: 4, firstWave: 2 },
    guide: [guideTo("hunting"), guideTo("upgrades")],
    bonuses: [atLeast(3, "castles"), atLeast(750, "score")],
  },
  {
    id: "3",
    topic: "towers",
    bots: [],
    options: { size: 12, rounds: 14, waveEvery: 4, waves: "fierce" },
    guide: [guideTo("archery"), guideTo("archer"), guideTo("towers")],
    bonuses: [atLeast(2, "towers"), atLeast(1200, "score")],
  },
  {
    id: "4",
    topic: "ogres",
    bots: [],
    options: { size: 14, rounds: 15, waveEvery: 4, firstWave: 3 },
    guide: [guideTo("shields"), guideTo("guard")],
    bonuses: [atLeast(2, "guard"), atLeast(1000, "score")],
  },
  {
    id: "5",
    topic: "rival",
    bots: ["easy"],
    options: { size: 12, rounds: 16 },
    guide: [guideTo("castles", 2)],
    bonuses: [atLeast(5, "castles"), atLeast(1, "rivalsOut")],
  },
  {
    id: "6",
    topic: "riders",
    bots: ["easy", "easy"],
    options: { size: 16, rounds: 20 },
    guide: [guideTo("riding"), guideTo("cavalry")],
    bonuses: [atLeast(3, "cavalry"), atLeast(2, "rivalsOut")],
  },
  ...PEOPLES_OUTLINES,
  {
    id: "7",
    after: "6",
    topic: "hard",
    bots: ["hard"],
    options: { size: 12, rounds: 20 },
    bonuses: [atLeast(6, "castles"), atLeast(1400, "score")],
  },
  {
    id: "8",
    topic: "sea",
    bots: ["hard", "easy"],
    options: { size: 16, rounds: 25 },
    guide: [guideTo("climbing"), guideTo("navigation"), guideTo("ports")],
    bonuses: [atLeast(3, "ports"), atLeast(2700, "score")],
  },
  {
    id: "9",
    topic: "fronts",
    bots: ["hard", "hard"],
    options: { size: 16, rounds: 30 },
    bonuses: [atLeast(12, "castles"), atLeast(1, "rivalsOut")],
  },
  {
    id: "10",
    topic: "hell",
    bots: ["hell"],
    options: { size: 16, rounds: 30 },
    bonuses: [atLeast(12, "castles"), atLeast(1, "rivalsOut")],
  },
];
const FIRST_ENDLESS_ID = 11;

/** Sieges and wars alternate, and the waves keep growing. */
function endlessOutline(id: number): Outline {
  const index = id - FIRST_ENDLESS_ID;
  const pair = 1 + Math.floor(index / 2);
  const wave = (first: number): number => Math.min(WAVES.strongestFirst, first + pair);
  if (index % 2 === 0) {
    const rounds = Math.min(60, 18 + 2 * pair);
    return {
      id: String(id),
      topic: "siege",
      bots: [],
      options: { size: 16, rounds, waves: "fierce", firstWave: wave(3) },
      bonuses: [atLeast(5, "castles"), atLeast(2, "upgrades")],
    };
  }
  return {
    id: String(id),
    topic: "war",
    bots: Array.from({ length: Math.min(3, 1 + pair) }, () => "hell"),
    options: { size: 18, rounds: 30, firstWave: wave(0) },
    bonuses: [atLeast(12, "castles"), atLeast(1, "rivalsOut")],
  };
}

function missionFrom(outline: Outline): Mission<RealmsTypes> {
  const { id, options, bots } = outline;
  return {
    ...outline,
    options: { ...options, campaign: Number(id) || null },
    goal: bots.length > 0 ? "goal.rivals" : "goal.alone",
  };
}

export const campaign: Campaign<RealmsTypes> = {
  missions: OUTLINES.map(missionFrom),
  endless: { firstId: FIRST_ENDLESS_ID, mission: (id) => missionFrom(endlessOutline(id)) },
  measure,
};
