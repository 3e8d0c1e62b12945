import type { Game } from "../../sdk/game/contract.ts";
import { easy } from "./bots/easy.ts";
import { hard } from "./bots/hard.ts";
import { campaign } from "./rules/campaign.ts";
import { legal } from "./rules/commands/legal.ts";
import { perform } from "./rules/commands/perform.ts";
import { refusal } from "./rules/commands/refusals.ts";
import { generateLevel } from "./rules/island.ts";
import { migrations } from "./rules/migrations.ts";
import { resign, result, standing } from "./rules/outcome.ts";
import { commands, options } from "./rules/schemas.ts";
import { newState } from "./rules/setup.ts";
import { tick } from "./rules/tick.ts";
import type { EpochsTypes } from "./rules/types.ts";
import { view, viewEvent } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { messages } from "./text/en.ts";

export const epochs: Game<EpochsTypes> = {
  id: "epochs",
  realTime: true,
  seats: { min: 2, max: 4 },
  teams: true,
  messages,
  options,
  commands,
  viewSchema,
  eventSchema,
  paces: { now: { options: { pace: "brisk" }, length: 10 } },
  campaign,
  stateVersion: 3,
  migrations,
  bots: { easy, hard },

  setup(chosen, seats, random) {
    const level = generateLevel(chosen, seats.length, random);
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
  isOut: (state, seat) => state.seats[seat]?.fell !== null,
  length: (state) => state.step,
  result,
  standing,
  view,
  viewEvent,
  legal,
};
