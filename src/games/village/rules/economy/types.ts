// These types describe a parsed economy. Resources and kinds are numbered in the order in which the
// file lists them.
import type { ParamsOf, PlainKey } from "../../../../sdk/game/text.ts";
import type { findingMessages } from "../../text/en-economy.ts";

export type Behaviour =
  "worker" | "soldier" | "castle" | "farm" | "mine" | "tower" | "age" | "upgrade";

export interface Named {
  /** The name is in lower case and has no accents. */
  name: string;
  /** Players read the label. */
  label: string;
}

export interface Resource extends Named {
  /** Each seat starts with this amount. */
  start: number;
  /** One deposit holds this amount. */
  deposit: number;
}

/** A rate yields `amount` of a resource once in `ticks` ticks. */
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

/** A unit deals `amount` more damage to one kind, or to every building. */
export interface Bonus {
  against: number | "buildings";
  amount: number;
}

/** An upgrade or an age can raise these figures. Health is not among them. */
export type Improvable = "attack" | "armour" | "range" | "speed" | "buildSpeed";

/** A seat that has researched an improvement adds its numbers to the figures of `kinds`. */
export interface Improvement extends Record<Improvable, number> {
  kinds: number[];
  /** For each resource, this is added to every load that they harvest and every output. */
  yields: number[];
}

export interface Kind extends Named {
  behaviour: Behaviour;
  /** This is one of `MODEL_NAMES`. If it is null, the board chooses a model. */
  model: string | null;
  root: boolean;
  collects: boolean;
  /** `price`, `upkeep` and `consumes` hold an amount for each resource. */
  price: number[];
  upkeep: number[];
  /** The unit uses this up each time that it produces an output. */
  consumes: number[];
  requires: { kind: number; count: number }[];
  makes: Recipe[];
  /** The unit produces these without an order. */
  outputs: Rate[];
  /** A worker may harvest these resources. */
  harvests: number[];
  yields: Rate[];
  stops: boolean;
  /** The unit may be sent to these as well as to open ground. Null allows anything. */
  visits: { resources: number[]; kinds: number[] } | null;
  hp: number;
  attack: number;
  /** This is taken off every hit, but a hit always deals at least 1. */
  armour: number;
  bonuses: Bonus[];
  range: number;
  /** The unit walks this many cells in a tick. */
  speed: number;
  /** The unit does this many ticks of construction in one tick. */
  buildSpeed: number;
  /** The unit gives room for this many workers and soldiers. */
  houses: number;
  /** Only an age or an upgrade can have an improvement. */
  improves: Improvement | null;
}

export interface Economy {
  resources: Resource[];
  kinds: Kind[];
}

/** A finding is an error or a warning. Its sentence is the message `finding.CODE`. */
export interface Finding {
  line: number;
  code: string;
  params: Record<string, string | number>;
}

type Findings = typeof findingMessages;
type CodeOf<Key> = Key extends `finding.${infer Code}` ? Code : never;

/** Records a finding. A code without a sentence, or a missing parameter, is a type error. */
export type Report = {
  (line: number, code: CodeOf<PlainKey<Findings>>): void;
  <Code extends CodeOf<keyof Findings>>(
    line: number,
    code: Code,
    params: ParamsOf<Findings, `finding.${Code}`> & Finding["params"],
  ): void;
};

export interface Reporter {
  warn: Report;
  fail: Report;
}

export interface Reading {
  /** The economy is null if there are errors. */
  economy: Economy | null;
  /** `resources` and `units` list the names that the file defines, even if it has errors. */
  resources: string[];
  units: string[];
  warnings: Finding[];
  errors: Finding[];
}
