import type { z } from "zod";
import type { RandomState } from "../../../sdk/game/random.ts";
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
  /** The world has size x size cells. */
  size: number;
}

export interface State {
  /** Rounds played. The next one is open for answers. */
  played: number;
  ticksPerRound: number;
  /** Ticks that the open round has lasted. */
  ticks: number;
  /** A "*" or "." for each cell. */
  food: string;
  beasts: Beast[];
  /** Each seat's stream for the word `random`. A program could learn the world's own stream from it. */
  programRandom: RandomState[];
  /** The last ten, by round. The oldest of ten is public. */
  arenas: Record<number, Arena>;
  /** By round, for those that are public: the energies, separated by commas. */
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
}
