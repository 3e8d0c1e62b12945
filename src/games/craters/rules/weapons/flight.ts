// The flight of a shell, up to the moment when it goes off.
import { STEPS_PER_SECOND } from "../figures.ts";
import {
  advance,
  type Body,
  bodyAt,
  MATERIALS,
  type Progress,
  type Surroundings,
} from "../physics/bodies.ts";
import { distanceBetween, gapTo, muzzleOf, vectorAt } from "../physics/geometry.ts";
import type { Simulation } from "../physics/simulation.ts";
import type { Piece } from "../pieces.ts";
import { reportImpact, splash } from "../reactions.ts";
import type { Level, Point, Scene, ShellKind, Worm } from "../types.ts";
import { type Aim, HANDLING } from "./kinds.ts";

export interface Shell {
  kind: ShellKind;
  body: Body;
  /** It goes off at this age. Without a fuse, it goes off when it hits something. */
  fuse: number | null;
  /** This is the id of the worm that fired it, until the shell has left that worm's body. */
  shooter: number | null;
}

export function shellAt(kind: ShellKind, from: Point, velocity: Point): Shell {
  return { kind, body: bodyAt(from, velocity, MATERIALS[kind]), fuse: null, shooter: null };
}

/** Returns the shell that a worm launches with a weapon that is aimed in an arc. */
export function shellOf({ figures }: Level, worm: Worm, aim: Aim): Shell {
  const { shell = "rocket", hasFuse } = HANDLING[aim.weapon];
  const velocity = vectorAt(aim.angle, (figures.fastest * aim.power) / 100);
  const fuse = hasFuse ? Math.round(aim.fuse * STEPS_PER_SECOND) : null;
  return { ...shellAt(shell, muzzleOf(worm), velocity), fuse, shooter: worm.id };
}

/** Returns the worms and the barrels, which are what a shot can hit. */
export function obstaclesOf({ worms, items }: Scene): Piece[] {
  return [...Object.values(worms), ...Object.values(items).filter(({ kind }) => kind === "barrel")];
}

export function isTouching(piece: Piece, point: Point): boolean {
  return "hp" in piece
    ? gapTo(piece, point) === 0
    : distanceBetween(piece, point) <= MATERIALS.barrel.radius + 2;
}

/** No obstacle is hit from further to the side than this, within one step. */
const WITHIN_A_STEP = 50;

/** Moves a shell by one step. It has `stopped` when it goes off. */
export function advanceShell(
  shell: Shell,
  surroundings: Surroundings,
  obstacles: Piece[],
): Progress {
  const { body, fuse } = shell;
  if (fuse !== null) {
    if (advance(body, surroundings) === "sunk") return "sunk";
    return body.age >= fuse ? "stopped" : "moving";
  }
  const shooter = obstacles.find(({ id }) => id === shell.shooter);
  if (shooter && !isTouching(shooter, body)) shell.shooter = null;
  const near = obstacles.filter(
    ({ id, x }) => id !== shell.shooter && Math.abs(x - body.x) < WITHIN_A_STEP,
  );
  return advance(body, surroundings, (point) => near.some((piece) => isTouching(piece, point)));
}

/** Lets a shell fly, and calls `goOff` unless it sinks. */
export function fly(sim: Simulation, shell: Shell, goOff: (body: Body) => void): void {
  const { body } = shell;
  const { surroundings } = sim;
  const id = sim.newId();
  const obstacles = obstaclesOf(sim.world);
  const { worms, items } = sim.world;
  const step = (): (() => void) | null => {
    const standing = obstacles.filter((piece) => piece.id in worms || piece.id in items);
    const progress = advanceShell(shell, surroundings, standing);
    if (shell.fuse !== null) reportImpact(sim, id, body);
    if (progress === "moving") return null;
    return progress === "sunk" ? () => splash(sim, body) : () => goOff(body);
  };
  sim.start({ id, how: shell.kind, place: body, step });
}
