import type { z } from "zod";
import type { messages } from "../text/en.ts";
import type { Figures, LANDSCAPES, Weapon } from "./figures.ts";
import type { Command, Options } from "./schemas.ts";
import type * as schema from "./view-schema.ts";

export type { Command, Options, Weapon };
export type Landscape = (typeof LANDSCAPES)[number];
export type Fire = Extract<Command, { type: "fire" }>;
/** Left is -1, and right is 1. */
export type Side = -1 | 1;

export type View = z.infer<typeof schema.viewSchema>;
export type Event = z.infer<typeof schema.eventSchema>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Point = z.infer<typeof schema.point>;
export type Worm = z.infer<typeof schema.worm>;
export type Item = z.infer<typeof schema.item>;
export type Change = z.infer<typeof schema.change>;
export type Turn = z.infer<typeof schema.turn>;
export type Team = z.infer<typeof schema.team>;
export type Shot = z.infer<typeof schema.shot>;
export type ShellKind = z.infer<typeof schema.shellKind>;
export type Motion = z.infer<typeof schema.motion>;
export type BestShot = z.infer<typeof schema.bestShot>;
/** A scene is what can be seen on the map at one moment. */
export type Scene = z.infer<typeof schema.scene>;
/** A world is all that a command reads and changes. The state is one, and so is a view. */
export type World = z.infer<typeof schema.world>;

export interface Level {
  figures: Figures;
  landscape: Landscape | "custom";
  width: number;
  height: number;
  /** This is the terrain before any change. `sdk/game/side-view/edges.ts` describes the rows. */
  edges: number[][];
}

export interface Seat {
  /** This is the id of the worm that had the seat's last turn, or 0. */
  lastWorm: number;
  lastShot: Shot | null;
  /** This is the clock's time when the seat was found to have no worms, or null. */
  outAt: number | null;
  resigned: boolean;
}

export interface State extends World, Pick<View, "rounds" | "floodRound" | "history" | "bestShot"> {
  seats: Seat[];
  /** The seats take their turns in this order. */
  order: number[];
  windSpread: number;
  crateChance: number;
  /** A crate holds one of these. */
  crateContents: (Weapon | "health")[];
  ended: "lastTeam" | "limit" | "resigned" | null;
}

export interface CratersTypes {
  options: Options;
  level: Level;
  state: State;
  view: View;
  command: Command;
  event: Event;
  messages: typeof messages;
}
