import type { Context } from "../../../sdk/game/contract.ts";
import { build } from "./building.ts";
import { fight } from "./combat.ts";
import { STEPS } from "./figures.ts";
import { arrive } from "./marches.ts";
import { headcount, result, retireTheFallen } from "./outcome.ts";
import { growPopulation } from "./population.ts";
import { advanceResearch } from "./research.ts";
import { gatherResources } from "./resources.ts";
import type { Stage, Step } from "./stage.ts";
import { settle } from "./start.ts";
import { runStandingOrders } from "./steward.ts";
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
