import type { z } from "zod";
import type { RandomState } from "../../../sdk/game/random.ts";
import type { messages } from "../text/en.ts";
import type { Figures } from "./figures.ts";
import type { commands, options } from "./schemas.ts";
import type * as schema from "./view-schema.ts";

export type Options = z.infer<typeof options>;
export type Command = z.infer<typeof commands>;

export type View = z.infer<typeof schema.viewSchema>;
export type Event = z.infer<typeof schema.eventSchema>;
export type Answer = z.infer<typeof schema.answer>;
export type Action = z.infer<typeof schema.action>;
export type RoundRecord = z.infer<typeof schema.roundRecord>;
export type OwnBeast = z.infer<typeof schema.ownBeast>;
export type Arena = z.infer<typeof schema.arena>;

export interface Beast extends Omit<OwnBeast, "letter" | "sight"> {
  cell: number;
  diedIn: number | null;
  eatenBy: number | null;
  resigned: boolean;
}

export interface Level {
  figures: Figures;
  /** The world has size x size cells. */
  size: number;
}

export interface State {
  /** This many rounds have been played. The next one is open for answers. */
  played: number;
  ticksPerRound: number;
  /** The open round has lasted this many ticks. */
  ticks: number;
  /** The string has "*" or "." for each cell. */
  food: string;
  beasts: Beast[];
  /**
   * Each seat has its own stream for the word `random`, because a program could predict the world's
   * from a shared one.
   */
  programRandom: RandomState[];
  /**
   * This holds the latest worlds, by round. The oldest is public once there are `delay` of them.
   */
  arenas: Record<number, Arena>;
  /** This holds, for each public round, the energies separated by commas. */
  chart: Record<number, string>;
  ended: "limit" | "survivor" | "extinct" | null;
}

export interface BeastsTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
  messages: typeof messages;
}
