// Says which model shows each thing in Realms.
import { deer, fish } from "../../../sdk/board/models/animals.ts";
import { catapult, knight } from "../../../sdk/board/models/heavy-units.ts";
import { ogre, wolf, wyvern } from "../../../sdk/board/models/monsters.ts";
import { helmet } from "../../../sdk/board/models/people.ts";
import { berries } from "../../../sdk/board/models/plants.ts";
import {
  archerIn,
  archersHat,
  guardIn,
  guardsHelmet,
  infantrymanIn,
  riderIn,
} from "../../../sdk/board/models/soldiers.ts";
import { type Model, SCENERY, type Style, UNIT } from "../../../sdk/board/solids/model.ts";
import { group, type Parts } from "../../../sdk/board/solids/shapes.ts";
import type { Instance } from "../../../sdk/board/sprites/sprite-cache.ts";
import { own } from "../../../sdk/game/json.ts";
import type {
  Building,
  BuildingKind,
  Castle,
  MonsterKind,
  People,
  PublicUnit,
  ResourceKind,
  UnitKind,
  View,
} from "../rules/types.ts";
import { boat, warship } from "./models/boats.ts";
import { BUILDING_STYLES, plainStyle } from "./models/building-styles.ts";
import { port, watchtower } from "./models/buildings.ts";
import { castleParts } from "./models/castles.ts";
import { HATS } from "./models/hats.ts";
import { ore } from "./models/terrain.ts";
import { champion, healer, scout, swordsman, tamedWolf } from "./models/units.ts";
import { farm, lair, market, mine, sawmill } from "./models/works.ts";

/** What a seat owns is drawn in the style of its people. */
type Owners = Pick<View, "peoples">;
export const NO_PEOPLES: Owners = { peoples: [] };

const MONSTERS: Record<MonsterKind, Model> = { wolf, ogre, wyvern };
const SOLDIERS: Record<Exclude<UnitKind, MonsterKind>, (hat: Parts) => Parts> = {
  infantry: infantrymanIn,
  cavalry: riderIn,
  archer: archerIn,
  guard: guardIn,
  scout,
  healer,
  tamedWolf,
  swordsman,
  catapult,
  knight,
  warship,
  champion,
};
/** In the classic edition, a hat shows the kind of soldier. */
const CLASSIC_HATS: Partial<Record<UnitKind, () => Parts>> = {
  infantry: helmet,
  archer: archersHat,
  guard: guardsHelmet,
};
const BUILDINGS: Record<BuildingKind, Model> = {
  port,
  tower: watchtower,
  farm,
  sawmill,
  mine,
  market,
  lair,
};
const RESOURCES: Record<ResourceKind, Model> = { fruit: berries, game: deer, fish, ore };

const MODELS = new Map<string, Model>();

/** Sprites are cached by model, so each variant must always be the same object. */
function variant(name: string, style: Style, parts: () => Parts): Model {
  let model = MODELS.get(name);
  if (!model) {
    model = { name: `realms ${name}`, style, parts };
    MODELS.set(name, model);
  }
  return model;
}

function peopleOf({ peoples }: Owners, owner: number | null): People | undefined {
  return owner === null ? undefined : peoples[owner];
}

/** The peoples' hats are tall, so their soldiers are drawn smaller, to hide no more of the cell behind them. */
export function soldierSize({ peoples }: Owners): number {
  return peoples.length > 0 ? 0.84 : 1;
}

export function unitInstance(
  owners: Owners,
  { kind, owner }: Pick<PublicUnit, "kind" | "owner">,
  atSea = false,
): Instance {
  const monster = own<Model>(MONSTERS, kind);
  const soldier = own(SOLDIERS, kind);
  if (!soldier) return { model: monster ?? wolf, seat: owner };
  const people = peopleOf(owners, owner);
  const hat = (): Parts => (people ? HATS[people] : CLASSIC_HATS[kind])?.() ?? [];
  const isInBoat = atSea && kind !== "warship";
  const name = `${kind} ${people ?? "classic"}${isInBoat ? " boat" : ""}`;
  const parts = (): Parts =>
    group({ size: soldierSize(owners) }, isInBoat ? boat(soldier(hat())) : soldier(hat()));
  return { model: variant(name, UNIT, parts), seat: owner };
}

export function castleInstance(
  owners: Owners,
  { owner, level, improvements }: Pick<Castle, "owner" | "level" | "improvements">,
): Instance {
  const people = peopleOf(owners, owner);
  const roofs = owner === null ? "straw" : "team";
  const hasWalls = improvements?.includes("walls") ?? false;
  const parts = (): Parts =>
    castleParts(people ? BUILDING_STYLES[people] : plainStyle(roofs), {
      level,
      isOwned: owner !== null,
      hasWalls,
    });
  return {
    model: variant(`castle ${level} ${people ?? roofs}${hasWalls ? " walls" : ""}`, SCENERY, parts),
    seat: owner,
  };
}

export function buildingInstance({ kind, owner }: Pick<Building, "kind" | "owner">): Instance {
  return { model: BUILDINGS[kind], seat: owner };
}

export function resourceInstance(kind: ResourceKind): Instance {
  return { model: RESOURCES[kind] };
}
