import { allCells, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { castlesOf, soldiersOf, structureAt } from "../holdings.ts";
import { BUILDABLE_KINDS, SOLDIER_KINDS, TECH_NAMES } from "../kinds.ts";
import { ownerOf } from "../map/territory.ts";
import { listedIn, nextTierOf, unitFigures } from "../tables/lookup.ts";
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
  const { range, charge = 0 } = unitFigures(view, unit);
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

/** Lists the commands that grow the castle on `cell`, one for each reward, whether or not they are accepted. */
export function upgradesOf(view: View, cell: number): Command[] {
  const next = nextTierOf(view, at(view.castles, cell));
  if (!next) return [];
  return (
    next.rewards?.map((reward) => ({ type: "upgrade", at: cell, reward })) ?? [
      { type: "upgrade", at: cell },
    ]
  );
}

/** Lists a command for each soldier that is recruited in a castle, or with `naval` in a port. */
export function recruitsAt(view: View, cell: number, naval: boolean): Command[] {
  return listedIn(view.figures.units, SOLDIER_KINDS)
    .filter((kind) => Boolean(view.figures.units[kind]?.naval) === naval)
    .map((kind) => ({ type: "recruit", at: cell, kind }));
}

export function castleCommands(view: View, cell: number): Command[] {
  return accepted(view, [
    ...recruitsAt(view, cell, false),
    ...upgradesOf(view, cell),
    ...(["repair", "fortify", "road"] as const).map((type) => ({ type, at: cell })),
  ]);
}

/**
 * Lists the legal commands that need no soldier or castle, such as collecting, building and
 * research.
 */
export function realmCommands(view: View): Command[] {
  const buildings = listedIn(view.figures.buildings, BUILDABLE_KINDS);
  const ownCells = allCells(view.size).filter((cell) => ownerOf(view, cell) === view.me?.seat);
  return accepted(view, [
    ...entries(view.resources).map(([cell]): Command => ({ type: "collect", at: cell })),
    ...entries(view.buildings).flatMap(([cell]): Command[] => [
      { type: "repair", at: cell },
      ...recruitsAt(view, cell, true),
    ]),
    ...ownCells.flatMap((cell): Command[] => [
      ...buildings.map((kind): Command => ({ type: "build", at: cell, kind })),
      { type: "clear", at: cell },
    ]),
    ...TECH_NAMES.map((tech): Command => ({ type: "research", tech })),
    ...view.realms.map((_, seat): Command => ({ type: "lure", seat })),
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
