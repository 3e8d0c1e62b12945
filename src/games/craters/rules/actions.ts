// Carries out a command that refusals.ts has accepted. Nothing here is left to chance, so the bots
// and the board can try a command out on a copy of their view.
import { at } from "../../../sdk/game/json.ts";
import { activeRecord } from "./casualties.ts";
import { bearing, sideOf } from "./physics/geometry.ts";
import { Simulation } from "./physics/simulation.ts";
import { remove, runUntilRest, touchAll, trigger } from "./reactions.ts";
import type { Command, Fire, Level, World } from "./types.ts";
import { jump, SIDES, walk } from "./walking.ts";
import { EFFECTS } from "./weapons/effects.ts";
import { aimOf, HANDLING } from "./weapons/kinds.ts";
import { burn } from "./weapons/shells.ts";
import { activeWorm, rivalsOf, turnOf, wormsOf } from "./world.ts";

/** Dynamite goes off this many steps after the turn has ended. */
const DYNAMITE_FUSE = 60;

/** Returns whether that ends the turn. */
function fire(sim: Simulation, command: Fire): boolean {
  const [turn, worm] = [turnOf(sim.world), activeWorm(sim.world)];
  const { weapon } = command;
  const aim = aimOf(worm, command);
  const { aim: aimedBy, next } = HANDLING[weapon];
  const { stock } = at(sim.world.teams, turn.seat);
  const isSecondShot = turn.used === weapon;
  if (stock[weapon] !== null && !isSecondShot) stock[weapon]--;

  const angle = aimedBy === "point" ? Math.round(bearing(worm, aim)) + 0 : aim.angle;
  worm.facing = sideOf(angle);
  sim.emit({ type: "fired", worm: worm.id, weapon, angle });
  EFFECTS[weapon](sim, aim);
  if (next === "wholeTurn") turn.built = true;
  else turn.used = weapon;
  return next === undefined || isSecondShot;
}

function lightDynamite(sim: Simulation): void {
  for (const item of Object.values(sim.world.items))
    if (item.kind === "dynamite") trigger(sim, item, DYNAMITE_FUSE);
}

function armMines(sim: Simulation): void {
  for (const item of Object.values(sim.world.items)) if (item.kind === "mine") item.armed = true;
  touchAll(sim);
}

/** Flames from earlier turns burn the worms of the seat whose turn ends, and grow older. */
function burnFlames(sim: Simulation, firstNewId: number): void {
  const worms = wormsOf(sim.world, turnOf(sim.world).seat);
  for (const item of Object.values(sim.world.items)) {
    if (item.kind !== "flame" || item.id >= firstNewId) continue;
    burn(sim, item, worms);
    if (--item.turns <= 0) remove(sim, item);
  }
}

/** Plays out what happens at the end of a turn. Things from `firstNewId` on were made in that turn. */
export function finishTurn(sim: Simulation, firstNewId = sim.world.nextId): void {
  lightDynamite(sim);
  armMines(sim);
  burnFlames(sim, firstNewId);
  runUntilRest(sim);
  activeRecord(sim).turns++;
}

export interface Outcome {
  sim: Simulation;
  endsTurn: boolean;
}

/** Changes `world`, up to the end of the turn if the command ends it. It does not begin the next turn. */
export function act(world: World, level: Level, command: Command): Outcome {
  const sim = new Simulation(world, level);
  const { seat, worm } = turnOf(world);
  const firstNewId = world.nextId;
  if (command.type === "walk") walk(sim, SIDES[command.direction], command.steps);
  if (command.type === "jump") jump(sim, SIDES[command.direction]);
  const isLastAct = command.type === "fire" ? fire(sim, command) : command.type === "endTurn";
  runUntilRest(sim);

  const isHurt = sim.events.some((event) => event.type === "hurt" && event.worm === worm);
  const endsTurn =
    isLastAct || isHurt || !(worm in world.worms) || rivalsOf(world, seat).length === 0;
  if (endsTurn) finishTurn(sim, firstNewId);
  return { sim, endsTurn };
}
