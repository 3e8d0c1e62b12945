// Everything on the map is keyed by its cell. An id would tell a rival how many were made unseen.

export type SoldierKind = "infantry" | "cavalry" | "archer" | "guard";
export type MonsterKind = "wolf" | "ogre" | "wyvern";
export type UnitKind = SoldierKind | MonsterKind;
export type BuildingKind = "port" | "tower";
export type ResourceKind = "fruit" | "game" | "fish" | "ore";
export type Tech =
  "hunting" | "climbing" | "fishing" | "archery" | "shields" | "riding" | "mining" | "navigation";
export type Direction = "north" | "east" | "south" | "west";

export interface Options {
  size: number;
  rounds: number;
  waves: "off" | "normal" | "fierce";
  /** Rounds from one wave to the next. */
  waveEvery: number;
  /** The number, and so the strength, of the first wave. */
  firstWave: number;
  defeat: "capital" | "total";
  start: "normal" | "rich";
  /** The campaign level that this match is. The rules ignore it. */
  campaign: number | null;
}

/** Fields marked "own" reach only the owner's view. */
export interface Unit {
  kind: UnitKind;
  /** Null for a monster. */
  owner: number | null;
  hp: number;
  /** Own: it still has its operation. */
  ready?: boolean;
  /** Own: the castle that supports it. */
  home?: number;
  /** The seat that a monster came for. In no view. */
  prey?: number;
}

export interface Castle {
  /** Null while neutral. */
  owner: number | null;
  level: number;
  hp: number;
  capital: boolean;
  /** Own: toward the next level. */
  points?: number;
  /** Own: repaired this turn. */
  repaired?: boolean;
  /** Lower for castles that were taken earlier. In no view. */
  serial?: number;
}

export interface Building {
  kind: BuildingKind;
  owner: number;
  hp: number;
  /** Own: repaired this turn. */
  repaired?: boolean;
}

/** The map: whole in the state, and as far as it is explored in a view. */
export interface Field {
  size: number;
  /** A character per cell: `.` land, `^` mountain, `~` ocean, `?` unexplored. */
  terrain: string;
  /** A character per cell: the owner's seat number, or `.`. */
  territory: string;
  units: Record<number, Unit>;
  castles: Record<number, Castle>;
  buildings: Record<number, Building>;
  resources: Record<number, ResourceKind>;
}

export interface Wave {
  /** The round at whose start it arrives. */
  round: number;
  direction: Direction;
  monsters: MonsterKind[];
}

export interface Realm {
  stars: number;
  techs: Tech[];
  /** Resource points ever collected. */
  collected: number;
  /** A character per cell: `1` explored, `0` not. */
  explored: string;
  wave: Wave | null;
  /** 1 for the first seat to fall, and so on; null while it plays. */
  fell: number | null;
}

export interface Tally {
  castles: number;
  soldiers: number;
  collected: number;
  score: number;
}

export interface State extends Field {
  options: Options;
  round: number;
  turn: number;
  realms: Realm[];
  /** The last castle serial handed out. */
  serial: number;
  /** By finished round, from 1: every seat's score. */
  history: Record<number, number[]>;
  ended: "conquest" | "monsters" | "limit" | "resigned" | null;
}

export interface OwnRealm extends Tally {
  seat: number;
  stars: number;
  income: number;
  techs: Tech[];
  wave: Wave | null;
}

export interface View extends Field {
  round: number;
  rounds: number;
  /** Null once the match is over. */
  turn: number | null;
  /** Null for a spectator. */
  me: OwnRealm | null;
  /** By seat. A tally is live only for those who see the whole map; others have `history`. */
  realms: { out: boolean; tally: Tally | null }[];
  history: Record<number, number[]>;
}

export type Command =
  | { type: "move"; from: number; to: number }
  | { type: "attack"; from: number; to: number }
  | { type: "besiege"; from: number; to: number }
  | { type: "capture"; from: number; to: number }
  | { type: "found"; at: number }
  | { type: "recruit"; at: number; kind: SoldierKind }
  | { type: "upgrade"; at: number }
  | { type: "repair"; at: number }
  | { type: "build"; at: number; kind: BuildingKind }
  | { type: "collect"; at: number }
  | { type: "research"; tech: Tech }
  | { type: "endTurn" };

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

/** A unit as anyone who sees it does. */
export type Figure = Pick<Unit, "kind" | "owner" | "hp">;

export type Event =
  /** In a path, null stands for a stretch in the viewer's fog. */
  | { type: "moved"; unit: Figure; path: (number | null)[] }
  | { type: "appeared"; at: number; unit: Figure }
  /** `from` is null for a blow out of the fog; `hp` is what the target has left. */
  | {
      type: "hit";
      from: number | null;
      at: number;
      target: "unit" | "building";
      damage: number;
      hp: number;
    }
  | { type: "healed"; at: number; target: "unit" | "building"; hp: number }
  | { type: "captured" | "founded" | "upgraded" | "built"; at: number; seat: number }
  | { type: "razed"; at: number }
  | { type: "collected"; at: number; seat: number; resource: ResourceKind }
  | { type: "bounty"; at: number; seat: number; stars: number }
  | { type: "thwarted"; at: number; seat: number }
  | { type: "researched"; seat: number; tech: Tech }
  | { type: "warned"; seat: number; wave: Wave }
  | { type: "fell"; seat: number }
  | { type: "turn"; seat: number; round: number };

export interface RealmsTypes {
  options: Options;
  level: null;
  state: State;
  view: View;
  command: Command;
  event: Event;
}
