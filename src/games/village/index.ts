import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { bots } from "./bots/index.ts";
import { campaign } from "./rules/campaign.ts";
import { legal } from "./rules/commands/legal.ts";
import { giveOrders } from "./rules/commands/orders.ts";
import { MAP_SIZES, MOST_SEATS } from "./rules/figures.ts";
import { migrations } from "./rules/migrations.ts";
import { eliminate, recordOutcome, standing } from "./rules/outcome.ts";
import { commands, options } from "./rules/schemas.ts";
import { checkSetup, setup } from "./rules/setup.ts";
import { tick } from "./rules/tick.ts";
import type { VillageTypes } from "./rules/types.ts";
import { view, viewEvent } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { messages } from "./text/en.ts";

export const village: Game<VillageTypes> = {
  id: "village",
  realTime: true,
  seats: { min: 1, max: MOST_SEATS },
  teams: true,
  messages,
  options,
  commands,
  viewSchema,
  eventSchema,
  paces: { now: { options: { economy: "ages", size: MAP_SIZES.least }, length: 12 } },
  campaign,
  stateVersion: 3,
  migrations,
  bots,

  checkSetup,
  together: ({ mode }) => mode === "defence",
  setup: (chosen, seats, random) =>
    setup(
      chosen,
      seats.map(({ team }) => team),
      random,
    ),

  apply(state, seat, command, { level }) {
    const { stock, short, researched, landmarks, deposits } = at(state.villages, seat);
    const known = {
      me: { seat, stock, short, researched },
      units: state.units,
      landmarks,
      deposits,
    };
    return giveOrders(level, known, command) ?? { events: [], undoable: false };
  },

  resign(state, seat, { level }) {
    const resigning = at(state.villages, seat);
    resigning.resigned = true;
    if (resigning.fell !== null) return [];
    const event = eliminate(state, seat);
    recordOutcome(state, level);
    return [event];
  },

  tick,
  awaiting: () => [],
  isOut: (state, seat) => state.villages[seat]?.fell !== null,
  result: (state) => state.result,
  length: (state) => state.tick,
  standing,
  view,
  viewEvent,
  legal,
};
