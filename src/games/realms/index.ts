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
import { eliminate, result, standing } from "./rules/conquest.ts";
import { PEOPLES } from "./rules/kinds.ts";
import { updateTerritory } from "./rules/map/territory.ts";
import { migrations } from "./rules/migrations.ts";
import { commands, MOST_SEATS, options } from "./rules/schemas.ts";
import { setup } from "./rules/setup.ts";
import { awaiting } from "./rules/turns/order.ts";
import { passOn } from "./rules/turns/round.ts";
import type { Event, RealmsTypes, State } from "./rules/types.ts";
import { basis, view, viewEvent } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { messages } from "./text/en.ts";

/**
 * A command that changes any of these cannot be undone. With turns together that includes the layers that all
 * seats write to, because an undo would restore them as a whole.
 */
function irreversibleParts(state: State, seat: number): unknown[] {
  const { explored, fell } = at(state.realms, seat);
  const shared =
    state.options.turns === "together" ? [state.terrain, state.territory, state.serial] : [];
  return [explored, fell, Object.keys(state.ruins).length, ...shared];
}

export const realms: Game<RealmsTypes> = {
  id: "realms",
  realTime: false,
  seats: { min: 1, max: MOST_SEATS },
  teams: true,
  factions: PEOPLES,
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
  stateVersion: 2,
  migrations,
  pass: { type: "endTurn" },
  bots: { easy, medium, hard, hell },
  caretaker,

  setup: (chosen, seats, random) => ({ state: setup(chosen, seats, random), level: null }),

  apply(state, seat, command, { random }) {
    const known = view(state, seated(seat));
    const refused = refusal(known, command);
    if (refused) return refused;
    const before = irreversibleParts(state, seat);
    const events = perform(state, seat, known, command, random);
    const isSame = irreversibleParts(state, seat).every((part, index) => part === before[index]);
    // A capture can show what the loser had out of sight, such as its next capital.
    return { events, undoable: isSame && command.type !== "endTurn" && command.type !== "capture" };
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
