// A body is a disc in flight. This module moves one body by one step, and knows nothing of the rest.
import { square } from "../../../../sdk/game/math.ts";
import { STRONGEST_WIND, WORM_RADIUS } from "../figures.ts";
import type { Ground } from "../terrain/ground.ts";
import type { Item, Level, Point, Scene, ShellKind } from "../types.ts";
import { cellOf } from "./geometry.ts";

export interface Material {
  radius: number;
  /** A body `sticks` where it first touches, `bounces` until it is slow, or `lands` on its feet. */
  contact: "sticks" | "bounces" | "lands";
  /** A bounce keeps these shares of the speed into the ground, and of the speed along it. */
  keeps?: readonly [into: number, along: number];
  /** The wind pulls with this share of its force. The default is 0. */
  drift?: number;
  /** Gravity pulls with this share of its force. The default is 1. */
  weight?: number;
}

const GRENADE: Material = { radius: 3, contact: "bounces", keeps: [0.42, 0.74] };

export const MATERIALS = {
  rocket: { radius: 2, contact: "sticks", drift: 1 },
  grenade: GRENADE,
  cluster: GRENADE,
  fragment: { radius: 2, contact: "sticks" },
  drill: { radius: 2, contact: "sticks" },
  bomb: { radius: 2, contact: "sticks" },
  matchbox: { radius: 3, contact: "sticks" },
  flame: { radius: 2, contact: "lands", drift: 0.3, weight: 0.6 },
  barrel: { radius: 8, contact: "lands" },
  crate: { radius: 8, contact: "lands" },
  mine: { radius: 4, contact: "bounces", keeps: [0.35, 0.7] },
  dynamite: { radius: 4, contact: "lands" },
  worm: { radius: WORM_RADIUS, contact: "lands" },
  thrownWorm: { radius: WORM_RADIUS, contact: "bounces", keeps: [0.25, 0.62] },
} satisfies Record<ShellKind | Item["kind"] | "worm" | "thrownWorm", Material>;

/** A body that is slower than this after a bounce lies down. */
const SLOWEST = 0.45;
/** After this many steps a body stops bouncing and drifting, so every flight has an end. */
const LONGEST_FLIGHT = 700;
/** A body slides off ground that drops this far within one cell. */
const STEEP = 4;

export interface Body extends Point {
  vx: number;
  vy: number;
  material: Material;
  age: number;
  /** This is the speed with which it hit the ground in its last step, or 0. */
  impact: number;
}

/** `gravity` and `wind` are accelerations. */
export interface Surroundings {
  ground: Ground;
  gravity: number;
  wind: number;
  water: number;
}

export type Progress = "moving" | "stopped" | "sunk";

export function surroundingsOf({ figures }: Level, scene: Scene, ground: Ground): Surroundings {
  const { gravity } = figures;
  const wind = (scene.wind / STRONGEST_WIND) * (gravity / 2);
  return { ground, gravity, wind, water: scene.water };
}

export function bodyAt({ x, y }: Point, velocity: Point, material: Material): Body {
  return { x, y, vx: velocity.x, vy: velocity.y, material, age: 0, impact: 0 };
}

/** Ends the sideways motion. The body stops if the ground holds it, and otherwise falls on. */
function land(body: Body, ground: Ground): Progress {
  const { radius } = body.material;
  const { x, y } = Object.assign(body, cellOf(body), { vx: 0 });
  if (!ground.supports(body, radius)) return "moving";
  const downhill = [x - 1, x + 1].find(
    (beside) => !ground.blocks(beside, y, radius) && !ground.blocks(beside, y + STEEP, radius),
  );
  if (downhill !== undefined && body.age < LONGEST_FLIGHT) {
    body.x = downhill;
    return "moving";
  }
  body.impact ||= Math.max(0, body.vy);
  body.vy = 0;
  return "stopped";
}

function bounce(body: Body, ground: Ground, touched: Point): Progress {
  const { radius, keeps: [keepsInto, keepsAlong] = [0, 0] } = body.material;
  const normal = ground.normalAt(cellOf(touched), radius + 2);
  const into = Math.max(0, -(body.vx * normal.x + body.vy * normal.y));
  body.impact = into;
  body.vx = (body.vx + into * normal.x) * keepsAlong + into * normal.x * keepsInto;
  body.vy = (body.vy + into * normal.y) * keepsAlong + into * normal.y * keepsInto;
  return square(body.vx) + square(body.vy) < square(SLOWEST) ? land(body, ground) : "moving";
}

/**
 * Moves a body by one step, at most one cell at a time, so that it cannot pass through anything. It
 * never enters the ground. It also stops where `strikes` is true.
 */
export function advance(
  body: Body,
  { ground, gravity, wind, water }: Surroundings,
  strikes?: (point: Point) => boolean,
): Progress {
  const { radius, contact, drift = 0, weight = 1 } = body.material;
  if (body.y > water) return "sunk";
  const isSpent = ++body.age >= LONGEST_FLIGHT;
  body.impact = 0;
  body.vx = isSpent ? 0 : body.vx + wind * drift;
  body.vy += gravity * weight;
  const parts = Math.ceil(Math.max(Math.abs(body.vx), Math.abs(body.vy)));
  for (let part = 0; part < parts; part++) {
    const x = body.x + body.vx / parts;
    const y = body.y + body.vy / parts;
    if (!ground.blocks(x, y, radius)) {
      body.x = x;
      body.y = y;
    } else if (contact === "sticks") return "stopped";
    else if (contact === "bounces" && !isSpent) return bounce(body, ground, { x, y });
    else if (body.vy >= 0) return land(body, ground);
    // A body that jumps against a wall keeps rising and pushing, so that it gets onto the ledge above.
    else if (!ground.blocks(body.x, y, radius)) body.y = y;
    else {
      body.vy = 0;
      return "moving";
    }
    if (body.y > water) return "sunk";
    if (strikes?.(body)) return "stopped";
  }
  return "moving";
}
