import type { Game } from "../../../sdk/game/contract.ts";
import { easy } from "../bots/easy.ts";
import { hard } from "../bots/hard.ts";
import { messages } from "../text/en.ts";
import { apply, legal } from "./commands.ts";
import { LETTERS } from "./figures.ts";
import { migrations } from "./migrations.ts";
import { resign, standing } from "./outcome.ts";
import { programs } from "./programs/environment.ts";
import { tick } from "./round.ts";
import { setup } from "./setup.ts";
import type { BeastsTypes } from "./types.ts";
import { view, viewEvent } from "./view.ts";
import { wire } from "./wire.ts";

/** This is the game without its schemas, so that a browser can run it without downloading zod. */
export const rules: Omit<
  Game<BeastsTypes>,
  "options" | "commands" | "viewSchema" | "eventSchema"
> = {
  id: "beasts",
  realTime: true,
  seats: { min: 3, max: LETTERS.length },
  messages,
  // A person needs longer than a program to look and tap.
  paces: { now: { options: { ticksPerRound: 2 }, length: 4 } },
  stateVersion: 2,
  migrations,
  bots: { easy, hard },
  wire,
  programs,
  // With this, 52 endless loops fit into one tick.
  fuel: 300_000,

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
