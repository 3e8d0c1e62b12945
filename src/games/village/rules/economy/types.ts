// An economy as the rules read it. Resources and kinds are numbered in the order that the file lists them.

export type Behaviour = "worker" | "soldier" | "castle" | "farm" | "mine" | "tower";

export interface Named {
  /** In lower case, without accents. */
  name: string;
  /** As players read it. */
  label: string;
}

export interface Resource extends Named {
  /** What each seat starts with. */
  start: number;
  /** What one deposit holds. */
  deposit: number;
}

/** `amount` of a resource every `ticks`. */
export interface Rate {
  resource: number;
  amount: number;
  ticks: number;
}

export interface Recipe {
  kind: number;
  count: number;
  ticks: number;
}

export interface Kind extends Named {
  behaviour: Behaviour;
  root: boolean;
  collects: boolean;
  /** This and the next two hold an amount per resource. */
  price: number[];
  upkeep: number[];
  /** Used up each time that it puts something out. */
  consumes: number[];
  requires: { kind: number; count: number }[];
  makes: Recipe[];
  /** Made with no order. */
  outputs: Rate[];
  /** The resources that a worker may harvest. */
  harvests: number[];
  yields: Rate[];
  stops: boolean;
  /** What it may be sent to, besides open ground; null for anything. */
  visits: { resources: number[]; kinds: number[] } | null;
  hp: number;
  attack: number;
  range: number;
  /** Cells a tick. */
  speed: number;
  /** Ticks of construction done in one. */
  buildSpeed: number;
}

export interface Economy {
  resources: Resource[];
  kinds: Kind[];
}

/** Its sentence is the message `finding.CODE`. */
export interface Finding {
  line: number;
  code: string;
  params: Record<string, string | number>;
}

export type Report = (line: number, code: string, params?: Finding["params"]) => void;

export interface Reporter {
  warn: Report;
  fail: Report;
}

export interface Reading {
  /** Null if there are errors. */
  economy: Economy | null;
  /** The names that the file defines, errors or not. */
  resources: string[];
  units: string[];
  warnings: Finding[];
  errors: Finding[];
}
