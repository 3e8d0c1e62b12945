// These functions check the commands that need no soldier.
import { distance, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { rewardOf } from "../economy/growth.ts";
import { roomForWorks } from "../economy/income.ts";
import { cellsToPave } from "../economy/roads.ts";
import { FIELD, FOREST, GATHER_RANGE, MOUNTAIN, OCEAN } from "../figures.ts";
import {
  freeLandAt,
  fullHp,
  hasRoom,
  homeFor,
  isThreatened,
  soldiersOf,
  structureAt,
} from "../holdings.ts";
import { ownerOf } from "../map/territory.ts";
import { buildingFigures, castleFigures, nextTierOf, unitFigures } from "../tables/lookup.ts";
import { isFriend } from "../teams.ts";
import type { CommandOf, GameMap } from "../types.ts";
import { checkTech, type KnownMap, type Me, unless, type Verdict } from "./verdict.ts";

/** A building that can stand on none of these needs land. */
const TERRAIN_REFUSALS: Record<string, "needs_ocean" | "needs_mountain" | "needs_field"> = {
  [OCEAN]: "needs_ocean",
  [MOUNTAIN]: "needs_mountain",
  [FIELD]: "needs_field",
};

export function checkCastle(map: GameMap, me: Me, cell: number): Verdict {
  return unless(map.castles[cell]?.owner === me.seat, { refused: "no_castle" });
}

export function checkRecruit(
  map: GameMap,
  me: Me,
  { at: cell, kind }: CommandOf<"recruit">,
): Verdict {
  const { needs, naval } = unitFigures(map, { kind, owner: me.seat });
  if (naval) return checkLaunch(map, me, cell) ?? checkTech(me, needs);
  const castle = map.castles[cell];
  if (castle?.owner !== me.seat) return { refused: "no_castle" };
  const { soldiers } = castleFigures(map, castle);
  return (
    checkTech(me, needs) ??
    unless(castle.hp > 0, { refused: "in_ruins" }) ??
    unless(hasRoom(map, cell), { refused: "no_room", params: { soldiers } }) ??
    unless(!map.units[cell], { refused: "castle_occupied" })
  );
}

function checkLaunch(map: GameMap, me: Me, cell: number): Verdict {
  const building = map.buildings[cell];
  return (
    unless(building?.kind === "port" && building.owner === me.seat, { refused: "no_port" }) ??
    unless(homeFor(map, me.seat, cell) !== undefined, { refused: "no_room_anywhere" }) ??
    unless(!map.units[cell], { refused: "castle_occupied" })
  );
}

export function checkUpgrade(map: GameMap, me: Me, command: CommandOf<"upgrade">): Verdict {
  const castle = at(map.castles, command.at);
  const { points = 0 } = castle;
  const next = nextTierOf(map, castle);
  if (!next) return { refused: "top_level" };
  const reward = rewardOf(map, command);
  return (
    unless(!reward || Boolean(next.rewards?.includes(reward)), { refused: "no_such_reward" }) ??
    unless(points >= next.points, {
      refused: "needs_points",
      params: { needed: next.points, points },
    }) ??
    (reward === "walls" ? checkUnwalled(map, command.at) : null) ??
    unless(reward !== "champion" || freeLandAt(map, me.seat, command.at) !== undefined, {
      refused: "castle_occupied",
    })
  );
}

function checkUnwalled(map: GameMap, cell: number): Verdict {
  return unless(!map.castles[cell]?.improvements?.includes("walls"), { refused: "already_walled" });
}

export function checkFortify(map: GameMap, me: Me, cell: number): Verdict {
  return (
    checkUnwalled(map, cell) ?? unless(!isThreatened(map, me, cell), { refused: "enemy_adjacent" })
  );
}

export function checkRoad(map: GameMap, me: Me, cell: number): Verdict {
  const cells = cellsToPave(map, me.seat, cell);
  return cells ? unless(cells.length > 0, { refused: "already_joined" }) : { refused: "no_way" };
}

export function checkRepair(map: GameMap, me: Me, cell: number): Verdict {
  const structure = structureAt(map, cell);
  if (structure?.owner !== me.seat) return { refused: "no_building" };
  return (
    unless(structure.hp < fullHp(map, structure), { refused: "undamaged" }) ??
    unless(!structure.repaired, { refused: "already_repaired" }) ??
    unless(!isThreatened(map, me, cell), { refused: "enemy_adjacent" })
  );
}

function checkOwnLand(map: GameMap, me: Me, cell: number): Verdict {
  return unless(ownerOf(map, cell) === me.seat, { refused: "outside_territory" });
}

function checkVacant(map: GameMap, me: Me, cell: number): Verdict {
  const { owner = me.seat } = map.units[cell] ?? {};
  return unless(!structureAt(map, cell) && !map.ruins[cell] && owner === me.seat, {
    refused: "occupied",
  });
}

export function checkBuild(map: GameMap, me: Me, { at: cell, kind }: CommandOf<"build">): Verdict {
  const { terrain, needs, yields } = buildingFigures(map, { kind, owner: me.seat });
  return (
    checkOwnLand(map, me, cell) ??
    unless(terrain.includes(map.terrain.charAt(cell)), {
      refused: TERRAIN_REFUSALS[terrain] ?? "needs_land",
    }) ??
    checkVacant(map, me, cell) ??
    checkTech(me, needs) ??
    unless(!yields || roomForWorks(map, me.seat) > 0, { refused: "no_room_for_works" })
  );
}

export function checkClear(map: GameMap, me: Me, cell: number): Verdict {
  return (
    checkOwnLand(map, me, cell) ??
    unless(map.terrain[cell] === FOREST, { refused: "needs_forest" }) ??
    checkVacant(map, me, cell)
  );
}

export function checkCollect(map: GameMap, me: Me, cell: number): Verdict {
  const resource = map.resources[cell];
  if (!resource) return { refused: "no_resource" };
  const near =
    within(map.size, cell, GATHER_RANGE).some((other) => ownerOf(map, other) === me.seat) ||
    entries(map.units).some(
      ([other, { owner }]) => owner === me.seat && distance(map.size, other, cell) <= GATHER_RANGE,
    );
  return (
    checkTech(me, map.figures.resources[resource].needs) ??
    unless((ownerOf(map, cell) ?? me.seat) === me.seat, { refused: "foreign_territory" }) ??
    unless(near, { refused: "too_far", params: { range: GATHER_RANGE } })
  );
}

/** A rival counts as met while the seat sees some of its territory or one of its soldiers. */
export function checkLure(map: KnownMap, me: Me, rival: number): Verdict {
  const isMet = map.territory.includes(String(rival)) || soldiersOf(map, rival).length > 0;
  return (
    unless(me.wave !== null, { refused: "no_wave" }) ??
    unless((me.wave?.round ?? 0) < map.rounds, { refused: "too_late" }) ??
    unless(isMet && !isFriend(map, me.seat, rival), { refused: "not_met" })
  );
}
