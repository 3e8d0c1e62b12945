// The numbers that the campaign's guides and stars are based on.
import { roadNetwork } from "../economy/roads.ts";
import { buildingsOf, castlesOf, soldiersOf } from "../holdings.ts";
import { BUILDABLE_KINDS, SOLDIER_KINDS, TECH_NAMES } from "../kinds.ts";
import type { BuildableKind, SoldierKind, Tech, View } from "../types.ts";

/**
 * A technology's measure is 1 once it is known, and `lair` once one was destroyed. `upgrades` says how often the
 * largest castle has grown, and `joined` how many castles have a road to the capital.
 */
export type Measure =
  | "score"
  | "castles"
  | "upgrades"
  | "walls"
  | "joined"
  | "lair"
  | "rivalsOut"
  | `${BuildableKind}s`
  | SoldierKind
  | Tech;

export function measure(view: View): Record<Measure, number> {
  const { seat = 0, score = 0, techs = [], halvedWaves } = view.me ?? {};
  const castles = castlesOf(view, seat);
  const soldiers = soldiersOf(view, seat);
  const network = roadNetwork(view, seat);
  const byKind = Object.fromEntries([
    ...TECH_NAMES.map((tech) => [tech, Number(techs.includes(tech))]),
    ...SOLDIER_KINDS.map((kind) => [
      kind,
      soldiers.filter(([, unit]) => unit.kind === kind).length,
    ]),
    ...BUILDABLE_KINDS.map((kind) => [`${kind}s`, buildingsOf(view, seat, kind).length]),
  ]);
  return {
    ...byKind,
    score,
    castles: castles.length,
    upgrades: Math.max(0, ...castles.map(([, { level }]) => level - 1)),
    walls: castles.filter(([, { improvements }]) => improvements?.includes("walls")).length,
    joined: castles.filter(([cell, { capital }]) => !capital && network.has(cell)).length,
    lair: Number(halvedWaves !== undefined),
    rivalsOut: view.realms.filter(({ out }, other) => out && other !== seat).length,
  };
}
