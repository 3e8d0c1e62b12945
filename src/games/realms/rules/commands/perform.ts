// This module carries out a command that `refusal` has accepted.

import { within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { pathTo } from "../../../../sdk/game/paths.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { besiege, fight } from "../combat/attacks.ts";
import { eliminateLandless, loseCastle } from "../conquest.ts";
import { CASTLE_SPACING, REPAIR_HP, TOWER } from "../figures.ts";
import { capitalOf, fullHp, publicUnitOf, structureAt } from "../holdings.ts";
import { gather, gatherInTerritory } from "../map/resources.ts";
import { reveal, revealAround } from "../map/sight.ts";
import { updateTerritory } from "../map/territory.ts";
import { endTurn } from "../round.ts";
import type { Command, CommandOf, Event, GameMap, State } from "../types.ts";
import { approachPath, reachableCells } from "./movement.ts";
import { isClearOfCastles, priceOf } from "./refusals.ts";

interface Turn {
  state: State;
  seat: number;
  /** Paths are found on the map as the seat knows it. */
  known: GameMap;
  random: Random;
  events: Event[];
}

/** Plays `command` for the seat whose turn it is. */
export function perform(state: State, known: GameMap, command: Command, random: Random): Event[] {
  const turn: Turn = { state, seat: state.turn, known, random, events: [] };
  if (command.type === "found" && !isClearOfCastles(state, command.at)) {
    reveal(state, turn.seat, within(state.size, command.at, CASTLE_SPACING - 1));
    return [{ type: "thwarted", at: command.at, seat: turn.seat }];
  }
  at(state.realms, turn.seat).stars -= priceOf(state, command);
  carryOut(turn, command);
  if (command.type === "endTurn") return turn.events;

  gatherInTerritory(state, turn.events);
  eliminateLandless(state, turn.events);
  const lostItsLast = at(state.realms, turn.seat).fell !== null;
  if (lostItsLast && !state.ended) endTurn(state, random, turn.events);
  return turn.events;
}

function carryOut(turn: Turn, command: Command): void {
  const { state, seat, known, events } = turn;
  const realm = at(state.realms, seat);
  switch (command.type) {
    case "move":
      moveAlong(turn, pathTo(reachableCells(known, realm.techs, command.from), command.to));
      break;
    case "attack":
    case "besiege": {
      const { from, to } = command;
      const position = moveAlong(
        turn,
        approachPath(known, reachableCells(known, realm.techs, from), from, to) ?? [from],
      );
      (command.type === "attack" ? fight : besiege)(state, position, to, events);
      break;
    }
    case "capture":
      moveAlong(turn, [command.from, command.to]);
      events.push({ type: "captured", at: command.to, seat });
      loseCastle(state, command.to, seat, events);
      break;
    case "found":
      found(turn, command.at);
      break;
    case "recruit":
      recruit(turn, command);
      break;
    case "upgrade":
      upgrade(turn, command.at);
      break;
    case "repair":
      repair(turn, command.at);
      break;
    case "build":
      build(turn, command);
      break;
    case "collect":
      gather(state, seat, command.at, events);
      break;
    case "research":
      realm.techs.push(command.tech);
      events.push({ type: "researched", seat, tech: command.tech });
      break;
    case "endTurn":
      endTurn(state, turn.random, events);
      break;
  }
}

/** Uses up the soldier's action and moves it along `path`. Returns the cell where it ends. */
function moveAlong({ state, seat, events }: Turn, path: number[]): number {
  const from = at(path, 0);
  const to = at(path, path.length - 1);
  const unit = at(state.units, from);
  unit.ready = false;
  if (to === from) return to;
  delete state.units[from];
  state.units[to] = unit;
  events.push({ type: "moved", unit: publicUnitOf(unit), path });
  for (const cell of path.slice(1)) revealAround(state, seat, cell);
  gather(state, seat, to, events);
  return to;
}

function found({ state, seat, events }: Turn, cell: number): void {
  at(state.units, cell).ready = false;
  delete state.resources[cell];
  state.castles[cell] = {
    owner: seat,
    level: 1,
    hp: at(state.figures.castles, 1).hp,
    capital: capitalOf(state, seat) === undefined,
    points: 0,
    serial: ++state.serial,
  };
  events.push({ type: "founded", at: cell, seat });
  updateTerritory(state, events);
}

function recruit({ state, seat, events }: Turn, { at: cell, kind }: CommandOf<"recruit">): void {
  const unit = { kind, owner: seat, hp: state.figures.units[kind].hp, ready: false, home: cell };
  state.units[cell] = unit;
  events.push({ type: "appeared", at: cell, unit: publicUnitOf(unit) });
}

function upgrade({ state, seat, events }: Turn, cell: number): void {
  const castle = at(state.castles, cell);
  const next = at(state.figures.castles, castle.level + 1);
  castle.hp += next.hp - fullHp(state.figures, castle);
  castle.points = (castle.points ?? 0) - next.points;
  castle.level++;
  events.push({ type: "upgraded", at: cell, seat });
  updateTerritory(state, events);
}

function repair({ state, events }: Turn, cell: number): void {
  const structure = structureAt(state, cell);
  if (!structure) return;
  structure.hp = Math.min(fullHp(state.figures, structure), structure.hp + REPAIR_HP);
  structure.repaired = true;
  events.push({ type: "healed", at: cell, target: "building", hp: structure.hp });
}

function build({ state, seat, events }: Turn, { at: cell, kind }: CommandOf<"build">): void {
  delete state.resources[cell];
  state.buildings[cell] = { kind, owner: seat, hp: state.figures.buildings[kind].hp };
  if (kind === "tower") reveal(state, seat, within(state.size, cell, TOWER.range));
  events.push({ type: "built", at: cell, seat });
}
