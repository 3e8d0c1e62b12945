import type { Arm, BuildingKind, Duty, Element, Invention, Works } from "./figures.ts";

export interface Options {
  island: "small" | "normal" | "large";
  minutes: number;
  growth: "tapered" | "exponential" | "capped";
  nukes: boolean;
  men: number;
  epoch: number;
}

export type Amounts = Partial<Record<Element, number>>;
/** Men by what they carry. */
export type Troops = Partial<Record<Arm, number>>;

export interface Design {
  cost: Amounts;
  terrific: boolean;
}

export interface Place {
  x: number;
  y: number;
  /** The sectors that can be reached on foot. */
  neighbours: number[];
  elements: Element[];
  /** Whether a seat may begin here. */
  start: boolean;
}

export interface Level {
  width: number;
  height: number;
  sectors: Place[];
  designs: Record<Invention, Design[]>;
}

export interface Turret {
  weapon: Invention;
  men: number;
}

export interface Building {
  hp: number;
  turrets: (Turret | null)[];
}

/** `work` grows by `men` each step, up to `needed`. */
export interface Job {
  men: number;
  work: number;
  needed: number;
}

/** What only a tower's team knows. */
export interface Inside {
  /** Those with no job. They breed and gather. */
  men: number;
  /** Sixtieths of the next birth. */
  births: number;
  /** The step at which its epoch began. */
  since: number;
  deposits: Amounts;
  store: Amounts;
  items: Partial<Record<Invention, number>>;
  /** The index of each invention's design in the level. */
  known: Partial<Record<Invention, number>>;
  miners: Amounts;
  research: (Job & { invention: Invention; design: number }) | null;
  construction: (Job & { building: Works }) | null;
  production: (Job & { invention: Invention; count: number }) | null;
  /** The step from which it can use a shield again. */
  repairAt: number;
  duties: Record<Duty, boolean>;
}

export interface Tower<Secret = Inside> {
  owner: number;
  epoch: number;
  buildings: Partial<Record<BuildingKind, Building>>;
  inside: Secret;
}

export interface Sector<Secret = Inside | null> {
  tower: Tower<Secret> | null;
  /** By seat. */
  armies: Record<number, Troops>;
  /** A tower under way. */
  site: { team: number; work: number } | null;
  closed: boolean;
}

export interface Journey {
  seat: number;
  from: number;
  to: number;
  /** The step in which it gets there. */
  arrives: number;
}

export interface March extends Journey {
  troops: Troops;
  /** Where it is bound, if that lies beyond `to`. Its team's secret. */
  goal?: number;
}

export interface Seat {
  team: number;
  start: number | null;
  /** The step in which it went out. */
  fell: number | null;
  resigned: boolean;
}

/** What the state and a view have in common, so that one rule serves server, bot and board. */
export interface World<Secret = Inside | null> {
  step: number;
  options: Options;
  phase: "choosing" | "playing";
  seats: Seat[];
  sectors: Sector<Secret>[];
  marches: Record<number, March>;
  missiles: Record<number, Journey>;
  /** Numbers marches and missiles, which everyone sees. */
  nextId: number;
  /** Each seat's men, by step. Empty in a view until nothing is secret. */
  history: Record<number, number[]>;
}

export type State = World<Inside>;
export interface View extends World {
  seat: number | null;
}

export type JobName = "research" | "construction" | "production";

export type TowerCommand = { sector: number } & (
  | { type: "research"; invention: Invention; men: number }
  | { type: "mine"; element: Element; men: number }
  | { type: "build"; building: Works; men: number }
  | { type: "produce"; invention: Invention; count: number; men: number }
  | { type: "assign"; job: JobName; men: number }
  | { type: "garrison"; building: BuildingKind; turret: number; weapon: Invention; men: number }
  | { type: "repair"; building: BuildingKind; shield: Invention }
  | { type: "automate"; duty: Duty; on: boolean }
  | { type: "deploy"; to: number; troops: Troops }
  | { type: "withdraw" }
  | { type: "launch"; to: number }
);

export type Command =
  | TowerCommand
  | { type: "choose"; sector: number }
  | { type: "move"; sector: number; to: number; troops?: Troops };

export type Event =
  | ({ sector: number } & (
      | { type: "founded" | "intercepted"; seat: number }
      | { type: "invented" | "produced"; seat: number; invention: Invention }
      | { type: "advanced"; seat: number; epoch: number }
      | { type: "built" | "destroyed" | "repaired"; seat: number; building: BuildingKind }
      | { type: "marched" | "launched"; seat: number; to: number }
      | { type: "fought"; losses: number[]; building: BuildingKind | null; damage: number }
      | { type: "nuked" }
    ))
  | { type: "fell"; seat: number };

export interface EpochsTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
}
