// Why a command cannot be played. It reads the view alone, so a refusal gives nothing away, and
// the board can put the same reason on a disabled action.
import type { Rejection } from "../../../../sdk/game/contract.ts";
import { distance, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import {
  BUILDINGS,
  CASTLE_SPACING,
  CASTLES,
  FEES,
  GATHER_RANGE,
  LAND,
  RESOURCES,
  TECHS,
  UNITS,
} from "../figures.ts";
import { fullHp, isThreatened, structureAt, supported } from "../holdings.ts";
import { ownerOf } from "../map/territory.ts";
import type { Command, CommandOf, GameMap, OwnRealm, Tech, View } from "../types.ts";
import { approach, reach } from "./movement.ts";

type Verdict = Rejection | null;
type Me = Pick<OwnRealm, "seat" | "stars" | "techs">;

/** In stars. */
export function priceOf(field: GameMap, command: Command): number {
  switch (command.type) {
    case "move":
    case "endTurn":
      return 0;
    case "attack":
    case "besiege":
      return FEES.attack;
    case "capture":
    case "collect":
    case "repair":
      return FEES[command.type];
    case "found":
      return at(CASTLES, 1).stars;
    case "recruit":
      return UNITS[command.kind].stars;
    case "upgrade":
      return CASTLES[(field.castles[command.at]?.level ?? 0) + 1]?.stars ?? 0;
    case "build":
      return BUILDINGS[command.kind].stars;
    case "research":
      return TECHS[command.tech].stars;
  }
}

/** The part of a view that decides what is accepted. */
export type Knowledge = GameMap & { turn: View["turn"]; me: Me | null };

export function refusal(view: Knowledge, command: Command): Verdict {
  const { me } = view;
  if (!me || view.turn !== me.seat) return { refused: "not_your_turn" };
  const price = priceOf(view, command);
  return (
    ruleAgainst(view, me, command) ??
    unless(price <= me.stars, "needs_stars", { price, stars: me.stars })
  );
}

function ruleAgainst(field: GameMap, me: Me, command: Command): Verdict {
  switch (command.type) {
    case "move":
      return soldier(field, me, command.from) ?? move(field, me, command);
    case "attack":
    case "besiege":
      return soldier(field, me, command.from) ?? strike(field, me, command);
    case "capture":
      return soldier(field, me, command.from) ?? capture(field, me, command);
    case "found":
      return soldier(field, me, command.at) ?? found(field, command.at);
    case "recruit":
      return castle(field, me, command.at) ?? recruit(field, me, command);
    case "upgrade":
      return castle(field, me, command.at) ?? upgrade(field, command.at);
    case "repair":
      return repair(field, me, command.at);
    case "build":
      return build(field, me, command);
    case "collect":
      return collect(field, me, command.at);
    case "research":
      return (
        unless(!me.techs.includes(command.tech), "already_known") ??
        knows(me, TECHS[command.tech].after)
      );
    case "endTurn":
      return null;
  }
}

function unless(holds: boolean, refused: string, params?: Rejection["params"]): Verdict {
  return holds ? null : { refused, params };
}

function knows(me: Me, tech: Tech | undefined): Verdict {
  return unless(!tech || me.techs.includes(tech), "needs_tech", { tech: { key: `tech.${tech}` } });
}

function soldier(field: GameMap, me: Me, cell: number): Verdict {
  const unit = field.units[cell];
  return unless(unit?.owner === me.seat, "no_soldier") ?? unless(unit?.ready === true, "spent");
}

function castle(field: GameMap, me: Me, cell: number): Verdict {
  return unless(field.castles[cell]?.owner === me.seat, "no_castle");
}

function move(field: GameMap, me: Me, { from, to }: CommandOf<"move">): Verdict {
  return (
    unless(!field.units[to], "occupied") ??
    unless(reach(field, me.techs, from).has(to), "out_of_reach")
  );
}

function strike(
  field: GameMap,
  me: Me,
  { type, from, to }: CommandOf<"attack" | "besiege">,
): Verdict {
  const target = type === "attack" ? field.units[to] : structureAt(field, to);
  if (!target || target.owner === me.seat) return { refused: "no_enemy" };
  return (
    unless(type === "attack" || target.owner !== null, "neutral") ??
    unless(target.hp > 0, "breached") ??
    unless(approach(field, reach(field, me.techs, from), from, to) !== null, "out_of_range")
  );
}

function capture(field: GameMap, me: Me, { from, to }: CommandOf<"capture">): Verdict {
  const target = field.castles[to];
  if (!target || target.owner === me.seat) return { refused: "nothing_to_capture" };
  return (
    unless(distance(field.size, from, to) === 1, "not_adjacent") ??
    unless(!field.units[to], "garrisoned") ??
    unless(target.owner === null || target.hp === 0, "walls_stand", { hp: target.hp })
  );
}

export function isClearOfCastles(field: GameMap, cell: number): boolean {
  return within(field.size, cell, CASTLE_SPACING - 1).every((near) => !field.castles[near]);
}

function found(field: GameMap, cell: number): Verdict {
  return (
    unless(field.terrain[cell] === LAND, "needs_land") ??
    unless(isClearOfCastles(field, cell), "too_close") ??
    unless(!field.buildings[cell], "occupied")
  );
}

function recruit(field: GameMap, me: Me, { at: cell, kind }: CommandOf<"recruit">): Verdict {
  const { hp, level } = at(field.castles, cell);
  const { soldiers } = at(CASTLES, level);
  return (
    knows(me, UNITS[kind].needs) ??
    unless(hp > 0, "in_ruins") ??
    unless(supported(field, cell) < soldiers, "no_room", { soldiers }) ??
    unless(!field.units[cell], "castle_occupied")
  );
}

function upgrade(field: GameMap, cell: number): Verdict {
  const { level, points = 0 } = at(field.castles, cell);
  const next = CASTLES[level + 1];
  if (!next) return { refused: "top_level" };
  return unless(points >= next.points, "needs_points", { needed: next.points, points });
}

function repair(field: GameMap, me: Me, cell: number): Verdict {
  const structure = structureAt(field, cell);
  if (structure?.owner !== me.seat) return { refused: "no_building" };
  return (
    unless(structure.hp < fullHp(structure), "undamaged") ??
    unless(!structure.repaired, "already_repaired") ??
    unless(!isThreatened(field, me.seat, cell), "enemy_adjacent")
  );
}

function build(field: GameMap, me: Me, { at: cell, kind }: CommandOf<"build">): Verdict {
  const { terrain, needs } = BUILDINGS[kind];
  const unit = field.units[cell];
  return (
    unless(ownerOf(field, cell) === me.seat, "outside_territory") ??
    unless(field.terrain[cell] === terrain, terrain === LAND ? "needs_land" : "needs_ocean") ??
    unless(!structureAt(field, cell) && (!unit || unit.owner === me.seat), "occupied") ??
    knows(me, needs)
  );
}

function collect(field: GameMap, me: Me, cell: number): Verdict {
  const resource = field.resources[cell];
  if (!resource) return { refused: "no_resource" };
  const near =
    within(field.size, cell, GATHER_RANGE).some((other) => ownerOf(field, other) === me.seat) ||
    entries(field.units).some(
      ([other, { owner }]) =>
        owner === me.seat && distance(field.size, other, cell) <= GATHER_RANGE,
    );
  return (
    knows(me, RESOURCES[resource].needs) ??
    unless((ownerOf(field, cell) ?? me.seat) === me.seat, "foreign_territory") ??
    unless(near, "too_far", { range: GATHER_RANGE })
  );
}
