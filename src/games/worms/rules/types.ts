// Metres, kilograms, seconds and radians. y points up, and heading 0 is right.
import type { Note, Origin, Printed } from "../../../sdk/game/programs.ts";
import type { LANDSCAPES, WEAPONS } from "./figures.ts";
import type { Roster } from "./roster.ts";
import type { Command, Options } from "./schemas.ts";

export type { Command, Options };
export type Weapon = keyof typeof WEAPONS;
export type Landscape = (typeof LANDSCAPES)[number];

export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

export interface Level {
  landscape: Landscape | "custom";
  width: number;
  height: number;
  cellSize: number;
  /** Per row, from the top: the columns at which solid ground starts and ends, in turn. */
  edges: number[][];
}

export interface Worm extends Disc {
  kind: "worm";
  id: number;
  name: string;
  seat: number;
  heading: number;
  hp: number;
  ap: number;
  /** The last round in which it had a turn. */
  played: number;
}

export interface Food extends Disc {
  kind: "food";
  id: number;
  poisoned: boolean;
}

export interface Projectile extends Disc {
  kind: "projectile";
  id: number;
  weapon: Weapon;
  heading: number;
  hp: number;
  force: number;
}

export interface Bodies {
  worm: Worm;
  food: Food;
  projectile: Projectile;
}
export type Kind = keyof Bodies;
export type Body = Bodies[Kind];

/** Each kind of object, by id. No two objects ever share one. */
export interface World {
  worms: Record<number, Worm>;
  food: Record<number, Food>;
  projectiles: Record<number, Projectile>;
}

export interface Turn {
  seat: number;
  worm: number;
  /** Whether the wizard can still be called. */
  wizard: boolean;
}

export interface Team {
  roster: Roster;
  /** Null while it plays; then how many teams went out in earlier actions. */
  out: number | null;
}

export interface State extends World {
  nextId: number;
  teams: Team[];
  round: number;
  rounds: number;
  turn: Turn;
  ended: "lastTeam" | "limit" | "resigned" | null;
  /** By round: each team's HP when it began. */
  history: Record<number, number[]>;
}

/** What a team's programs have printed and been told. Prints and notes are numbered in one sequence. */
export interface JournalView {
  count: number;
  prints: Record<number, Origin & { line: number; value: Printed }>;
  notes: Record<number, Note>;
  error: Note | null;
}

export interface View extends World {
  /** `worms` holds ids, in the order of the worms' names. */
  teams: { worms: number[]; hp: number }[];
  round: number;
  rounds: number;
  turn: Turn | null;
  history: State["history"];
  /** `programs` holds sources by worm. Both it and the journal are for the seat's holder alone. */
  me: { seat: number; programs: Record<number, string>; journal: JournalView | null } | null;
}

/** A ballistic path: its start, its velocity there and how long it lasts. */
export interface Flight extends Point {
  vx: number;
  vy: number;
  seconds: number;
}

export type Harm = "shot" | "fall" | "landing" | "collision" | "spell";
export type Death = Harm | "outside" | "burst" | "resigned";
export type Spell = "share" | "give" | "feed" | "strike" | "flip" | "destroy" | "charge";

export type Event =
  | { type: "turn"; worm: number; round: number; hp: number }
  | { type: "turned"; worm: number; heading: number }
  | { type: "walked"; worm: number; path: Point[] }
  | { type: "jumped"; worm: number; flight: Flight }
  | { type: "fell"; worm: number; to: Point }
  | { type: "fired"; worm: number; projectile: Projectile; flight: Flight; stays: boolean }
  | { type: "hp"; worm: number; change: number; hp: number; cause: Harm }
  | { type: "ate"; worm: number; food: number | null; poisoned: boolean; becomes: Disc }
  | { type: "died"; worm: number; cause: Death }
  | { type: "spell"; spell: Spell; between: [Point, Point] };

export interface WormsTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
}
