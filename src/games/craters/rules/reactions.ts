// How worms and items react to each other. A blast throws a worm, the worm lands by a mine, and the
// mine is the next blast, so these functions call each other in a circle.
import { at } from "../../../sdk/game/json.ts";
import { activeRecord, applyDamage, harm, kill } from "./casualties.ts";
import { craterRadius, damageAt, fallDamage } from "./damage.ts";
import type { Charge } from "./figures.ts";
import { advance, type Body, bodyAt, MATERIALS } from "./physics/bodies.ts";
import { cellOf, chestOf, distanceBetween, gapTo } from "./physics/geometry.ts";
import type { Simulation } from "./physics/simulation.ts";
import { isWorm, materialOf, type Piece, piecesOf } from "./pieces.ts";
import type { Change, Item, Motion, Point, Worm } from "./types.ts";

export const STILL: Point = { x: 0, y: 0 };
/** An explosive that a blast reaches goes off this many steps later. */
const CHAIN_FUSE = 14;
/** A blast sets off the explosives within this many radii of its crater. */
const CHAIN_REACH = 1.5;
const CRATE_REACH = 20;
/** An impact at this speed is reported, so that it can be heard. */
const AUDIBLE = 1.3;
/** A blast also throws upward by this share of its speed, so that worms fly and do not scrape. */
const LIFT = 0.55;

function exists({ world }: Simulation, { id }: Piece): boolean {
  return id in world.worms || id in world.items;
}

export function reportImpact(sim: Simulation, id: number, { impact }: Body): void {
  if (impact > AUDIBLE) sim.emit({ type: "bounced", id });
}

export function splash(sim: Simulation, place: Point): void {
  sim.emit({ type: "splash", x: cellOf(place).x, y: sim.world.water });
}

export function sink(sim: Simulation, piece: Piece): void {
  if (!exists(sim, piece)) return;
  splash(sim, piece);
  if (isWorm(piece)) kill(sim, piece, "water");
  else remove(sim, piece);
}

/** Sets a piece in motion until it rests or sinks. One that is in flight keeps its speed as well. */
export function launch(sim: Simulation, piece: Piece, how: Motion, velocity = STILL): void {
  const { vx = 0, vy = 0 } = sim.moverOf(piece.id)?.body ?? {};
  const material = how === "thrown" && isWorm(piece) ? MATERIALS.thrownWorm : materialOf(piece);
  const body = bodyAt(piece, { x: vx + velocity.x, y: vy + velocity.y }, material);
  const { surroundings } = sim;
  const step = (): (() => void) | null => {
    const progress = advance(body, surroundings);
    Object.assign(piece, cellOf(body));
    reportImpact(sim, piece.id, body);
    if (isWorm(piece)) {
      harm(sim, piece, fallDamage(sim.level.figures, body.impact));
      touchItems(sim, piece);
    }
    if (progress === "moving") return null;
    return progress === "sunk" ? () => sink(sim, piece) : () => touchAll(sim);
  };
  sim.start({ id: piece.id, how, place: body, body, step });
}

function dropIfLoose(sim: Simulation, piece: Piece): void {
  const isHeld = sim.moverOf(piece.id) || sim.ground.supports(piece, materialOf(piece).radius);
  if (!isHeld) launch(sim, piece, "fall");
}

export function add(sim: Simulation, item: Item): void {
  sim.world.items[item.id] = item;
  sim.emit({ type: "added", item: { ...item } });
  dropIfLoose(sim, item);
}

export function remove(sim: Simulation, { id }: Item): void {
  sim.stop(id);
  delete sim.world.items[id];
  sim.emit({ type: "removed", id });
}

/** Changes the terrain. Whatever loses its footing falls. */
export function alter(sim: Simulation, change: Change): void {
  const { changes } = sim.world;
  changes[Object.keys(changes).length] = change;
  sim.ground.apply(change);
  sim.emit({ type: "changed", change });
  for (const piece of piecesOf(sim)) dropIfLoose(sim, piece);
}

