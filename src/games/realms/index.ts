import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { seated } from "../../sdk/game/viewers.ts";
import { caretaker } from "./bots/caretaker.ts";
import { easy } from "./bots/easy.ts";
import { hard } from "./bots/hard.ts";
import { hell } from "./bots/hell.ts";
import { medium } from "./bots/medium.ts";
import { campaign } from "./rules/campaign/missions.ts";
import { legal } from "./rules/commands/legal.ts";
import { perform } from "./rules/commands/perform.ts";
import { refusal } from "./rules/commands/refusals.ts";
import { watchForUndo } from "./rules/commands/undo.ts";
import { eliminate, result, standing } from "./rules/conquest.ts";
import { daily } from "./rules/daily.ts";
import { PEOPLES } from "./rules/kinds.ts";
import { updateTerritory } from "./rules/map/territory.ts";
import { migrations } from "./rules/migrations.ts";
import { isPeopleOpen } from "./rules/options.ts";
import { commands, MOST_SEATS, options } from "./rules/schemas.ts";
import { setup } from "./rules/setup.ts";
import { awaiting } from "./rules/turns/order.ts";
import { passOn } from "./rules/turns/round.ts";
import type { Event, RealmsTypes } from "./rules/types.ts";
import { basis, view, viewEvent } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { messages } from "./text/en.ts";

export const realms: Game<RealmsTypes> = {
  id: "realms",
  realTime: false,
  seats: { min: 1, max: MOST_SEATS },
  teams: true,
  factions: { names: PEOPLES, areOffered: isPeopleOpen },
  messages,
  options,
  commands,
  viewSchema,
  eventSchema,
  paces: {
    now: { options: { edition: "peoples", turns: "together", size: 14, rounds: 20 }, length: 20 },
    days: {
      options: { edition: "peoples", turns: "together", size: 14, rounds: 16, start: "rich" },
      length: 16,
    },
  },
  campaign,
  daily,
  stateVersion: 2,
  migrations,
  constants: ["options", "figures", "teams", "peoples"],
  pass: { type: "endTurn" },
  bots: { easy, medium, hard, hell },
  caretaker,

  setup: (chosen, seats, random) => ({ state: setup(chosen, seats, random), level: null }),

  apply(state, seat, command, { random }) {
    const known = view(state, seated(seat));
    const refused = refusal(known, command);
    if (refused) return refused;
    const isUndoable = watchForUndo(state, seat, command);
    const events = perform(state, seat, known, command, random);
    return { events, undoable: isUndoable() };
  },

  resign(state, seat, { random }) {
    const events: Event[] = [];
    if (at(state.realms, seat).fell !== null) return events;
    const awaited = awaiting(state);
    at(state.realms, seat).resigned = true;
    eliminate(state, seat, "resigned", events);
    updateTerritory(state, events);
    passOn(state, awaited, random, events);
    return events;
  },

  awaiting,
  basis,
  length: (state) => state.round,
  result,
  standing,
  view,
  viewEvent,
  legal,
};
