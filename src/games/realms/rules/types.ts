// Everything on the map is keyed by its cell, because an id would tell a rival how many units were
// made out of sight.

import type { z } from "zod";
import type { messages } from "../text/en.ts";
import type * as kinds from "./kinds.ts";
import type { commands, options } from "./schemas.ts";
import type * as schema from "./view-schema.ts";

export type SoldierKind = (typeof kinds.SOLDIER_KINDS)[number];
export type MonsterKind = (typeof kinds.MONSTER_KINDS)[number];
export type UnitKind = (typeof kinds.UNIT_KINDS)[number];
export type BuildableKind = (typeof kinds.BUILDABLE_KINDS)[number];
export type BuildingKind = (typeof kinds.BUILDING_KINDS)[number];
export type ResourceKind = (typeof kinds.RESOURCE_KINDS)[number];
export type Tech = (typeof kinds.TECH_NAMES)[number];
export type Ability = (typeof kinds.ABILITIES)[number];
export type Improvement = (typeof kinds.IMPROVEMENTS)[number];
export type Reward = (typeof kinds.REWARDS)[number];
export type Gift = (typeof kinds.GIFTS)[number];
export type People = (typeof kinds.PEOPLES)[number];
export type Direction = (typeof kinds.DIRECTIONS)[number];

export type Options = z.infer<typeof options>;
export type Command = z.infer<typeof commands>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export type View = z.infer<typeof schema.viewSchema>;
export type Event = z.infer<typeof schema.eventSchema>;
export type Figures = View["figures"];
export type PublicUnit = z.infer<typeof schema.publicUnit>;
export type Building = z.infer<typeof schema.building>;
export type Wave = z.infer<typeof schema.wave>;
export type Contact = z.infer<typeof schema.contact>;
export type ScoreBreakdown = z.infer<typeof schema.scoreBreakdown>;
export type OwnRealm = z.infer<typeof schema.ownRealm>;

export interface Unit extends z.infer<typeof schema.unit> {
  /** A monster marches on this seat's capital. No view shows it. */
  prey?: number;
}

export interface Castle extends z.infer<typeof schema.castle> {
  /** A castle that was founded or captured earlier has a lower number. No view shows it. */
  serial?: number;
}

/** The state holds the whole map, and a view holds the explored part. Most rules accept either. */
export interface GameMap
  extends Pick<
    View,
    | "figures"
    | "teams"
    | "peoples"
    | "size"
    | "terrain"
    | "territory"
    | "buildings"
    | "resources"
    | "roads"
    | "ruins"
  > {
  units: Record<number, Unit>;
  castles: Record<number, Castle>;
}

export interface Realm
  extends Pick<OwnRealm, "stars" | "techs" | "collected" | "wave" | "halvedWaves"> {
  /**
   * The string has one character per cell, which is `1` if the seat has explored it and `0` if not.
   */
  explored: string;
  /**
   * The first seat that is eliminated gets 1, the next gets 2, and a seat that still plays has
   * null.
   */
  fell: number | null;
  /** A seat that resigned does not share its team's rank. */
  resigned?: true;
  /** The seat has lured these monsters to a rival, who is warned at the start of the next round. */
  lured?: { to: number; monsters: MonsterKind[] };
}

export interface State extends GameMap, Pick<View, "round" | "history"> {
  options: Options;
  /** Seats with the same number here play this round in order. */
  groups: number[];
  /** With turns together, these are the reasons for the groups. */
  contacts: Contact[];
  /** These seats have ended their turn in this round. */
  done: number[];
  realms: Realm[];
  /** This is the highest `serial` that a castle has been given. */
  serial: number;
  ended: "conquest" | "monsters" | "limit" | "resigned" | null;
}

export interface RealmsTypes {
  options: Options;
  level: null;
  state: State;
  view: View;
  command: Command;
  event: Event;
  messages: typeof messages;
}
