// Draws the whole arena. A cell is one world unit wide.

import { ease, lerp } from "../../../sdk/board/animation/tween.ts";
import {
  drawBurst,
  drawDisc,
  drawFloatingText,
  drawLabel,
  GOLD,
  RED,
} from "../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../sdk/board/drawing/pictures.ts";
import { noiseAt } from "../../../sdk/board/solids/vector.ts";
import { colourOf } from "../../../sdk/board/teams.ts";
import type { Point } from "../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../sdk/board/viewport/canvas.ts";
import { LETTERS, MARK } from "../rules/figures.ts";
import type { Arena } from "../rules/types.ts";
import { ART, creatureOf } from "./art.ts";

/** Beasts walk during this fraction of a transition, and eat during the rest. */
const WALK = 0.45;
/**
 * Returns the margin around the arena, which leaves room for whatever sticks out of the edge cells.
 */
export function marginOf(size: number): number {
  return 0.3 + size / 36;
}

export interface ArenaFrame {
  size: number;
  arena: Arena;
  /** This is the previous round if the change from it is being animated, and otherwise null. */
  before: Arena | null;
  /** The cells that this seat's beast sees are outlined. */
  seat: number | null;
  /** Returns the label to write under a beast. */
  nameOf(seat: number): string;
  /** The zoom is in pixels per cell. */
  zoom: number;
}

function centreOf(size: number, cell: number): Point {
  return { x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 };
}

function placeOf(size: number, arena: Arena | null, seat: number): Point | null {
  const cell = arena?.world.indexOf(LETTERS.charAt(seat)) ?? -1;
  return cell < 0 ? null : centreOf(size, cell);
}

/**
 * Interpolates along the shortest path, which may leave over one edge and come back over the
 * opposite one.
 */
function between(size: number, from: Point, to: Point, fraction: number): Point {
  const along = (a: number, b: number): number =>
    (lerp(a, b - size * Math.round((b - a) / size), fraction) + size) % size;
  return { x: along(from.x, to.x), y: along(from.y, to.y) };
}

export function drawGrass(ctx: Context2D, size: number): void {
  ctx.fillStyle = "#5d9c45";
  ctx.fillRect(-0.15, -0.15, size + 0.3, size + 0.3);
  ctx.fillStyle = "#a5d977";
  ctx.fillRect(0, 0, size, size);
  for (let cell = 0; cell < size * size; cell++) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    ctx.fillStyle = "#9bd16c";
    if ((x + y) % 2) ctx.fillRect(x, y, 1, 1);
    if (noiseAt(cell) < 0.12)
      drawDisc(
        ctx,
        x + 0.2 + noiseAt(cell, 1) * 0.6,
        y + 0.2 + noiseAt(cell, 2) * 0.6,
        0.06,
        "#eef9d8",
      );
  }
}

function drawFood(ctx: Context2D, { size, arena, before }: ArenaFrame, fraction: number): void {
  const landed = Math.min(1, Math.max(0, (fraction - WALK) * 4));
  for (let cell = 0; cell < size * size; cell++) {
    const is = arena.world[cell] === MARK.food;
    const was = (before ?? arena).world[cell] === MARK.food;
    const grown = is ? (was ? 1 : landed) : Number(was && fraction < WALK);
    const { x, y } = centreOf(size, cell);
    if (grown > 0) drawPicture(ctx, ART.apple, x, y - (1 - grown) * 0.6, 0.62 * grown);
  }
}

/** Outlines the 5x5 cells that a beast sees, including those that wrap around an edge. */
function drawSight(ctx: Context2D, size: number, { x, y }: Point): void {
  ctx.save();
  ctx.beginPath();
  ctx.rect(0, 0, size, size);
  ctx.clip();
  Object.assign(ctx, { fillStyle: "#ffffff40", strokeStyle: "#fff", lineWidth: 0.07 });
  for (const left of [x - size, x, x + size]) {
    for (const top of [y - size, y, y + size]) {
      ctx.fillRect(left - 2.5, top - 2.5, 5, 5);
      ctx.strokeRect(left - 2.5, top - 2.5, 5, 5);
    }
  }
  ctx.restore();
}

