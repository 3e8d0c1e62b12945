// Works out the commands that a selected cell offers, and what an attack would do.

import { at } from "../../../sdk/game/json.ts";
import { attackOutcome, siegeDamage } from "../rules/combat/damage.ts";
import { soldierCommands } from "../rules/commands/legal.ts";
import { approachPath, reachableCells } from "../rules/commands/movement.ts";
import { refusal } from "../rules/commands/refusals.ts";
import { fullHp, structureAt } from "../rules/holdings.ts";
import { BUILDING_KINDS, SOLDIER_KINDS } from "../rules/kinds.ts";
import { ownerOf } from "../rules/map/territory.ts";
import { isFriend } from "../rules/teams.ts";
import type { Command, CommandOf, View } from "../rules/types.ts";
import type { Say } from "./types.ts";

export type Order = CommandOf<"move" | "attack" | "besiege" | "capture">;

/** A selection is a cell and, if its soldier is about to attack, the target cell. */
export interface Selection {
  cell: number;
  target: number | null;
  /** A name plate selects its castle without the soldier on it. */
  castleOnly?: boolean;
}

/** Returns the commands with which the soldier on `cell` can act on other cells. */
export function ordersFrom(view: View, cell: number | undefined): Order[] {
  if (cell === undefined || !view.units[cell]) return [];
  return soldierCommands(view, cell).filter((command) => "to" in command);
}

/**
 * Returns the commands of a selection. The allowed ones come first, and the refused ones follow.
 */
export function commandsFor(view: View, { cell, target }: Selection): Command[] {
  const all = target === null ? commandsAt(view, cell) : strikes(view, cell, target);
  return all.sort((a, b) => Number(refusal(view, a) !== null) - Number(refusal(view, b) !== null));
}

function strikes(view: View, from: number, to: number): Command[] {
  const structure = structureAt(view, to);
  const commands: Command[] = view.units[to] ? [{ type: "attack", from, to }] : [];
  if (!structure || isFriend(view, view.me?.seat ?? -1, structure.owner)) return commands;
  if (structure.owner !== null && structure.hp > 0) commands.push({ type: "besiege", from, to });
  if (view.castles[to]) commands.push({ type: "capture", from, to });
  return commands;
}

function commandsAt(view: View, cell: number): Command[] {
  const seat = view.me?.seat;
  const castle = view.castles[cell];
  const structure = structureAt(view, cell);
  const commands: Command[] = [];
  if (seat === undefined) return commands;
  if (castle?.owner === seat) {
    if (view.figures.castles[castle.level + 1]) commands.push({ type: "upgrade", at: cell });
    commands.push(...SOLDIER_KINDS.map((kind): Command => ({ type: "recruit", at: cell, kind })));
  }
  if (structure?.owner === seat && structure.hp < fullHp(view.figures, structure))
    commands.unshift({ type: "repair", at: cell });
  if (view.resources[cell]) commands.push({ type: "collect", at: cell });
  // Founding is rare, so it is offered only where it is possible, and does not clutter every soldier.
  if (refusal(view, { type: "found", at: cell }) === null)
    commands.push({ type: "found", at: cell });
  if (!structure && !view.units[cell] && ownerOf(view, cell) === seat) {
    const fitting = BUILDING_KINDS.filter(
      (kind) => view.figures.buildings[kind].terrain === view.terrain[cell],
    );
    commands.push(...fitting.map((kind): Command => ({ type: "build", at: cell, kind })));
  }
  return commands;
}

export interface Forecast {
  /** The soldier attacks from this cell, after any charge. */
  from: number;
  dealt: number;
  taken: number;
}

export function forecast(view: View, { type, from, to }: Order): Forecast {
  const attacker = at(view.units, from);
  const position =
    approachPath(view, reachableCells(view, view.me?.techs ?? [], from), from, to)?.at(-1) ?? from;
  if (type === "attack") return { from: position, ...attackOutcome(view, attacker, position, to) };
  return {
    from: position,
    dealt: type === "besiege" ? siegeDamage(view.figures, attacker) : 0,
    taken: 0,
  };
}

export function describeStrike(view: View, order: Order, say: Say): string | undefined {
  const { dealt, taken } = forecast(view, order);
  if (order.type === "besiege") {
    return say("board.siege", {
      blow: dealt,
      hp: Math.max(0, (structureAt(view, order.to)?.hp ?? 0) - dealt),
    });
  }
  if (order.type !== "attack") return undefined;
  const kills = dealt >= at(view.units, order.to).hp;
  const dies = taken >= at(view.units, order.from).hp;
  return say(`board.${kills ? (dies ? "bothDie" : "kill") : dies ? "dies" : "blow"}`, {
    blow: dealt,
    answer: taken,
  });
}
