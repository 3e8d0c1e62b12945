// This module lists what a bot could buy in the Peoples edition. A technology is worth what the purchases that
// it allows would gain, so the bot learns only what it has a use for.
import { priceOf } from "../../rules/commands/prices.ts";
import { roomForWorks } from "../../rules/economy/income.ts";
import { learnableTechs, researchPrice } from "../../rules/economy/research.ts";
import { MOUNTAIN } from "../../rules/figures.ts";
import { RESOURCE_KINDS } from "../../rules/kinds.ts";
import { buildingFigures, techFigures } from "../../rules/tables/lookup.ts";
import type { Tech } from "../../rules/types.ts";
import { Army } from "./army.ts";
import { growth } from "./common.ts";
import { type Project, projects, rewardValue } from "./projects.ts";
import { harvestValue, ownedCount, type Purchase, type Situation } from "./situation.ts";

/** A technology is credited with this share of what the best one after it would gain. */
const LOOKAHEAD = 0.7;
/** A new kind of soldier is of no use until about this many stars are spent on it. */
const RECRUITS_OUTLAY = 6;

type Gain = Required<Omit<Purchase, "command">>;

interface Estimates {
  situation: Situation;
  army: Army;
  projects: Project[];
}

export function peoplesPurchases(situation: Situation): Purchase[] {
  const { state, realm } = situation.simulation;
  const estimates = { situation, army: new Army(situation), projects: projects(situation) };
  return [
    ...learnableTechs(state, realm.techs).map(
      (tech): Purchase => ({
        command: { type: "research", tech },
        ...techGain(estimates, realm.techs, tech),
      }),
    ),
    ...estimates.army.recruits(),
    ...growth(situation, (cell, reward) => rewardValue(situation, estimates.army, cell, reward)),
    ...estimates.projects.filter(({ needs }) => !needs || realm.techs.includes(needs)),
  ];
}

function total(gains: Gain[]): Gain {
  const sum = (key: keyof Gain): number => gains.reduce((all, gain) => all + gain[key], 0);
  return { value: sum("value"), outlay: sum("outlay") };
}

/** Adds up the projects that are worth their price with these technologies. Works compete for the same room. */
function projectGain({ situation, projects: all }: Estimates, techs: Tech[]): Gain {
  const { state, seat, known } = situation.simulation;
  let room = roomForWorks(state, seat);
  const gains = all
    .filter(({ needs }) => !needs || techs.includes(needs))
    .map(({ command, value }) => {
      const outlay = priceOf(known, seat, command);
      const isWork =
        command.type === "build" &&
        buildingFigures(state, { kind: command.kind, owner: seat }).yields;
      return { value: value - outlay, outlay, isWork };
    })
    .sort((a, b) => b.value - a.value);
  return total(gains.filter(({ value, isWork }) => value > 0 && (!isWork || room-- > 0)));
}

function techGain(estimates: Estimates, before: Tech[], tech: Tech): Gain {
  const { situation, army } = estimates;
  const {
    simulation: { state, seat },
    soldiers,
    left,
  } = situation;
  const after = [...before, tech];
  const harvest = RESOURCE_KINDS.filter((kind) => state.figures.resources[kind].needs === tech).map(
    (kind) => ({ value: harvestValue(situation, kind, 20), outlay: 0 }),
  );
  const [without, withIt] = [projectGain(estimates, before), projectGain(estimates, after)];
  const built = {
    value: withIt.value - without.value,
    outlay: Math.max(0, withIt.outlay - without.outlay),
  };
  const sight =
    (techFigures(state, tech).sight ?? 0) * army.fogShare * Math.min(4, soldiers.length) * 3;
  const climbing = tech === "climbing" ? Math.min(6, ownedCount(situation, MOUNTAIN)) : 0;
  const recruits = army.gainFrom(after, before);
  const next = learnableTechs(state, after)
    .filter((one) => techFigures(state, one).after === tech)
    .map((one) => {
      const { value, outlay } = techGain(estimates, after, one);
      const price = researchPrice(state, seat, one);
      return { value: LOOKAHEAD * (value - price), outlay: LOOKAHEAD * (outlay + price) };
    })
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);
  return total([
    ...harvest,
    built,
    { value: recruits, outlay: recruits > 0 ? RECRUITS_OUTLAY : 0 },
    { value: left > 3 ? sight + climbing : 0, outlay: 0 },
    ...next.slice(0, 1),
  ]);
}
