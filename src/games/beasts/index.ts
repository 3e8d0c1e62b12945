import type { Game } from "../../sdk/game/contract.ts";
import { easy } from "./bots/easy.ts";
import { hard } from "./bots/hard.ts";
import { apply, legal } from "./rules/commands.ts";
import { LETTERS } from "./rules/figures.ts";
import { migrations } from "./rules/migrations.ts";
import { resign, standing } from "./rules/outcome.ts";
import { programs } from "./rules/programs/environment.ts";
import { tick } from "./rules/round.ts";
import { commands, options } from "./rules/schemas.ts";
import { setup } from "./rules/setup.ts";
import type { BeastsTypes } from "./rules/types.ts";
import { view, viewEvent } from "./rules/view.ts";
import { eventSchema, viewSchema } from "./rules/view-schema.ts";
import { wire } from "./rules/wire.ts";
import { messages } from "./text/en.ts";

export const beasts: Game<BeastsTypes> = {
  id: "beasts",
  realTime: true,
  seats: { min: 3, max: LETTERS.length },
  messages,
  options,
  commands,
  viewSchema,
  eventSchema,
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
