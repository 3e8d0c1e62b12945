import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { bots } from "./bots/index.ts";
import { act, finishTurn } from "./rules/actions.ts";
import { campaign } from "./rules/campaign.ts";
import { kill } from "./rules/casualties.ts";
import { daily } from "./rules/daily.ts";
import { MOST } from "./rules/figures.ts";
import { watchShot } from "./rules/memorable-shots.ts";
import { Simulation } from "./rules/physics/simulation.ts";
import { refusal } from "./rules/refusals.ts";
import { commands, options } from "./rules/schemas.ts";
import { checkSetup, setup } from "./rules/setup.ts";
import { checkEnd, standing } from "./rules/standing.ts";
import { passTurn } from "./rules/turns.ts";
import type { CratersTypes } from "./rules/types.ts";
import { legal, view } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { wormsOf } from "./rules/world.ts";
import { messages } from "./text/en.ts";

export const craters: Game<CratersTypes> = {
  id: "craters",
  realTime: false,
  seats: { min: 2, max: MOST.seats },
  teams: true,
  messages,
  options,
  commands,
  viewSchema,
  eventSchema,
  paces: {
    now: { options: {}, length: 8 },
    days: { options: {}, length: 8 },
  },
  campaign,
  daily,
  stateVersion: 1,
  pass: { type: "endTurn" },
  bots,

  checkSetup,
  setup,

  apply(state, seat, command, { level, random }) {
    if (state.turn?.seat !== seat) return { refused: "not_your_turn" };
    const refused = refusal(state, level, command);
    if (refused) return refused;
    const noteShot = watchShot(state, command);
    const { sim, endsTurn } = act(state, level, command);
    noteShot(sim.events);
    if (endsTurn) passTurn(state, sim, random);
    const undoable = !endsTurn && command.type !== "fire" && sim.triggered.size === 0;
    return { events: sim.events, undoable };
  },

  resign(state, seat, { level, random }) {
    const sim = new Simulation(state, level);
    const isActive = state.turn?.seat === seat;
    at(state.seats, seat).resigned = true;
    state.clock++;
    for (const worm of wormsOf(state, seat)) kill(sim, worm, "resigned");
    if (!state.ended) checkEnd(state, "resigned");
    if (isActive && !state.ended) {
      finishTurn(sim);
      passTurn(state, sim, random);
    }
    return sim.events;
  },

  awaiting: ({ turn }) => (turn ? [turn.seat] : []),
  result: (state) => state.ended && { ranks: standing(state), reason: state.ended },
  standing,
  length: (state) => state.round,
  view,
  viewEvent: (event) => event,
  legal,
};
