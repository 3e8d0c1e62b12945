// These functions read a match's figures as they apply to one seat, whose people changes some of them.
import { at } from "../../../../sdk/game/json.ts";
import { applyPatch, type Patch } from "../../../../sdk/game/patch.ts";
import type { BuildingKind, Castle, GameMap, People, PublicUnit, Tech } from "../types.ts";
import type {
  BuildingFigures,
  CastleFigures,
  Figures,
  TechFigures,
  UnitFigures,
} from "./schema.ts";

export type Tables = Pick<GameMap, "figures" | "peoples">;

const CHANGED = new WeakMap<Figures, Partial<Record<People, Figures>>>();

export function figuresOfPeople(figures: Figures, people: People): Figures {
  let changed = CHANGED.get(figures);
  if (!changed) {
    changed = {};
    CHANGED.set(figures, changed);
  }
  changed[people] ??= applyPatch(figures, figures.peoples?.[people].changes as Patch);
  return changed[people];
}

/** Monsters and neutral castles have no seat. */
export function figuresFor({ figures, peoples }: Tables, seat: number | null): Figures {
  const people = seat === null ? undefined : peoples[seat];
  return people ? figuresOfPeople(figures, people) : figures;
}

/** Returns those of `kinds` that the edition has in `table`. */
export function listedIn<Kind extends string>(
  table: Partial<Record<NoInfer<Kind>, unknown>> | undefined,
  kinds: readonly Kind[],
): Kind[] {
  return kinds.filter((kind) => table?.[kind] !== undefined);
}

/** Returns figures that the edition must have, because something of that kind is on the map or was accepted. */
export function required<T>(figures: T | undefined): T {
  if (figures === undefined) throw new RangeError("This edition has no such figures");
  return figures;
}

export function unitFigures(
  tables: Tables,
  { kind, owner, veteran }: Omit<PublicUnit, "hp">,
): UnitFigures {
  const figures = figuresFor(tables, owner);
  const plain = required(figures.units[kind]);
  if (!veteran) return plain;
  const { hp, attack } = required(figures.veteran);
  return { ...plain, hp: plain.hp + hp, attack: plain.attack + attack };
}

export function buildingFigures(
  tables: Tables,
  { kind, owner }: { kind: BuildingKind; owner: number | null },
): BuildingFigures {
  return required(figuresFor(tables, owner).buildings[kind]);
}

export function techFigures({ figures }: Tables, tech: Tech): TechFigures {
  return required(figures.techs[tech]);
}

/** Returns the figures of the castle's tier, with what its improvements add. */
export function castleFigures(
  tables: Tables,
  { owner, level, improvements }: Pick<Castle, "owner" | "level" | "improvements">,
): CastleFigures {
  const figures = figuresFor(tables, owner);
  const plain = at(figures.castles, level);
  if (!improvements) return plain;
  const { workshop, land } = required(figures.rewards);
  return {
    ...plain,
    hp: plain.hp + (improvements.includes("walls") ? required(figures.walls).hp : 0),
    income: plain.income + (improvements.includes("workshop") ? workshop : 0),
    radius: plain.radius + (improvements.includes("land") ? land : 0),
  };
}

/** Returns undefined for a castle of the highest tier. */
export function nextTierOf(tables: Tables, { owner, level }: Castle): CastleFigures | undefined {
  return figuresFor(tables, owner).castles[level + 1];
}
