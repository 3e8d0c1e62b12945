// Six missions lead from stones to saucers. The first five start in ever later epochs, and the last runs through them all.
import type { Campaign, Mission } from "../../../sdk/game/missions.ts";
import { total } from "./counts.ts";
import { towersOf } from "./economy/towers.ts";
import type { Arm } from "./figures.ts";
import { AIRCRAFT } from "./military/forces.ts";
import { stepsLeft } from "./outcome.ts";
import type { EpochsTypes, Level, Tower, View } from "./types.ts";

const PLAYER = 0;
const SCORE = { perTower: 100, perEpoch: 10 };

type Measure = keyof ReturnType<typeof measure>;

function measure(view: View, level: Level) {
  const towers = towersOf(view, PLAYER);
  const sum = (of: (tower: Tower) => number): number =>
    towers.reduce((all, [, tower]) => all + of(tower), 0);
  const armies = [
    ...view.sectors.flatMap(({ armies }) => armies[PLAYER] ?? []),
    ...Object.values(view.marches).flatMap(({ seat, troops }) => (seat === PLAYER ? troops : [])),
  ];
  const stock = (arms: Arm[]): number =>
    sum(({ inside }) => arms.filter((arm) => arm !== "unarmed" && inside.items[arm]).length);
  return {
    score: sum(({ epoch }) => SCORE.perTower + SCORE.perEpoch * epoch) + stepsLeft(view),
    minutes: Math.ceil(view.step / 60),
    towers: towers.length,
    inventions: sum(({ inside }) => Object.keys(inside.known).length),
    armies: armies.length,
    miners: sum(({ inside }) => total(inside.miners)),
    automatic: sum(({ inside }) => Number(inside.duties.research)),
    mines: sum(({ buildings }) => Number(Boolean(buildings.mine))),
    factories: sum(({ buildings }) => Number(Boolean(buildings.factory))),
    machines: stock(["giantCatapult", "cannon"]),
    aircraft: stock(AIRCRAFT),
    saucers: stock(["saucer"]),
    nukes: stock(["nuke"]),
    islets: towers.filter(([id]) => level.sectors[id]?.neighbours.length === 0).length,
    craters: view.sectors.filter(({ closed }) => closed).length,
  };
}

/** Each step of the guide lasts until its measure has reached a number. */
function mission(
  id: string,
  options: Mission<EpochsTypes>["options"],
  bots: string[],
  guide: [text: string, measure: Measure, atLeast: number][],
  bonuses: Mission<EpochsTypes, Measure>["bonuses"],
): Mission<EpochsTypes> {
  return {
    id,
    topic: id,
    options: { pace: "brisk", minutes: 15, nukes: false, ...options },
    bots,
    goal: "goal",
    guide: guide.map(([text, measure, atLeast]) => ({ text, until: { measure, atLeast } })),
    bonuses,
  };
}

export const campaign: Campaign<EpochsTypes> = {
  missions: [
    mission(
      "stones",
      { island: "small" },
      ["easy"],
      [
        ["invent", "inventions", 1],
        ["send", "armies", 1],
        ["settle", "towers", 2],
        ["attack", "minutes", 3],
      ],
      [
        { measure: "towers", atLeast: 3 },
        { measure: "minutes", atMost: 6 },
      ],
    ),
    mission(
      "pikes",
      { epoch: 2 },
      ["easy"],
      [
        ["mine", "miners", 1],
        ["automate", "automatic", 1],
        ["spread", "towers", 3],
      ],
      [
        { measure: "towers", atLeast: 5 },
        { measure: "minutes", atMost: 8 },
      ],
    ),
    mission(
      "cannons",
      { epoch: 4 },
      ["easy", "easy"],
      [
        ["buildMine", "mines", 1],
        ["factory", "machines", 1],
      ],
      [
        { measure: "factories", atLeast: 3 },
        { measure: "minutes", atMost: 9 },
      ],
    ),
    mission(
      "wings",
      { epoch: 5, men: 60 },
      ["easy", "easy"],
      [
        ["lab", "aircraft", 1],
        ["islet", "islets", 1],
      ],
      [
        { measure: "islets", atLeast: 1 },
        { measure: "minutes", atMost: 10 },
      ],
    ),
    mission(
      "nukes",
      { epoch: 6, nukes: true },
      ["easy", "easy", "easy"],
      [
        ["nuke", "nukes", 1],
        ["launch", "craters", 1],
      ],
      [
        { measure: "craters", atLeast: 1 },
        { measure: "minutes", atMost: 12 },
      ],
    ),
    mission(
      "saucers",
      { minutes: 20, nukes: true },
      ["hard"],
      [
        ["spread", "towers", 3],
        ["saucers", "saucers", 1],
      ],
      [
        { measure: "towers", atLeast: 4 },
        { measure: "minutes", atMost: 10 },
      ],
    ),
  ],
  measure,
};
