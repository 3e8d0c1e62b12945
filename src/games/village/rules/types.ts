import type { Economy } from "./economy/types.ts";

export type Mode = "conquest" | "defence" | "prosperity";

export interface Options {
  /** The name of a shipped economy, or the text of one. */
  economy: string;
  mode: Mode | "auto";
  size: number;
  ticks: number;
}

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

export type Production = { type: "produce"; kind: number; at: number | null };

export type Order =
  | { type: "stop" }
  | { type: "move"; to: number }
  | { type: "harvest"; at: number }
  | { type: "attack"; at: number; target: number | null }
  | Production;

export type Command =
  | { type: "stop"; units: number[]; queue?: boolean }
  | { type: "move"; units: number[]; to: number; queue?: boolean }
  | { type: "harvest"; units: number[]; at: number; queue?: boolean }
  | { type: "attack"; units: number[]; at: number; target?: number; queue?: boolean }
  | { type: "produce"; unit: number; kind: number; at?: number; queue?: boolean }
  | { type: "rally"; unit: number; at: number | null }
  | { type: "cancel"; unit: number; index: number };

/** What is remembered of another's building. */
export interface Landmark {
  kind: number;
  /** Null for an invader. */
  owner: number | null;
  at: number;
}

export interface SeenUnit extends Landmark {
  hp: number;
  doing: "idle" | "walk" | "harvest" | "produce" | "fight";
  /** The cell that it harvests, builds on or strikes. */
  aim: number | null;
  /** The rest is for its owner alone. */
  orders?: Order[];
  /** Ticks of work done on what it produces. */
  work?: number;
  /** Harvested, and counted at the start of the next tick. */
  load?: number;
  hungry?: boolean;
  /** Where a building sends the units that it hires, if anywhere. */
  rally?: number;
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
  landmarks: Record<number, Landmark>;
  /** The tick of its last alarm. */
  alarmed: number | null;
  /** The tick at which it lost its last root or resigned. */
  fell: number | null;
  resigned: boolean;
}

export interface Tally {
  worth: number;
  gathered: number;
  workers: number;
  soldiers: number;
}

export interface State {
  tick: number;
  units: Record<number, Unit>;
  /** What is left of the deposits that have been worked. */
  deposits: Record<number, number>;
  villages: Village[];
  /** A tally per seat, by tick. */
  history: Record<number, Tally[]>;
  result: { ranks: number[]; reason: string } | null;
}

export interface Me extends Pick<Village, "stock" | "short"> {
  seat: number;
  /** Per resource: the average change in a tick, as things stand. */
  balance: number[];
  worth: number;
}

export interface View {
  tick: number;
  me: Me | null;
  /** Whether the fog is lifted. */
  omniscient: boolean;
  fell: (number | null)[];
  units: Record<number, SeenUnit>;
  landmarks: Record<number, Landmark>;
  deposits: Record<number, number>;
  history: Record<number, Tally[]>;
}

export type Event = (
  | ({ type: "made" | "destroyed" | "thwarted" | "attacked" } & Landmark)
  | { type: "wave"; wave: number; count: number }
  | { type: "fell"; seat: number }
) & {
  /** The seats that learn of it, if not all do. Never sent. */
  witnesses?: number[];
};

export interface VillageTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
}
