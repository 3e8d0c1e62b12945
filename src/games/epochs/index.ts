import type { Game } from "../../engine/game.ts";
import { easy } from "./bots/easy.ts";
import { hard } from "./bots/hard.ts";
import { generateLevel } from "./island.ts";
import { legal } from "./legal.ts";
import { messages } from "./messages.ts";
import { resign, result, standing } from "./outcome.ts";
import { perform } from "./perform.ts";
import { refusal } from "./refusals.ts";
import { commands, options } from "./schemas.ts";
import { newState } from "./start.ts";
import { tick } from "./tick.ts";
import type { EpochsTypes } from "./types.ts";
import { view, viewEvent } from "./view.ts";

export const epochs: Game<EpochsTypes> = {
  id: "epochs",
  realTime: true,
  seats: { min: 2, max: 4 },
  teams: true,
  messages,
  options,
  commands,
  paces: { now: { options: {}, length: 20 } },
  stateVersion: 1,
  bots: { easy, hard },

  setup(chosen, seats, random) {
    const level = generateLevel(chosen.island, seats.length, random);
    return { state: newState(chosen, seats, level), level };
  },

  apply: (state, seat, command, { level }) =>
    refusal(state, seat, command, level) ?? {
      events: perform(state, seat, command, level),
      undoable: false,
    },

  tick,
  resign,
  awaiting: () => [],
  length: (state) => state.step,
  result,
  standing,
  view,
  viewEvent,
  legal,
};
