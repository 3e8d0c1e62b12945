import type { Random } from "../../../sdk/game/random.ts";
import type { Event, Level, State, Tower } from "./types.ts";

export interface TickContext {
  state: State;
  level: Level;
  random: Random;
  events: Event[];
}

export type Stage = (context: TickContext) => void;

export function eachTower(state: State, visit: (tower: Tower, sector: number) => void): void {
  state.sectors.forEach(({ tower }, sector) => {
    if (tower) visit(tower, sector);
  });
}
