import type { z } from "zod";
import type { Economy } from "./economy/types.ts";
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

export interface Level {
  economy: Economy;
  mode: Mode;
  size: number;
  /** The tick at which the match ends. */
  limit: number;
  /** A character per cell, row by row. */
  terrain: string;
  /** The resource that lies at a cell when the match starts. */
  deposits: Record<number, number>;
  /** Where each seat starts. */
  homes: number[];
}

export interface Unit extends Required<Omit<SeenUnit, "rally">>, Pick<SeenUnit, "rally"> {
  /** The resource of its load. */
  carries: number;
}

/** What a seat holds and knows. */
export interface Village {
  stock: number[];
  /** Per resource: whether some upkeep in it went unpaid this tick. */
  short: boolean[];
  /** All that was ever produced or harvested. */
  gathered: number;
  /** What is left of the deposits that it has seen worked. */
  deposits: Record<number, number>;
  landmarks: Record<number, Placement>;
  /** The tick of its last alarm. */
  alarmed: number | null;
  /** The tick at which it lost its last root or resigned. */
  fell: number | null;
  resigned: boolean;
}

export interface State {
  tick: number;
  units: Record<number, Unit>;
  /** What is left of the deposits that have been worked. */
  deposits: Record<number, number>;
  villages: Village[];
  /** A tally per seat, by tick. */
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
}