/**
 * Beasts grow with their energy. They are enlarged at a low zoom, so that a class can see them on a
 * projector.
 */
function diameterOf(energy: number, zoom: number): number {
  return Math.min(1.35, 0.7 + Math.sqrt(energy) / 28) * Math.min(1.5, Math.max(1, 30 / zoom));
}

function drawBeast(
  ctx: Context2D,
  frame: ArenaFrame,
  seat: number,
  { x, y }: Point,
  energy: number,
): void {
  const diameter = diameterOf(energy, frame.zoom);
  drawDisc(ctx, x, y, diameter * 0.52, colourOf(seat), "#fff");
  drawPicture(ctx, creatureOf(seat), x, y, diameter * 0.84);
  if (frame.arena.hiding.includes(LETTERS.charAt(seat)))
    drawPicture(ctx, ART.hidden, x, y + 0.1, diameter * 1.1);
}

function drawDeaths(
  ctx: Context2D,
  { size, arena, before, zoom }: ArenaFrame,
  fraction: number,
): void {
  const text = Math.max(0.55, 20 / zoom);
  for (const [seat, diedIn] of arena.diedIn.entries()) {
    const eater = arena.eatenBy[seat] ?? null;
    const last = diedIn === arena.round ? placeOf(size, before, seat) : null;
    if (!last) continue;
    const { x, y } = (eater !== null && placeOf(size, arena, eater)) || last;
    ctx.globalAlpha = Math.min(1, 3 * (1 - fraction));
    if (eater === null) drawPicture(ctx, ART.skull, x, y - fraction, text * 1.6);
    else drawPicture(ctx, ART.collision, x, y, text * (1.5 + 2 * fraction));
    if (eater !== null) drawBurst(ctx, x, y, text * 3, fraction, RED);
    if (eater !== null)
      drawFloatingText(ctx, `+${before?.energies[seat]}`, x, y - 0.5, text, fraction, GOLD);
    ctx.globalAlpha = 1;
  }
}

/** `fraction` runs from 0 to 1 during the round. */
export function drawArena(ctx: Context2D, frame: ArenaFrame, fraction: number): void {
  const { size, arena, before, zoom } = frame;
  const walked = ease(Math.min(1, fraction / WALK));
  const energies = (before && fraction < WALK ? before : arena).energies;
  const standing = energies.flatMap((energy, seat) => {
    const from = placeOf(size, before, seat);
    const to =
      placeOf(size, arena, seat) ?? placeOf(size, arena, arena.eatenBy[seat] ?? seat) ?? from;
    return energy > 0 && to ? [{ seat, energy, place: between(size, from ?? to, to, walked) }] : [];
  });
  const own = standing.find(({ seat }) => seat === frame.seat);
  if (own) drawSight(ctx, size, own.place);
  drawFood(ctx, frame, fraction);
  for (const { seat, energy, place } of standing) drawBeast(ctx, frame, seat, place, energy);

  const most = Math.max(...energies);
  const leads = energies.indexOf(most) === energies.lastIndexOf(most);
  const text = Math.max(0.3, 12 / zoom);
  for (const { seat, energy, place } of standing) {
    const diameter = diameterOf(energy, zoom);
    if (leads && energy === most)
      drawPicture(ctx, ART.crown, place.x, place.y - diameter * 0.66, diameter * 0.65);
    const name = frame.nameOf(seat);
    const half = name.length * text * 0.33 - marginOf(size);
    const x = Math.max(half, Math.min(size - half, place.x));
    drawLabel(ctx, name, x, place.y + diameter * 0.52 + text * 0.4, text);
  }
  if (before && fraction > WALK && fraction < 1)
    drawDeaths(ctx, frame, (fraction - WALK) / (1 - WALK));
}
