// These functions check the commands that a soldier carries out.
import { distance, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { CASTLE_SPACING, isLand } from "../figures.ts";
import { structureAt } from "../holdings.ts";
import { unitFigures } from "../tables/lookup.ts";
import { isFriend } from "../teams.ts";
import type { CommandOf, GameMap } from "../types.ts";
import { approachPath, canStop, reachableCells } from "./movement.ts";
import { type Me, unless, type Verdict } from "./verdict.ts";

export function checkSoldier(map: GameMap, me: Me, cell: number, isAttack = false): Verdict {
  const unit = map.units[cell];
  return (
    unless(unit?.owner === me.seat, { refused: "no_soldier" }) ??
    unless(unit?.ready === true, { refused: "spent" }) ??
    unless(isAttack || !unit?.followUp, { refused: "only_attack" })
  );
}

function checkContact(me: Me, owner: number | null): Verdict {
  return unless(owner === null || me.group.includes(owner), { refused: "not_in_contact" });
}

export function checkMove(map: GameMap, me: Me, { from, to }: CommandOf<"move">): Verdict {
  return (
    unless(!map.units[to], { refused: "occupied" }) ??
    unless(reachableCells(map, me.techs, from).has(to), { refused: "out_of_reach" }) ??
    unless(canStop(map, from, to), { refused: "allied_castle" })
  );
}

export function checkAttack(
  map: GameMap,
  me: Me,
  { type, from, to }: CommandOf<"attack" | "besiege">,
): Verdict {
  const target = type === "attack" ? map.units[to] : structureAt(map, to);
  if (!target || isFriend(map, me.seat, target.owner)) return { refused: "no_enemy" };
  return (
    unless(!("level" in target) || target.owner !== null, { refused: "neutral" }) ??
    unless(target.hp > 0, { refused: "breached" }) ??
    checkContact(me, target.owner) ??
    unless(approachPath(map, reachableCells(map, me.techs, from), from, to) !== null, {
      refused: "out_of_range",
    })
  );
}

export function checkCapture(map: GameMap, me: Me, { from, to }: CommandOf<"capture">): Verdict {
  const target = map.castles[to];
  if (!target || isFriend(map, me.seat, target.owner)) return { refused: "nothing_to_capture" };
  return (
    unless(!unitFigures(map, at(map.units, from)).naval, { refused: "stays_at_sea" }) ??
    unless(distance(map.size, from, to) === 1, { refused: "not_adjacent" }) ??
    checkContact(me, target.owner) ??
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

export function checkFound(map: GameMap, cell: number): Verdict {
  return (
    unless(isLand(map.terrain[cell]), { refused: "needs_land" }) ??
    unless(isClearOfCastles(map, cell), { refused: "too_close" }) ??
    unless(!map.buildings[cell], { refused: "occupied" })
  );
}
