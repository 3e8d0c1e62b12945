// The missions lead from target practice to a fight against the odds.
import { at } from "../../../sdk/game/json.ts";
import type { Campaign, Mission } from "../../../sdk/game/missions.ts";
import type { CratersTypes, Options, View } from "./types.ts";
import { hpOf, wormsOf } from "./world.ts";

type Handicap = NonNullable<Options["handicaps"]>[number];

const PLAYER = 0;
const POINTS = { knockout: 100, spareRound: 20 };

function measure(view: View): ReturnType<Campaign["measure"]> {
  const { record } = at(view.teams, PLAYER);
  const hp = hpOf(view, PLAYER);
  const spareRounds = view.rounds - view.round;
  const score = hp + POINTS.knockout * record.knockouts + POINTS.spareRound * spareRounds;
  return { ...record, score, hp, worms: wormsOf(view, PLAYER).length };
}

const NO_HAZARDS = { mines: 0, barrels: 0, crates: "none" } as const;

/** In practice, one worm has a few weapons, and three targets do not shoot back. */
function practice(
  stock: Handicap["stock"],
  hp: number,
  options: Partial<Options>,
): Pick<Mission<CratersTypes>, "options" | "bots" | "goal"> {
  const handicaps = [
    { worms: 1, stock },
    { worms: 3, hp, passive: true },
  ];
  return {
    options: { ...NO_HAZARDS, wind: "off", rounds: 15, floodRound: 40, handicaps, ...options },
    bots: ["easy"],
    goal: "goal.targets",
  };
}

function fight(
  bot: string,
  options: Partial<Options>,
): Pick<Mission<CratersTypes>, "options" | "bots" | "goal"> {
  return { options, bots: [bot], goal: "goal" };
}

const missions: Mission<CratersTypes>[] = [
  {
    id: "1",
    topic: "targets",
    ...practice({ bazooka: null }, 25, { landscape: "hills" }),
    guide: [
      { text: "aim", until: { measure: "turns", atLeast: 1 } },
      { text: "trail", until: { measure: "turns", atLeast: 2 } },
      { text: "walk", until: { measure: "walked", atLeast: 10 } },
    ],
    bonuses: [
      { measure: "turns", atMost: 6 },
      { measure: "hp", atLeast: 100 },
    ],
  },
  {
    id: "2",
    topic: "wind",
    ...practice({ bazooka: null }, 30, { landscape: "islands", wind: "full" }),
    guide: [{ text: "wind", until: { measure: "turns", atLeast: 1 } }],
    bonuses: [
      { measure: "turns", atMost: 6 },
      { measure: "hp", atLeast: 100 },
    ],
  },
  {
    id: "3",
    topic: "grenades",
    ...practice({ grenade: null, cluster: 3 }, 30, { landscape: "cavern" }),
    guide: [{ text: "fuse", until: { measure: "turns", atLeast: 1 } }],
    bonuses: [
      { measure: "turns", atMost: 6 },
      { measure: "hp", atLeast: 100 },
    ],
  },
  {
    id: "4",
    topic: "duel",
    ...fight("easy", {
      ...NO_HAZARDS,
      landscape: "hills",
      worms: 2,
      weapons: "basics",
      wind: "gentle",
    }),
    guide: [{ text: "weapons", until: { measure: "turns", atLeast: 1 } }],
    bonuses: [
      { measure: "worms", atLeast: 2 },
      { measure: "turns", atMost: 7 },
    ],
  },
  {
    id: "5",
    topic: "splash",
    ...practice({ bat: null, teleport: null, bazooka: null }, 200, { landscape: "islands" }),
    guide: [{ text: "bat", until: { measure: "drownings", atLeast: 1 } }],
    bonuses: [
      { measure: "drownings", atLeast: 3 },
      { measure: "turns", atMost: 8 },
    ],
  },
  {
    id: "6",
    topic: "barrels",
    ...fight("easy", { landscape: "hills", barrels: 10, mines: 5 }),
    bonuses: [
      { measure: "barrels", atLeast: 4 },
      { measure: "worms", atLeast: 2 },
    ],
  },
  {
    id: "7",
    topic: "supplies",
    ...fight("easy", {
      landscape: "cavern",
      crates: "many",
      handicaps: [{ stock: { shotgun: null, bat: null, girder: 2, teleport: 2 } }, { worms: 2 }],
    }),
    bonuses: [
      { measure: "crates", atLeast: 3 },
      { measure: "worms", atLeast: 2 },
    ],
  },
  {
    id: "8",
    topic: "bridges",
    ...fight("medium", { landscape: "bridges", handicaps: [{}, { hp: 80 }] }),
    bonuses: [
      { measure: "drownings", atLeast: 1 },
      { measure: "worms", atLeast: 2 },
    ],
  },
  {
    id: "9",
    topic: "flood",
    ...fight("medium", { landscape: "hills", floodRound: 2, weapons: "endless" }),
    bonuses: [
      { measure: "turns", atMost: 6 },
      { measure: "worms", atLeast: 2 },
    ],
  },
  {
    id: "10",
    topic: "odds",
    ...fight("hard", { landscape: "bridges", handicaps: [{ hp: 150 }, { worms: 4, hp: 75 }] }),
    bonuses: [
      { measure: "drownings", atLeast: 1 },
      { measure: "worms", atLeast: 2 },
    ],
  },
];

export const campaign: Campaign<CratersTypes> = { missions, measure };
