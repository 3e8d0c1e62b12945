// Says which model shows each thing in Realms.
import { deer, fish } from "../../../sdk/board/models/animals.ts";
import { ogre, wolf, wyvern } from "../../../sdk/board/models/monsters.ts";
import { berries } from "../../../sdk/board/models/plants.ts";
import { foothills, mountain } from "../../../sdk/board/models/rocks.ts";
import { archer, guard, rider, swordsman } from "../../../sdk/board/models/soldiers.ts";
import type { Model } from "../../../sdk/board/solids/model.ts";
import { type Instance, prepareSprites } from "../../../sdk/board/sprites/sprite-cache.ts";
import { at, own } from "../../../sdk/game/json.ts";
import type {
  Building,
  BuildingKind,
  PublicUnit,
  ResourceKind,
  Tech,
  UnitKind,
  View,
} from "../rules/types.ts";
import { BOATS } from "./models/boats.ts";
import { port, watchtower } from "./models/buildings.ts";
import { CASTLES } from "./models/castles.ts";
import { ore } from "./models/terrain.ts";

const UNITS: Record<UnitKind, Model> = {
  infantry: swordsman,
  cavalry: rider,
  archer,
  guard,
  wolf,
  ogre,
  wyvern,
};
const BUILDINGS: Record<BuildingKind, Model> = { port, tower: watchtower };
const RESOURCES: Record<ResourceKind, Model> = { fruit: berries, game: deer, fish, ore };
const TECHS: Record<Tech, Model> = {
  hunting: deer,
  climbing: mountain,
  fishing: fish,
  archery: archer,
  shields: guard,
  riding: rider,
  mining: ore,
  navigation: BOATS.infantry,
};

export function unitInstance(
  { kind, owner }: Pick<PublicUnit, "kind" | "owner">,
  atSea = false,
): Instance {
  return { model: (atSea && own<Model>(BOATS, kind)) || UNITS[kind], seat: owner };
}

export function castleInstance(tier: number, owner: number | null): Instance {
  return { model: at(owner === null ? CASTLES.neutral : CASTLES.owned, tier - 1), seat: owner };
}

export function buildingInstance({ kind, owner }: Pick<Building, "kind" | "owner">): Instance {
  return { model: BUILDINGS[kind], seat: owner };
}

export function resourceInstance(kind: ResourceKind): Instance {
  return { model: RESOURCES[kind] };
}

export function techInstance(tech: Tech, seat: number | null): Instance {
  return { model: TECHS[tech], seat };
}

let prepared: { view?: View; scale?: number } = {};

/** Has the sprites made that the next few moves may need, so that nothing appears late. */
export function prepareArt(view: View, scale: number): void {
  if (prepared.view === view && prepared.scale === scale) return;
  prepared = { view, scale };
  const owner = view.me?.seat ?? 0;
  const units = [
    ...Object.values(view.units),
    { kind: "infantry", owner },
    { kind: "wolf", owner: null },
  ] as const;
  const turning = [
    ...units.map((unit) => unitInstance(unit)),
    ...[mountain, foothills, ...Object.values(RESOURCES)].map((model) => ({ model })),
  ];
  const grown = Object.values(view.castles).map(({ level }) =>
    castleInstance(Math.min(level + 1, CASTLES.owned.length), owner),
  );
  prepareSprites(
    [
      ...turning.flatMap((instance): Instance[] => [instance, { ...instance, facing: "left" }]),
      castleInstance(1, null),
      castleInstance(1, owner),
      ...grown,
    ],
    scale,
  );
}
