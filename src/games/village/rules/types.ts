import type { z } from "zod";
import type { messages } from "../text/en.ts";
import type { Economy } from "./economy/types.ts";
import type { Figures } from "./figures.ts";
import type { commands, options } from "./schemas.ts";
import type * as schema from "./view-schema.ts";

export type Options = z.infer<typeof options>;
export type Mode = Exclude<Options["mode"], "auto">;
export type Command = z.infer<typeof commands>;

export type View = z.infer<typeof schema.viewSchema>;
export type Production = z.infer<typeof schema.production>;
export type Order = z.infer<typeof schema.order>;
export type Placement = z.infer<typeof schema.placement>;
export type SeenUnit = z.infer<typeof schema.seenUnit>;
export type Statistics = z.infer<typeof schema.statistics>;
export type Me = z.infer<typeof schema.me>;

export type Event = z.infer<typeof schema.eventSchema> & {
  /** Only these seats learn of the event; without it, all do. The field itself is never sent. */
  witnesses?: number[];
};

/** Holdings give an amount for each resource, and a count for each kind. */
export interface Holdings {
  stock: number[];
  counts: number[];
}

export interface Level {
  figures: Figures;
  economy: Economy;
  mode: Mode;
  size: number;
  /** The match ends at this tick. */
  limit: number;
  /** The ground has one character per cell, row by row. The field keeps its released name. */
  terrain: string;
  /** This holds, by cell, the resource that lies there when the match starts. */
  deposits: Record<number, number>;
  /** Each seat starts at its cell in this list. */
  homes: number[];
  /** This holds each seat's team. Seats with the same number are allies. */
  teams: number[];
  /** The first seat to hold all of this wins. Most matches have no goal. */
  goal: Holdings | null;
}

export interface Unit extends Required<Omit<SeenUnit, "rally">>, Pick<SeenUnit, "rally"> {
  /** The unit's load is of this resource. */
  carries: number;
}

/** A village is what one seat owns and knows. */
export interface Village {
  stock: number[];
  /** A resource is short if some upkeep in it went unpaid in this tick. */
  short: boolean[];
  /** This is the sum of all that the seat has produced or harvested. */
  gathered: number;
  /** These are the kinds of the ages and upgrades that the seat has finished, in that order. */
  researched: number[];
  /** This holds, by cell, what was left of each harvested deposit when the seat last saw it. */
  deposits: Record<number, number>;
  landmarks: Record<number, Placement>;
  /** The seat was last warned of an attack at this tick. */
  alarmed: number | null;
  /** The seat lost its last root or resigned at this tick. */
  fell: number | null;
  resigned: boolean;
}

export interface State {
  tick: number;
  units: Record<number, Unit>;
  /** This holds, by cell, what is left of each deposit that has been harvested. */
  deposits: Record<number, number>;
  villages: Village[];
  /** This holds every seat's statistics, by tick. */
  history: Record<number, Statistics[]>;
  result: { ranks: number[]; reason: string } | null;
}

export interface VillageTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
  messages: typeof messages;
}
