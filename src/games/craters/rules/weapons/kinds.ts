// Says how each weapon is handled. What it does is in effects.ts, and its figures are in figures.ts.
import { FUSE_SECONDS } from "../figures.ts";
import { angleTowards } from "../physics/geometry.ts";
import type { Fire, Point, ShellKind, Weapon, Worm } from "../types.ts";

export interface Handling {
  /** An `arc` takes an angle and a power, a `line` an angle, and a `point` x and y. A `drop` takes nothing. */
  aim: "arc" | "line" | "point" | "drop";
  /** The weapon launches this shell. */
  shell?: ShellKind;
  /** The shell goes off after its fuse, and not when it hits something. */
  hasFuse?: boolean;
  /** After the weapon is used the turn ends, unless this says how it goes on. */
  next?: "secondShot" | "retreat" | "wholeTurn";
}

export const HANDLING: Record<Weapon, Handling> = {
  bazooka: { aim: "arc", shell: "rocket" },
  grenade: { aim: "arc", shell: "grenade", hasFuse: true },
  shotgun: { aim: "line", next: "secondShot" },
  bat: { aim: "line" },
  cluster: { aim: "arc", shell: "cluster", hasFuse: true },
  drill: { aim: "arc", shell: "drill" },
  mine: { aim: "drop", next: "retreat" },
  dynamite: { aim: "drop", next: "retreat" },
  airStrike: { aim: "point" },
  matchbox: { aim: "arc", shell: "matchbox" },
  girder: { aim: "point", next: "wholeTurn" },
  teleport: { aim: "point" },
};

/** An aim is a `fire` command with every field filled in. */
export interface Aim extends Point {
  weapon: Weapon;
  angle: number;
  power: number;
  fuse: number;
}

export function aimOf(worm: Worm, command: Fire): Aim {
  const { weapon, power = 100, fuse = FUSE_SECONDS.usual, x = worm.x, y = worm.y } = command;
  return { weapon, angle: command.angle ?? angleTowards(worm.facing, 0), power, fuse, x, y };
}
