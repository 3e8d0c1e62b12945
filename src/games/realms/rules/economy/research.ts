import { at } from "../../../../sdk/game/json.ts";
import { castlesOf, soldiersOf } from "../holdings.ts";
import { TECH_NAMES } from "../kinds.ts";
import { revealAround } from "../map/sight.ts";
import { listedIn, type Tables, techFigures } from "../tables/lookup.ts";
import type { Event, GameMap, State, Tech } from "../types.ts";

export function researchPrice(map: GameMap, seat: number, tech: Tech): number {
  const { stars, perCastle } = techFigures(map, tech);
  return stars + (perCastle ? perCastle * castlesOf(map, seat).length : 0);
}

/** Lists the technologies that a seat which knows `techs` can learn next. */
export function learnableTechs(tables: Tables, techs: readonly Tech[]): Tech[] {
  return listedIn(tables.figures.techs, TECH_NAMES).filter((tech) => {
    const { after } = techFigures(tables, tech);
    return !techs.includes(tech) && (!after || techs.includes(after));
  });
}

export function learn(state: State, seat: number, tech: Tech, events: Event[]): void {
  at(state.realms, seat).techs.push(tech);
  events.push({ type: "researched", seat, tech });
  if (!techFigures(state, tech).sight) return;
  for (const [cell, soldier] of soldiersOf(state, seat)) revealAround(state, seat, soldier, cell);
}
