// The units are metres, kilograms, seconds and radians. y points up, and heading 0 points right.

import type { z } from "zod";
import type { messages } from "../text/en.ts";
import type { Figures, LANDSCAPES, WEAPONS } from "./figures.ts";
import type { Roster } from "./roster.ts";
import type { Command, Options } from "./schemas.ts";
import type * as schema from "./view-schema.ts";

export type { Command, Options };
export type Weapon = keyof typeof WEAPONS;
export type Landscape = (typeof LANDSCAPES)[number];

export type View = z.infer<typeof schema.viewSchema>;
export type Event = z.infer<typeof schema.eventSchema>;
export type Point = z.infer<typeof schema.point>;
export type Disc = z.infer<typeof schema.disc>;
export type Worm = z.infer<typeof schema.worm>;
export type Food = z.infer<typeof schema.food>;
export type Projectile = z.infer<typeof schema.projectile>;
export type Turn = z.infer<typeof schema.turn>;
export type JournalView = z.infer<typeof schema.journal>;
export type Flight = z.infer<typeof schema.flight>;
export type Harm = z.infer<typeof schema.harm>;
export type Death = z.infer<typeof schema.death>;
export type Spell = z.infer<typeof schema.spell>;

export type World = Pick<View, "worms" | "food" | "projectiles">;

export interface Level {
  figures: Figures;
  landscape: Landscape | "custom";
  width: number;
  height: number;
  cellSize: number;
  /**
   * Each row, from the top, lists the columns at which solid ground alternately starts and ends.
   */
  edges: number[][];
}

export interface Bodies {
  worm: Worm;
  food: Food;
  projectile: Projectile;
}
export type Kind = keyof Bodies;
export type Body = Bodies[Kind];

export interface Team {
  roster: Roster;
  /**
   * This is null while the team plays. Afterwards it counts the teams that earlier actions
   * eliminated.
   */
  out: number | null;
}

export interface State extends World {
  nextId: number;
  teams: Team[];
  round: number;
  rounds: number;
  turn: Turn;
  ended: "lastTeam" | "limit" | "resigned" | null;
  /** This holds, by round, each team's HP when the round began. */
  history: Record<number, number[]>;
}

export interface WormsTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
  messages: typeof messages;
}
