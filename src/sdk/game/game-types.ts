// The types that every part of the contract refers to. A game imports them from contract.ts.

import type { Random } from "./random.ts";
import type { Messages } from "./text.ts";

/** The types that one game works with. All of them are plain JSON. */
export interface GameTypes {
  options: unknown;
  /** The level is what play does not change and is no secret, such as terrain. It is stored and sent once. */
  level: unknown;
  state: unknown;
  view: unknown;
  command: unknown;
  event: unknown;
  /** The type of the English catalogue. The game's refusals and its board's text are checked against it. */
  messages: Messages;
}

export type Status = "lobby" | "playing" | "paused" | "over";

/** What the rules are handed besides the state. */
export interface Context<T extends GameTypes> {
  level: T["level"];
  random: Random;
}
