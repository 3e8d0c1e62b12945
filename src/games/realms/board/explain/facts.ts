// Puts the figures of a match into sentences, so that an explanation always says what the rules do.
import { at } from "../../../../sdk/game/json.ts";
import { FIELD, FOREST, MOUNTAIN } from "../../rules/figures.ts";
import {
  buildingFigures,
  figuresFor,
  figuresOfPeople,
  required,
  type Tables,
  unitFigures,
} from "../../rules/tables/lookup.ts";
import type { Ability, Building, Figures, People, PublicUnit, Reward } from "../../rules/types.ts";
import type { Say } from "../types.ts";

type Fact = string | false | 0 | undefined;

function listed(...facts: Fact[]): string[] {
  return facts.filter((fact) => typeof fact === "string");
}

/** Lists what sets a unit apart from infantry, the most telling first. */
export function unitTraits(tables: Tables, unit: Omit<PublicUnit, "hp">, say: Say): string[] {
  const {
    range,
    charge,
    siege,
    heals,
    sight,
    flies,
    mounted,
    braces,
    strikesAgain,
    defenceless,
    naval,
  } = unitFigures(tables, unit);
  return listed(
    strikesAgain && say("trait.strikesAgain"),
    braces && say("trait.braces"),
    heals && say("trait.heals", { heals }),
    sight && say("trait.sight", { sight }),
    range > 1 && say("trait.range", { range }),
    charge && say("trait.charge", { charge }),
    siege && say("trait.siege", { siege }),
    flies && say("trait.flies"),
    defenceless && say("trait.defenceless"),
    naval && say("trait.naval"),
    mounted && figuresFor(tables, unit.owner).forest?.slowsRiders && say("trait.mounted"),
  );
}

const YIELDS = {
  [FIELD]: "yield.field",
  [FOREST]: "yield.forest",
  [MOUNTAIN]: "yield.mountain",
} as const;

export function buildingFact(
  tables: Tables,
  building: Pick<Building, "kind" | "owner">,
  say: Say,
): string {
  const { shoots, yields } = buildingFigures(tables, building);
  if (yields) {
    const [, key = "yield.building"] =
      Object.entries(YIELDS).find(([terrain]) => terrain === yields.terrain) ?? [];
    return say(key, {
      each: say(`amount.${yields.of}`, { count: yields.each }),
      most: yields.most,
    });
  }
  if (!shoots) return say("board.portAbout", { income: tables.figures.portIncome });
  return building.kind === "lair"
    ? say("board.lairAbout", shoots)
    : say("board.towerAbout", shoots);
}

/** Says what destroying a lair gives the seat. */
export function lairReward(tables: Tables, seat: number | null, say: Say): string {
  const { bountyFactor = 1, halvedWaves = 0 } = figuresFor(tables, seat);
  const stars = buildingFigures(tables, { kind: "lair", owner: null }).stars * bountyFactor;
  return say("board.lairReward", { stars, waves: halvedWaves });
}

export function abilityFact(figures: Figures, ability: Ability, say: Say): string {
  switch (ability) {
    case "clear":
      return say("ability.clear", { stars: required(figures.forest).timber });
    case "fortify":
      return say("ability.fortify", required(figures.walls));
    case "road":
      return say("ability.road", required(figures.roads));
    case "lure":
      return say("ability.lure");
  }
}

export function rewardFact(tables: Tables, owner: number, reward: Reward, say: Say): string {
  if (reward === "walls") return abilityFact(tables.figures, "fortify", say);
  if (reward !== "champion")
    return say(`reward.${reward}.about`, { count: required(tables.figures.rewards)[reward] });
  const { hp, attack, defence } = unitFigures(tables, { kind: "champion", owner });
  return say("board.recruitFigures", { hp, attack, defence });
}

/** Says what a people's own rule is. */
export function peopleRule(usual: Figures, people: People, say: Say): string {
  const own = figuresOfPeople(usual, people);
  const compared = (
    read: (figures: Figures) => number | undefined,
  ): { own: number; usual: number } => ({
    own: read(own) ?? 0,
    usual: read(usual) ?? 0,
  });
  switch (people) {
    case "woodfolk":
      return say(
        "faction.woodfolk.rule",
        compared(({ forest }) => forest?.defence),
      );
    case "highlanders":
      return say(
        "faction.highlanders.rule",
        compared(({ castles }) => at(castles, 1).hp),
      );
    case "seafarers":
      return say("faction.seafarers.rule", {
        ...compared(({ buildings }) => buildings.port?.stars),
        move: own.shipMove ?? 0,
      });
    case "riders":
      return say(
        "faction.riders.rule",
        compared(({ units }) => units.cavalry?.stars),
      );
    case "farmers":
      return say(
        "faction.farmers.rule",
        compared(({ castles }) => at(castles, 2).points),
      );
    case "wardens":
      return say("faction.wardens.rule", { factor: own.bountyFactor ?? 1 });
  }
}
