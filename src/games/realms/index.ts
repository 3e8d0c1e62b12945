import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { seated } from "../../sdk/game/viewers.ts";
import { caretaker } from "./bots/caretaker.ts";
import { easy } from "./bots/easy.ts";
import { hard } from "./bots/hard.ts";
import { hell } from "./bots/hell.ts";
import { medium } from "./bots/medium.ts";
import { campaign } from "./rules/campaign.ts";
import { legal } from "./rules/commands/legal.ts";
import { perform } from "./rules/commands/perform.ts";
import { refusal } from "./rules/commands/refusals.ts";
import { eliminate, result, standing } from "./rules/conquest.ts";
import { updateTerritory } from "./rules/map/territory.ts";
import { migrations } from "./rules/migrations.ts";
import { endTurn } from "./rules/round.ts";
import { commands, options } from "./rules/schemas.ts";
import { setup } from "./rules/setup.ts";
import type { Event, RealmsTypes } from "./rules/types.ts";
import { view, viewEvent } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { messages } from "./text/en.ts";

export const realms: Game<RealmsTypes> = {
  id: "realms",
  realTime: false,
  seats: { min: 1, max: 4 },
  teams: true,
  messages,
  options,
  commands,
  viewSchema,
  eventSchema,
  paces: {
    now: { options: {}, length: 30 },
    days: { options: { size: 12, rounds: 12, start: "rich" }, length: 12 },
  },
  campaign,
  stateVersion: 2,
  migrations,
  pass: { type: "endTurn" },
  bots: { easy, medium, hard, hell },
  caretaker,

  setup: (chosen, seats, random) => ({
    state: setup(
      chosen,
      seats.map(({ team }) => team),
      random,
    ),
    level: null,
  }),

  apply(state, seat, command, { random }) {
    const known = view(state, seated(seat));
    const refused = refusal(known, command);
    if (refused) return refused;
    const realm = at(state.realms, seat);
    const explored = realm.explored;
    const events = perform(state, known, command, random);
    // A capture can show what the loser had out of sight, such as its next capital.
    const final = command.type === "endTurn" || command.type === "capture" || realm.fell !== null;
    return { events, undoable: !final && realm.explored === explored };
  },

  resign(state, seat, { random }) {
    const events: Event[] = [];
    if (at(state.realms, seat).fell !== null) return events;
    at(state.realms, seat).resigned = true;
    eliminate(state, seat, "resigned", events);
    updateTerritory(state, events);
    if (state.turn === seat && !state.ended) endTurn(state, random, events);
    return events;
  },

  awaiting: (state) => (state.ended ? [] : [state.turn]),
  length: (state) => state.round,
  result,
  standing,
  view,
  viewEvent,
  legal,
};
