import { describeNote } from "../../../programs/script/journal.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { easy } from "../bots/easy.ts";
import { hard } from "../bots/hard.ts";
import { messages } from "../text/en.ts";
import { perform } from "./actions.ts";
import { kill, type Play } from "./effects.ts";
import { TEAM } from "./figures.ts";
import { runProgram, setProgram } from "./programs.ts";
import { refusal } from "./refusals.ts";
import { membersOf } from "./roster.ts";
import { checkSetup, setup } from "./setup.ts";
import { afterAction, standing, teamsLeft } from "./turns.ts";
import type { State, WormsTypes } from "./types.ts";
import { legal, view } from "./view.ts";
import { callWizard } from "./wizard.ts";
import { language } from "./words.ts";

function awaiting({ ended, turn, programs }: State): number[] {
  return ended || turn.worm in programs ? [] : [turn.seat];
}

/** The game without its schemas, which a browser does without. */
export const rules: Omit<Game<WormsTypes>, "options" | "commands"> = {
  id: "worms",
  realTime: false,
  seats: { min: 2, max: TEAM.most },
  messages,
  paces: {
    now: { options: {}, length: 10 },
    days: { options: { worms: 2, rounds: 6 }, length: 10 },
  },
  stateVersion: 1,
  pass: { type: "endTurn" },
  outOfTurn: ({ type }) => type === "program",
  bots: { easy, hard },
  programs: {
    check: (source) => language.check(source),
    drives: (state, seat) =>
      membersOf(at(state.teams, seat).roster).every(({ id }) => id in state.programs),
    lastError(state, seat) {
      const { error } = at(state.teams, seat).journal;
      return error && describeNote(messages, error);
    },
  },

  checkSetup,
  setup,

  apply(state, seat, command, { level, random }) {
    if (command.type === "program" && !state.ended) {
      const { worm, source } = command;
      if (state.worms[worm]?.seat !== seat) return { refused: "not_your_worm" };
      const fault = source && language.check(source);
      if (fault) return fault;
      setProgram(state, worm, source);
      return { events: [], undoable: awaiting(state).includes(seat) };
    }
    if (command.type === "program" || !awaiting(state).includes(seat))
      return { refused: "not_your_turn" };
    const { turn } = state;
    const refused = refusal(state, level, turn, command);
    if (refused) return refused;
    const play: Play = { state, level, random, events: [] };
    if (command.type === "wizard") callWizard(play);
    else if (command.type !== "endTurn") perform(play, at(state.worms, turn.worm), command);
    afterAction(play, command.type === "endTurn");
    return { events: play.events, undoable: state.turn === turn && awaiting(state).length > 0 };
  },

  tick(state, { level, random, meter }) {
    const play: Play = { state, level, random, events: [] };
    runProgram(play, () => teamsLeft(state) < 2, meter);
    afterAction(play, true);
    return play.events;
  },

  resign(state, seat, { level, random }) {
    const play: Play = { state, level, random, events: [] };
    for (const { id } of membersOf(at(state.teams, seat).roster))
      kill(play, at(state.worms, id), "resigned");
    if (play.events.length > 0) afterAction(play, false, "resigned");
    return play.events;
  },

  awaiting,
  result: (state) => state.ended && { ranks: standing(state), reason: state.ended },
  standing,
  length: (state) => state.round,
  view,
  viewEvent: (event) => event,
  legal,
};
