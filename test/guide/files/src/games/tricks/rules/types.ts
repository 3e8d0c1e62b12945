import type { z } from "zod";
import type { messages } from "../text/en.ts";
import type { eventSchema, viewSchema } from "./view-schema.ts";

export type View = z.infer<typeof viewSchema>;
export type Trick = z.infer<typeof eventSchema>;

export interface State {
  hands: number[][];
  /** The stars of each trick to come. Only the first is face up. */
  prizes: number[];
  led: number | null;
  turn: number;
  tricks: Trick[];
  resigned: number | null;
}

export interface Tricks {
  options: { cards: number };
  level: null;
  state: State;
  view: View;
  command: { type: "play"; card: number };
  event: Trick;
  messages: typeof messages;
}
