import { allCells, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { castlesOf, soldiersOf, structureAt } from "../holdings.ts";
import { BUILDING_KINDS, SOLDIER_KINDS, TECH_NAMES } from "../kinds.ts";
import { ownerOf } from "../map/territory.ts";
import type { Command, View } from "../types.ts";
import { destinations } from "./movement.ts";
import { refusal } from "./refusals.ts";

function accepted(view: View, commands: Command[]): Command[] {
  return commands.filter((command) => refusal(view, command) === null);
}

/** Lists the legal commands of the soldier on `from`. */
export function soldierCommands(view: View, from: number): Command[] {
  const { me } = view;
  const unit = at(view.units, from);
  if (!me || view.turn !== me.seat || unit.owner !== me.seat || !unit.ready) return [];
  const moves = destinations(view, me.techs, from);
  const { range, charge = 0 } = view.figures.units[unit.kind];
  const others = within(view.size, from, range + charge)
    .filter((to) => view.units[to] ?? structureAt(view, to))
    .flatMap((to) =>
      (["attack", "besiege", "capture"] as const).map((type) => ({ type, from, to })),
    );
  return [
    ...moves.map((to): Command => ({ type: "move", from, to })),
    ...accepted(view, [...others, { type: "found", at: from }]),
  ];
}

export function castleCommands(view: View, cell: number): Command[] {
  return accepted(view, [
    ...SOLDIER_KINDS.map((kind): Command => ({ type: "recruit", at: cell, kind })),
    { type: "upgrade", at: cell },
    { type: "repair", at: cell },
  ]);
}

/**
 * Lists the legal commands that need no soldier or castle, such as collecting, building and
 * research.
 */
export function realmCommands(view: View): Command[] {
  const ownCells = allCells(view.size).filter((cell) => ownerOf(view, cell) === view.me?.seat);
  return accepted(view, [
    ...entries(view.resources).map(([cell]): Command => ({ type: "collect", at: cell })),
    ...entries(view.buildings).map(([cell]): Command => ({ type: "repair", at: cell })),
    ...ownCells.flatMap((cell) =>
      BUILDING_KINDS.map((kind): Command => ({ type: "build", at: cell, kind })),
    ),
    ...TECH_NAMES.map((tech): Command => ({ type: "research", tech })),
  ]);
}

export function legal(view: View): Command[] {
  const { me } = view;
  if (!me || view.turn !== me.seat) return [];
  return [
    ...soldiersOf(view, me.seat).flatMap(([cell]) => soldierCommands(view, cell)),
    ...castlesOf(view, me.seat).flatMap(([cell]) => castleCommands(view, cell)),
    ...realmCommands(view),
    { type: "endTurn" },
  ];
}
