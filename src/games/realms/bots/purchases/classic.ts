// This module lists what a bot could buy in the classic edition, and estimates what each purchase is worth.
import { leastBy } from "../../../../sdk/game/order.ts";
import { MOUNTAIN, OCEAN } from "../../rules/figures.ts";
import { buildingsOf } from "../../rules/holdings.ts";
import { SOLDIER_KINDS } from "../../rules/kinds.ts";
import { buildingFigures, listedIn, unitFigures } from "../../rules/tables/lookup.ts";
import type { ResourceKind, SoldierKind, Tech } from "../../rules/types.ts";
import { growth, isVacant, towers } from "./common.ts";
import { harvestValue, ownedCount, type Purchase, type Situation } from "./situation.ts";

/** From this income on, castles far from any enemy recruit only cavalry, because nothing else arrives in time. */
const RICH = 12;

export function classicPurchases(situation: Situation): Purchase[] {
  const { techs } = situation.simulation.realm;
  return [
    ...research(situation),
    ...recruits(situation),
    ...growth(situation),
    ...(techs.includes("navigation") ? ports(situation) : []),
    ...(techs.includes("archery") ? towers(situation) : []),
  ];
}

function research(situation: Situation): Purchase[] {
  const { simulation, mix, danger, left, income, castles, threat } = situation;
  const { state, seat, realm } = simulation;
  const harvest = (kind: ResourceKind): number => harvestValue(situation, kind, 10);
  const atWar = threat > 2 || danger.foes.filter(({ unit }) => unit.owner !== null).length > 2;
  const soldierTechValue = (kind: SoldierKind, value: number): number =>
    mix[kind] && left > 3 ? value : 0;
  const port = buildingFigures(state, { kind: "port", owner: seat });
  const values: [Tech, number][] = [
    ["hunting", harvest("game")],
    ["fishing", harvest("fish")],
    ["mining", harvest("ore")],
    [
      "climbing",
      harvest("ore") * 0.4 +
        (left > 3 ? Math.min(4, ownedCount(situation, MOUNTAIN)) + income / 3 : 0),
    ],
    [
      "navigation",
      Math.min(castles.length, ownedCount(situation, OCEAN)) *
        (left * state.figures.portIncome - 2 * port.stars) *
        0.35,
    ],
    ["riding", soldierTechValue("cavalry", income * 1.2)],
    [
      "archery",
      soldierTechValue(
        "archer",
        Math.max(threat * 2, atWar ? income * 0.5 : 0, threat > 0 ? realm.stars - RICH : 0),
      ),
    ],
    ["shields", soldierTechValue("guard", Math.max(threat * 1.5, atWar ? income * 0.35 : 0))],
  ];
  return values
    .filter(([tech]) => !realm.techs.includes(tech))
    .map(([tech, value]) => ({ command: { type: "research", tech }, value }));
}

function recruits({
  simulation,
  mix,
  danger,
  left,
  income,
  castles,
  soldiers,
  threat,
}: Situation): Purchase[] {
  const { state, seat: owner } = simulation;
  const { techs, stars } = simulation.realm;
  const priceOf = (kind: SoldierKind): number => unitFigures(state, { kind, owner }).stars;
  const army = soldiers.map(([, { kind }]) => kind);
  const share = (kind: SoldierKind): number =>
    (army.filter((one) => one === kind).length + 1) / (mix[kind] ?? 0);
  const kinds = listedIn(state.figures.units, SOLDIER_KINDS).filter((kind) => {
    const { needs } = unitFigures(state, { kind, owner });
    return mix[kind] && (!needs || techs.includes(needs));
  });
  return castles.map(([cell, { capital }]) => {
    const threatened = capital ? threat > 0 : danger.around(cell, 3) > 0;
    const affordable = kinds.filter(
      (kind) => priceOf(kind) <= stars + (threatened ? 0 : income / 2),
    );
    const choose = (): SoldierKind => {
      // In the last round a soldier only counts for the score.
      if (left === 0) return "infantry";
      if (income >= RICH && danger.around(cell, 3) === 0 && kinds.includes("cavalry"))
        return "cavalry";
      if (danger.around(cell, 2) > 1 && affordable.includes("guard")) return "guard";
      return leastBy(affordable, share) ?? "infantry";
    };
    const kind = choose();
    army.push(kind);
    const need = threatened ? (capital ? 6 : 3.5) : soldiers.length < 4 || left === 0 ? 3 : 1.6;
    return { command: { type: "recruit", at: cell, kind }, value: need * priceOf(kind) };
  });
}

function ports({
  simulation: { state, seat },
  danger,
  left,
  castles,
  land,
}: Situation): Purchase[] {
  const wanted = castles.length - buildingsOf(state, seat, "port").length;
  return land
    .filter(
      (cell) =>
        state.terrain[cell] === OCEAN && isVacant(state, cell) && danger.around(cell, 3) === 0,
    )
    .slice(0, Math.max(0, wanted))
    .map((cell) => ({
      command: { type: "build", at: cell, kind: "port" },
      value: left * state.figures.portIncome,
    }));
}
