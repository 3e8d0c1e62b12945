import type { Context } from "../../../sdk/game/contract.ts";
import { runStandingOrders } from "./commands/standing-orders.ts";
import { build } from "./economy/construction.ts";
import { growPopulation } from "./economy/population.ts";
import { advanceResearch } from "./economy/research.ts";
import { gatherResources } from "./economy/resources.ts";
import { STEPS } from "./figures.ts";
import { fight } from "./military/combat.ts";
import { arrive } from "./military/marches.ts";
import { headcount, result, retireTheFallen } from "./outcome.ts";
import { settle } from "./setup.ts";
import type { Stage, Step } from "./tick-context.ts";
import type { EpochsTypes, Event, State } from "./types.ts";

const STAGES: Stage[] = [growPopulation, gatherResources, advanceResearch, build, fight];

function record({ state }: Step): void {
  if (state.step % STEPS.history !== 0 && !result(state)) return;
  state.history[state.step] = state.seats.map((_, seat) => headcount(state, seat));
}

/** The first towers gather at once, so that their first view has something to invent. */
const CHOOSING: Stage[] = [settle, gatherResources];
const PLAYING: Stage[] = [runStandingOrders, arrive, ...STAGES, retireTheFallen, record];

export function tick(state: State, { level, random }: Context<EpochsTypes>): Event[] {
  const step: Step = { state, level, random, events: [] };
  state.step++;
  for (const stage of state.phase === "choosing" ? CHOOSING : PLAYING) stage(step);
  return step.events;
}
