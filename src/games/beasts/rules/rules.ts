import { describeNote } from "../../../programs/script/journal.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { easy } from "../bots/easy.ts";
import { hard } from "../bots/hard.ts";
import { messages } from "../text/en.ts";
import { apply, legal } from "./answers.ts";
import { LETTERS } from "./figures.ts";
import { resign, standing } from "./outcome.ts";
import { tick } from "./round.ts";
import { setup } from "./setup.ts";
import type { BeastsTypes } from "./types.ts";
import { view, viewEvent } from "./view.ts";
import { wire } from "./wire.ts";
import { language } from "./words.ts";

/** The game without its schemas, which a browser does without. */
export const rules: Omit<Game<BeastsTypes>, "options" | "commands"> = {
  id: "beasts",
  realTime: true,
  seats: { min: 3, max: LETTERS.length },
  messages,
  // A person needs longer than a program to look and tap.
  paces: { now: { options: { ticksPerRound: 2 }, length: 4 } },
  stateVersion: 1,
  bots: { easy, hard },
  wire,
  programs: {
    check: (source) => language.check(source),
    prepare: ({ authors }) =>
      language.prepare(authors.flatMap(({ program }) => program?.source ?? [])),
    drives: (state, seat) => at(state.authors, seat).program !== null,
    lastError(state, seat) {
      const { error } = at(state.authors, seat);
      return error && describeNote(messages, error);
    },
  },

  setup,
  apply,
  tick,
  resign,
  awaiting: () => [],
  length: (state) => state.played,
  result: (state) => state.ended && { ranks: standing(state), reason: state.ended },
  standing,
  view,
  viewEvent,
  legal,
};
