import type { Game } from "../../sdk/game/contract.ts";
import { at } from "../../sdk/game/json.ts";
import { easy } from "./bots/easy.ts";
import { hard } from "./bots/hard.ts";
import { type ActionContext, kill } from "./rules/actions/effects.ts";
import { perform } from "./rules/actions/perform.ts";
import { refusal } from "./rules/actions/refusals.ts";
import { callWizard } from "./rules/actions/wizard.ts";
import { TEAM } from "./rules/figures.ts";
import { migrations } from "./rules/migrations.ts";
import { programs } from "./rules/programs/environment.ts";
import { membersOf } from "./rules/roster.ts";
import { commands, options } from "./rules/schemas.ts";
import { checkSetup, setup } from "./rules/setup.ts";
import { afterAction, standing } from "./rules/turns.ts";
import type { State, WormsTypes } from "./rules/types.ts";
import { legal, view } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { messages } from "./text/en.ts";

function awaiting({ ended, turn }: State): number[] {
  return ended ? [] : [turn.seat];
}

export const worms: Game<WormsTypes> = {
  id: "worms",
  realTime: false,
  seats: { min: 2, max: TEAM.most },
  messages,
  options,
  commands,
  viewSchema,
  eventSchema,
  paces: {
    now: { options: {}, length: 10 },
    days: { options: { worms: 2, rounds: 6 }, length: 10 },
  },
  stateVersion: 2,
  migrations,
  pass: { type: "endTurn" },
  outOfTurn: ({ type }) => type === "program",
  bots: { easy, hard },
  programs,
  fuel: 12_000_000,

  checkSetup,
  setup,

  apply(state, seat, command, { level, random }) {
    if (command.type === "program" && !state.ended) {
      const isOwn = state.worms[command.worm]?.seat === seat;
      return isOwn ? { events: [], undoable: false } : { refused: "not_your_worm" };
    }
    if (command.type === "program" || !awaiting(state).includes(seat))
      return { refused: "not_your_turn" };
    const { turn } = state;
    const refused = refusal(state, level, turn, command);
    if (refused) return refused;
    const context: ActionContext = { state, level, random, events: [] };
    if (command.type === "wizard") callWizard(context);
    else if (command.type !== "endTurn") perform(context, at(state.worms, turn.worm), command);
    afterAction(context, command.type === "endTurn");
    return { events: context.events, undoable: state.turn === turn && awaiting(state).length > 0 };
  },

  resign(state, seat, { level, random }) {
    const context: ActionContext = { state, level, random, events: [] };
    for (const { id } of membersOf(at(state.teams, seat).roster))
      kill(context, at(state.worms, id), "resigned");
    if (context.events.length > 0) afterAction(context, false, "resigned");
    return context.events;
  },

  awaiting,
  result: (state) => state.ended && { ranks: standing(state), reason: state.ended },
  standing,
  length: (state) => state.round,
  view,
  viewEvent: (event) => event,
  legal,
};