function collect(sim: Simulation, worm: Worm, crate: Extract<Item, { kind: "crate" }>): void {
  const { holds } = crate;
  const { stock, record } = at(sim.world.teams, worm.seat);
  remove(sim, crate);
  record.crates++;
  if (holds === "health") worm.hp += sim.level.figures.crateHp;
  else if (stock[holds] !== null) stock[holds]++;
  sim.emit({ type: "collected", worm: worm.id, holds, hp: worm.hp });
}

/** The worm collects the crates that it touches, and triggers the mines near it. */
export function touchItems(sim: Simulation, worm: Worm): void {
  const { reach, fuse } = sim.level.figures.mine;
  for (const item of Object.values(sim.world.items)) {
    const distance = distanceBetween(worm, item);
    if (item.kind === "crate" && distance < CRATE_REACH && worm.hp > 0) collect(sim, worm, item);
    if (item.kind === "mine" && item.armed && distance < reach) trigger(sim, item, fuse);
  }
}

export function touchAll(sim: Simulation): void {
  for (const worm of Object.values(sim.world.worms)) touchItems(sim, worm);
}

/** Makes a barrel, a mine or dynamite explode after `fuse` steps. Other items ignore it. */
export function trigger(sim: Simulation, item: Item, fuse = CHAIN_FUSE): void {
  const { kind } = item;
  if (kind === "crate" || kind === "flame" || sim.triggered.has(item.id)) return;
  const { barrel, weapons } = sim.level.figures;
  sim.triggered.add(item.id);
  sim.emit({ type: "triggered", id: item.id });
  sim.after(fuse, () => {
    if (!exists(sim, item)) return;
    if (kind === "barrel" && sim.world.turn) activeRecord(sim).barrels++;
    remove(sim, item);
    explode(sim, item, kind === "barrel" ? barrel : weapons[kind]);
  });
}

/** Throws a piece away from a point, the harder the more damage there is. */
export function throwFrom(sim: Simulation, piece: Piece, from: Point, damage: number): void {
  const { speedPerHp, fastest } = sim.level.figures.throw;
  const centre = isWorm(piece) ? chestOf(piece) : piece;
  const distance = Math.max(1, distanceBetween(from, centre));
  const speed = Math.min(fastest, damage * speedPerHp);
  const away = { x: (centre.x - from.x) / distance, y: (centre.y - from.y) / distance };
  launch(sim, piece, "thrown", { x: away.x * speed, y: (Math.min(0, away.y) / 2 - LIFT) * speed });
}

export function explode(sim: Simulation, place: Point, charge: Charge): void {
  const centre = cellOf(place);
  const radius = craterRadius(charge);
  sim.emit({ type: "blast", ...centre, radius });
  for (const worm of Object.values(sim.world.worms)) {
    const damage = damageAt(charge, gapTo(worm, centre));
    harm(sim, worm, damage);
    if (damage > 0) throwFrom(sim, worm, centre, damage);
  }
  for (const item of Object.values(sim.world.items)) {
    const distance = distanceBetween(item, centre) - materialOf(item).radius;
    if (item.kind === "crate" && distance < radius) remove(sim, item);
    if (distance > CHAIN_REACH * radius) continue;
    if (item.kind !== "mine") trigger(sim, item);
    else {
      throwFrom(sim, item, centre, damageAt(charge, distance));
      trigger(sim, item, sim.level.figures.mine.fuse);
    }
  }
  alter(sim, { kind: "crater", ...centre, radius });
}

/** Runs until everything rests, and adds the damage up. Worms that it kills then explode, one by one. */
export function runUntilRest(sim: Simulation): void {
  for (;;) {
    sim.run();
    applyDamage(sim);
    const dying = Object.values(sim.world.worms).find(({ hp }) => hp === 0);
    if (!dying) return;
    kill(sim, dying, "damage");
    explode(sim, dying, sim.level.figures.dyingWorm);
  }
}
