import type { Context } from "../../../sdk/game/contract.ts";
import { runStandingOrders } from "./commands/standing-orders.ts";
import { build } from "./economy/construction.ts";
import { growPopulation } from "./economy/population.ts";
import { advanceResearch } from "./economy/research.ts";
import { gatherResources } from "./economy/resources.ts";
import { HISTORY_EVERY } from "./figures.ts";
import { fight } from "./military/combat.ts";
import { arrive } from "./military/marches.ts";
import { eliminateEmptySeats, headcount, result } from "./outcome.ts";
import { placeFirstTowers } from "./setup.ts";
import type { Stage, TickContext } from "./tick-context.ts";
import type { EpochsTypes, Event, State } from "./types.ts";

const STAGES: Stage[] = [growPopulation, gatherResources, advanceResearch, build, fight];

function recordHistory({ state }: TickContext): void {
  if (state.step % HISTORY_EVERY !== 0 && !result(state)) return;
  state.history[state.step] = state.seats.map((_, seat) => headcount(state, seat));
}

/**
 * The first towers gather at once, so that a seat can start research as soon as it sees its tower.
 */
const CHOOSING: Stage[] = [placeFirstTowers, gatherResources];
const PLAYING: Stage[] = [runStandingOrders, arrive, ...STAGES, eliminateEmptySeats, recordHistory];

export function tick(state: State, { level, random }: Context<EpochsTypes>): Event[] {
  const context: TickContext = { state, level, random, events: [] };
  state.step++;
  for (const stage of state.phase === "choosing" ? CHOOSING : PLAYING) stage(context);
  return context.events;
}
