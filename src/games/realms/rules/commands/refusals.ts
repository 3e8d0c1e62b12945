// This module decides whether a command is refused, and why. It reads only the view, so a refusal
// reveals no secret, and the board can show the same reason on a disabled action.

import type { Rejection } from "../../../../sdk/game/contract.ts";
import { distance, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { CASTLE_SPACING, GATHER_RANGE, LAND } from "../figures.ts";
import { fullHp, isThreatened, structureAt, supportedCount } from "../holdings.ts";
import { ownerOf } from "../map/territory.ts";
import { isFriend } from "../teams.ts";
import type { Command, CommandOf, GameMap, OwnRealm, RealmsTypes, Tech, View } from "../types.ts";
import { approachPath, canStop, reachableCells } from "./movement.ts";

type Verdict = Rejection<RealmsTypes> | null;
type Me = Pick<OwnRealm, "seat" | "stars" | "techs">;

/** Returns the command's price in stars. */
export function priceOf(map: GameMap, command: Command): number {
  switch (command.type) {
    case "move":
    case "endTurn":
      return 0;
    case "attack":
    case "besiege":
      return map.figures.fees.attack;
    case "capture":
    case "collect":
    case "repair":
      return map.figures.fees[command.type];
    case "found":
      return at(map.figures.castles, 1).stars;
    case "recruit":
      return map.figures.units[command.kind].stars;
    case "upgrade":
      return map.figures.castles[(map.castles[command.at]?.level ?? 0) + 1]?.stars ?? 0;
    case "build":
      return map.figures.buildings[command.kind].stars;
    case "research":
      return map.figures.techs[command.tech].stars;
  }
}

/** Only this part of a view decides whether a command is accepted. */
export type KnownState = GameMap & { turn: View["turn"]; me: Me | null };

export function refusal(view: KnownState, command: Command): Verdict {
  const { me } = view;
  if (!me || view.turn !== me.seat) return { refused: "not_your_turn" };
  const price = priceOf(view, command);
  return (
    checkRule(view, me, command) ??
    unless(price <= me.stars, { refused: "needs_stars", params: { price, stars: me.stars } })
  );
}

function checkRule(map: GameMap, me: Me, command: Command): Verdict {
  switch (command.type) {
    case "move":
      return checkSoldier(map, me, command.from) ?? checkMove(map, me, command);
    case "attack":
    case "besiege":
      return checkSoldier(map, me, command.from) ?? checkAttack(map, me, command);
    case "capture":
      return checkSoldier(map, me, command.from) ?? checkCapture(map, me, command);
    case "found":
      return checkSoldier(map, me, command.at) ?? checkFound(map, command.at);
    case "recruit":
      return checkCastle(map, me, command.at) ?? checkRecruit(map, me, command);
    case "upgrade":
      return checkCastle(map, me, command.at) ?? checkUpgrade(map, command.at);
    case "repair":
      return checkRepair(map, me, command.at);
    case "build":
      return checkBuild(map, me, command);
    case "collect":
      return checkCollect(map, me, command.at);
    case "research":
      return (
        unless(!me.techs.includes(command.tech), { refused: "already_known" }) ??
        checkTech(me, map.figures.techs[command.tech].after)
      );
    case "endTurn":
      return null;
  }
}

function unless(holds: boolean, rejection: Rejection<RealmsTypes>): Verdict {
  return holds ? null : rejection;
}

function checkTech(me: Me, tech: Tech | undefined): Verdict {
  if (!tech || me.techs.includes(tech)) return null;
  return { refused: "needs_tech", params: { tech: { key: `tech.${tech}` } } };
}

function checkSoldier(map: GameMap, me: Me, cell: number): Verdict {
  const unit = map.units[cell];
  return (
    unless(unit?.owner === me.seat, { refused: "no_soldier" }) ??
    unless(unit?.ready === true, { refused: "spent" })
  );
}

function checkCastle(map: GameMap, me: Me, cell: number): Verdict {
  return unless(map.castles[cell]?.owner === me.seat, { refused: "no_castle" });
}

function checkMove(map: GameMap, me: Me, { from, to }: CommandOf<"move">): Verdict {
  return (
    unless(!map.units[to], { refused: "occupied" }) ??
    unless(reachableCells(map, me.techs, from).has(to), { refused: "out_of_reach" }) ??
    unless(canStop(map, from, to), { refused: "allied_castle" })
  );
}

function checkAttack(
  map: GameMap,
  me: Me,
  { type, from, to }: CommandOf<"attack" | "besiege">,
): Verdict {
  const target = type === "attack" ? map.units[to] : structureAt(map, to);
  if (!target || isFriend(map, me.seat, target.owner)) return { refused: "no_enemy" };
  return (
    unless(type === "attack" || target.owner !== null, { refused: "neutral" }) ??
    unless(target.hp > 0, { refused: "breached" }) ??
    unless(approachPath(map, reachableCells(map, me.techs, from), from, to) !== null, {
      refused: "out_of_range",
    })
  );
}

function checkCapture(map: GameMap, me: Me, { from, to }: CommandOf<"capture">): Verdict {
  const target = map.castles[to];
  if (!target || isFriend(map, me.seat, target.owner)) return { refused: "nothing_to_capture" };
  return (
    unless(distance(map.size, from, to) === 1, { refused: "not_adjacent" }) ??
    unless(!map.units[to], { refused: "garrisoned" }) ??
    unless(target.owner === null || target.hp === 0, {
      refused: "walls_stand",
      params: { hp: target.hp },
    })
  );
}

export function isClearOfCastles(map: GameMap, cell: number): boolean {
  return within(map.size, cell, CASTLE_SPACING - 1).every((near) => !map.castles[near]);
}

function checkFound(map: GameMap, cell: number): Verdict {
  return (
    unless(map.terrain[cell] === LAND, { refused: "needs_land" }) ??
    unless(isClearOfCastles(map, cell), { refused: "too_close" }) ??
    unless(!map.buildings[cell], { refused: "occupied" })
  );
}

function checkRecruit(map: GameMap, me: Me, { at: cell, kind }: CommandOf<"recruit">): Verdict {
  const { hp, level: tier } = at(map.castles, cell);
  const { soldiers } = at(map.figures.castles, tier);
  return (
    checkTech(me, map.figures.units[kind].needs) ??
    unless(hp > 0, { refused: "in_ruins" }) ??
    unless(supportedCount(map, cell) < soldiers, { refused: "no_room", params: { soldiers } }) ??
    unless(!map.units[cell], { refused: "castle_occupied" })
  );
}

function checkUpgrade(map: GameMap, cell: number): Verdict {
  const { level: tier, points = 0 } = at(map.castles, cell);
  const next = map.figures.castles[tier + 1];
  if (!next) return { refused: "top_level" };
  return unless(points >= next.points, {
    refused: "needs_points",
    params: { needed: next.points, points },
  });
}

function checkRepair(map: GameMap, me: Me, cell: number): Verdict {
  const structure = structureAt(map, cell);
  if (structure?.owner !== me.seat) return { refused: "no_building" };
  return (
    unless(structure.hp < fullHp(map.figures, structure), { refused: "undamaged" }) ??
    unless(!structure.repaired, { refused: "already_repaired" }) ??
    unless(!isThreatened(map, me.seat, cell), { refused: "enemy_adjacent" })
  );
}

function checkBuild(map: GameMap, me: Me, { at: cell, kind }: CommandOf<"build">): Verdict {
  const { terrain, needs } = map.figures.buildings[kind];
  const unit = map.units[cell];
  return (
    unless(ownerOf(map, cell) === me.seat, { refused: "outside_territory" }) ??
    unless(map.terrain[cell] === terrain, {
      refused: terrain === LAND ? "needs_land" : "needs_ocean",
    }) ??
    unless(!structureAt(map, cell) && (!unit || unit.owner === me.seat), { refused: "occupied" }) ??
    checkTech(me, needs)
  );
}

function checkCollect(map: GameMap, me: Me, cell: number): Verdict {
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
