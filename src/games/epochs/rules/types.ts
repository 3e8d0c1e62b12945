import type { z } from "zod";
import type { messages } from "../text/en.ts";
import type { Element, Figures, Invention } from "./figures.ts";
import type { commands, options } from "./schemas.ts";
import type * as schema from "./view-schema.ts";

export type Options = z.infer<typeof options>;
export type Command = z.infer<typeof commands>;
export type TowerCommand = Exclude<Command, { type: "choose" | "move" }>;
export type JobName = Extract<Command, { type: "assign" }>["job"];

export type View = z.infer<typeof schema.viewSchema>;
export type Event = z.infer<typeof schema.eventSchema>;
export type Amounts = z.infer<typeof schema.amounts>;
export type Troops = z.infer<typeof schema.troops>;
export type Turret = z.infer<typeof schema.turret>;
export type Building = z.infer<typeof schema.building>;
export type Job = z.infer<typeof schema.job>;
export type Inside = z.infer<typeof schema.inside>;
export type Journey = z.infer<typeof schema.journey>;
export type March = z.infer<typeof schema.march>;

/** `Secret` includes null wherever the inside of the tower may be hidden. */
export interface Tower<Secret = Inside> extends Omit<z.infer<typeof schema.tower>, "inside"> {
  inside: Secret;
}

export interface Sector<Secret = Inside | null>
  extends Omit<z.infer<typeof schema.sector>, "tower"> {
  tower: Tower<Secret> | null;
}

/** The state and a view share this shape, so the server, bots and the board run the same rules. */
export interface World<Secret = Inside | null> extends Omit<View, "seat" | "sectors"> {
  sectors: Sector<Secret>[];
}

export type State = World<Inside>;

export interface Design {
  cost: Amounts;
  terrific: boolean;
}

export interface SectorLayout {
  x: number;
  y: number;
  /** These sectors can be reached on foot. */
  neighbours: number[];
  elements: Element[];
  /** A seat may begin only in a start sector. */
  start: boolean;
}

export interface Level {
  figures: Figures;
  width: number;
  height: number;
  sectors: SectorLayout[];
  designs: Record<Invention, Design[]>;
}

export interface EpochsTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
  messages: typeof messages;
}
