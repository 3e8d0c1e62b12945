// The numbers that the campaign's guides and stars are based on.
import { castlesOf, portsOf, soldiersOf } from "./holdings.ts";
import type { SoldierKind, Tech, View } from "./types.ts";

/** A technology's measure is 1 once it is known. `upgrades` says how often the largest castle has grown. */
export type Measure =
  | "score"
  | "castles"
  | "upgrades"
  | "towers"
  | "ports"
  | "rivalsOut"
  | Extract<SoldierKind, "archer" | "guard" | "cavalry">
  | Extract<Tech, "hunting" | "archery" | "shields" | "riding" | "climbing" | "navigation">;

export function measure(view: View): Record<Measure, number> {
  const { seat = 0, score = 0, castles = 0, techs = [] } = view.me ?? {};
  const knows = (tech: Tech): number => Number(techs.includes(tech));
  const count = (wanted: SoldierKind): number =>
    soldiersOf(view, seat).filter(([, { kind }]) => kind === wanted).length;
  const buildings = Object.values(view.buildings).filter(({ owner }) => owner === seat);
  return {
    score,
    castles,
    upgrades: Math.max(0, ...castlesOf(view, seat).map(([, { level }]) => level - 1)),
    towers: buildings.filter(({ kind }) => kind === "tower").length,
    ports: portsOf(view, seat),
    rivalsOut: view.realms.filter(({ out }, other) => out && other !== seat).length,
    archer: count("archer"),
    guard: count("guard"),
    cavalry: count("cavalry"),
    hunting: knows("hunting"),
    archery: knows("archery"),
    shields: knows("shields"),
    riding: knows("riding"),
    climbing: knows("climbing"),
    navigation: knows("navigation"),
  };
}
