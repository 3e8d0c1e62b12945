// Works out the commands that a selected cell offers, and what an attack would do.

import { at } from "../../../sdk/game/json.ts";
import { attackOutcome, siegeDamage } from "../rules/combat/damage.ts";
import { recruitsAt, soldierCommands } from "../rules/commands/legal.ts";
import { approachPath, reachableCells } from "../rules/commands/movement.ts";
import { refusal } from "../rules/commands/refusals.ts";
import { learnableTechs } from "../rules/economy/research.ts";
import { cellsToPave } from "../rules/economy/roads.ts";
import { FOREST } from "../rules/figures.ts";
import { fullHp, structureAt } from "../rules/holdings.ts";
import { ABILITIES, BUILDABLE_KINDS } from "../rules/kinds.ts";
import { ownerOf } from "../rules/map/territory.ts";
import { buildingFigures, listedIn, nextTierOf, unitFigures } from "../rules/tables/lookup.ts";
import { isFriend } from "../rules/teams.ts";
import type { Command, CommandOf, OwnRealm, Tech, View } from "../rules/types.ts";
import type { Say } from "./types.ts";

export type Order = CommandOf<"move" | "attack" | "besiege" | "capture">;

/** A selection is a cell and, if its soldier is about to attack, the target cell. */
export interface Selection {
  cell: number;
  target: number | null;
  /** A name plate selects its castle without the soldier on it. */
  castleOnly?: boolean;
  /** The board made this selection itself. It shows the soldier's moves, and leaves the controls as they are. */
  suggested?: boolean;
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
  if ((structure.owner !== null || !view.castles[to]) && structure.hp > 0)
    commands.push({ type: "besiege", from, to });
  if (view.castles[to]) commands.push({ type: "capture", from, to });
  return commands;
}

function techNeededFor(view: View, owner: number, command: Command): Tech | undefined {
  if (command.type === "recruit") return unitFigures(view, { kind: command.kind, owner }).needs;
  if (command.type === "build") return buildingFigures(view, { kind: command.kind, owner }).needs;
  const ability = ABILITIES.find((one) => one === command.type);
  return ability && view.figures.abilities?.[ability].needs;
}

/** Lists the rivals to whom the announced wave could be lured, if the stars allow. */
export function luresFor(view: View): Command[] {
  return view.realms
    .map((_, seat): Command => ({ type: "lure", seat }))
    .filter((lure) => (refusal(view, lure)?.refused ?? "needs_stars") === "needs_stars");
}

function castleCommandsAt(view: View, me: OwnRealm, cell: number): Command[] {
  const castle = at(view.castles, cell);
  const commands = castle.capital ? luresFor(view) : [];
  if (nextTierOf(view, castle)) commands.push({ type: "upgrade", at: cell });
  const hasAbilities = view.figures.abilities !== undefined;
  if (hasAbilities && cellsToPave(view, me.seat, cell)?.length)
    commands.push({ type: "road", at: cell });
  commands.push(...recruitsAt(view, cell, false));
  if (hasAbilities && !castle.improvements?.includes("walls"))
    commands.push({ type: "fortify", at: cell });
  return commands;
}

function vacantCommandsAt(view: View, owner: number, cell: number): Command[] {
  const terrain = view.terrain.charAt(cell);
  const builds = listedIn(view.figures.buildings, BUILDABLE_KINDS)
    .filter((kind) => buildingFigures(view, { kind, owner }).terrain.includes(terrain))
    .map((kind): Command => ({ type: "build", at: cell, kind }));
  return terrain === FOREST ? [{ type: "clear", at: cell }, ...builds] : builds;
}

/** What needs a technology is offered once that is known or can be learnt next. The tree shows the rest. */
function commandsAt(view: View, cell: number): Command[] {
  const { me } = view;
  if (!me) return [];
  const structure = structureAt(view, cell);
  const commands: Command[] = [];
  if (structure?.owner === me.seat) {
    if (structure.hp < fullHp(view, structure)) commands.push({ type: "repair", at: cell });
    if ("level" in structure) commands.push(...castleCommandsAt(view, me, cell));
    else if (structure.kind === "port") commands.push(...recruitsAt(view, cell, true));
  }
  if (view.resources[cell]) commands.push({ type: "collect", at: cell });
  // Founding is rare, so it is offered only where it is possible, and does not clutter every soldier.
  if (refusal(view, { type: "found", at: cell }) === null)
    commands.push({ type: "found", at: cell });
  if (!structure && !view.units[cell] && !view.ruins[cell] && ownerOf(view, cell) === me.seat)
    commands.push(...vacantCommandsAt(view, me.seat, cell));
  const near = [undefined, ...me.techs, ...learnableTechs(view, me.techs)];
  return commands.filter((command) => near.includes(techNeededFor(view, me.seat, command)));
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
  if (type === "attack")
    return { from: position, ...attackOutcome(view, attacker, position, to, position !== from) };
  return {
    from: position,
    dealt: type === "besiege" ? siegeDamage(view, attacker) : 0,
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
