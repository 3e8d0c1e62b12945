// This module carries out a command that `refusal` has accepted.

import { painted, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { pathTo } from "../../../../sdk/game/paths.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { besiege, fight } from "../combat/attacks.ts";
import { lureWave } from "../combat/waves.ts";
import { eliminateLandless, loseCastle } from "../conquest.ts";
import { improve, upgrade } from "../economy/growth.ts";
import { learn } from "../economy/research.ts";
import { gather, gatherInTerritory } from "../economy/resources.ts";
import { cellsToPave } from "../economy/roads.ts";
import { CASTLE_SPACING, LAND, REPAIR_HP } from "../figures.ts";
import { addSoldier, capitalOf, fullHp, homeFor, publicUnitOf, structureAt } from "../holdings.ts";
import { visitRuin } from "../map/ruins.ts";
import { reveal, revealAround } from "../map/sight.ts";
import { updateTerritory } from "../map/territory.ts";
import { buildingFigures, castleFigures, required } from "../tables/lookup.ts";
import { awaiting } from "../turns/order.ts";
import { endTurn, passOn } from "../turns/round.ts";
import type { Command, CommandOf, Event, GameMap, State } from "../types.ts";
import { approachPath, reachableCells } from "./movement.ts";
import { priceOf } from "./prices.ts";
import { isClearOfCastles } from "./soldier-checks.ts";

interface Context {
  state: State;
  seat: number;
  /** Paths are found on the map as the seat knows it. */
  known: GameMap;
  events: Event[];
}

export function perform(
  state: State,
  seat: number,
  known: GameMap,
  command: Command,
  random: Random,
): Event[] {
  if (command.type === "found" && !isClearOfCastles(state, command.at)) {
    reveal(state, seat, within(state.size, command.at, CASTLE_SPACING - 1));
    return [{ type: "thwarted", at: command.at, seat }];
  }
  const events: Event[] = [];
  const awaited = awaiting(state);
  at(state.realms, seat).stars -= priceOf(known, seat, command);
  carryOut({ state, seat, known, events }, command);
  gatherInTerritory(state, events);
  eliminateLandless(state, events);
  passOn(state, awaited, random, events);
  return events;
}

function carryOut(context: Context, command: Command): void {
  const { state, seat, known, events } = context;
  const { techs } = at(state.realms, seat);
  switch (command.type) {
    case "move":
      moveAlong(context, pathTo(reachableCells(known, techs, command.from), command.to));
      break;
    case "attack":
    case "besiege": {
      const { from, to } = command;
      const path = approachPath(known, reachableCells(known, techs, from), from, to) ?? [from];
      const position = moveAlong(context, path);
      if (command.type === "attack") fight(state, position, to, position !== from, events);
      else besiege(state, position, to, events);
      break;
    }
    case "capture":
      moveAlong(context, [command.from, command.to]);
      events.push({ type: "captured", at: command.to, seat });
      loseCastle(state, command.to, seat, events);
      break;
    case "found":
      found(context, command.at);
      break;
    case "recruit":
      addSoldier(
        state,
        command.at,
        { kind: command.kind, owner: seat, home: homeFor(state, seat, command.at) },
        events,
      );
      break;
    case "upgrade":
      upgrade(state, seat, command, events);
      break;
    case "repair":
      repair(context, command.at);
      break;
    case "build":
      build(context, command);
      break;
    case "collect":
      gather(state, seat, command.at, events);
      break;
    case "research":
      learn(state, seat, command.tech, events);
      break;
    case "clear":
      clearForest(context, command.at);
      break;
    case "fortify":
      improve(state, command.at, "walls");
      events.push({ type: "built", at: command.at, seat });
      break;
    case "road":
      pave(context, command.at);
      break;
    case "lure":
      lureWave(state, seat, command.seat, events);
      break;
    case "endTurn":
      endTurn(state, seat, events);
      break;
  }
}

/** Uses up the soldier's action and moves it along `path`. Returns the cell where it ends. */
function moveAlong({ state, seat, events }: Context, path: number[]): number {
  const from = at(path, 0);
  const to = at(path, path.length - 1);
  const unit = at(state.units, from);
  unit.ready = false;
  if (to === from) return to;
  delete state.units[from];
  state.units[to] = unit;
  events.push({ type: "moved", unit: publicUnitOf(unit), path });
  for (const cell of path.slice(1)) revealAround(state, seat, unit, cell);
  gather(state, seat, to, events);
  if (state.ruins[to]) visitRuin(state, seat, to, events);
  return to;
}

function found({ state, seat, events }: Context, cell: number): void {
  at(state.units, cell).ready = false;
  delete state.resources[cell];
  state.castles[cell] = {
    owner: seat,
    level: 1,
    hp: castleFigures(state, { owner: seat, level: 1 }).hp,
    capital: capitalOf(state, seat) === undefined,
    points: 0,
    serial: ++state.serial,
  };
  events.push({ type: "founded", at: cell, seat });
  updateTerritory(state, events);
}

function repair({ state, events }: Context, cell: number): void {
  const structure = structureAt(state, cell);
  if (!structure) return;
  structure.hp = Math.min(fullHp(state, structure), structure.hp + REPAIR_HP);
  structure.repaired = true;
  events.push({ type: "healed", at: cell, target: "building", hp: structure.hp });
}

function build({ state, seat, events }: Context, { at: cell, kind }: CommandOf<"build">): void {
  const { hp, shoots } = buildingFigures(state, { kind, owner: seat });
  delete state.resources[cell];
  state.buildings[cell] = { kind, owner: seat, hp };
  if (shoots) reveal(state, seat, within(state.size, cell, shoots.range));
  events.push({ type: "built", at: cell, seat });
}

function clearForest({ state, seat, events }: Context, cell: number): void {
  const stars = required(state.figures.forest).timber;
  delete state.resources[cell];
  state.terrain = painted(state.terrain, [cell], LAND);
  at(state.realms, seat).stars += stars;
  events.push({ type: "cleared", at: cell, seat, stars });
}

function pave({ state, seat, known, events }: Context, castle: number): void {
  for (const cell of cellsToPave(known, seat, castle) ?? []) {
    state.roads[cell] = true;
    events.push({ type: "paved", at: cell, seat });
  }
}
