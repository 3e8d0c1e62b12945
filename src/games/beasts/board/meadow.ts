// The whole arena, a cell to a unit.

import {
  drawBurst,
  drawDisc,
  drawFloater,
  drawLabel,
  ease,
  GOLD,
  HARM,
  mix,
  speckle,
} from "../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../sdk/board/players.tsx";
import type { Point } from "../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../sdk/board/stage/canvas.ts";
import { LETTERS, MARK } from "../rules/figures.ts";
import type { Arena } from "../rules/types.ts";
import { ART, creatureOf } from "./art.ts";

/** Beasts walk for this share of a scene, and bite in the rest. */
const WALK = 0.45;
/** Around the field, for what sticks out of its edge cells. */
export function marginOf(size: number): number {
  return 0.3 + size / 36;
}

export interface Meadow {
  size: number;
  arena: Arena;
  /** The round before, if this one is being shown as it happens. */
  before: Arena | null;
  /** Whose view is outlined. */
  seat: number | null;
  /** What to write under a beast. */
  nameOf(seat: number): string;
  /** Pixels to a cell. */
  zoom: number;
}

function centreOf(size: number, cell: number): Point {
  return { x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 };
}

function placeOf(size: number, arena: Arena | null, seat: number): Point | null {
  const cell = arena?.world.indexOf(LETTERS.charAt(seat)) ?? -1;
  return cell < 0 ? null : centreOf(size, cell);
}

/** On the short way, which may lead out over one edge and in over the other. */
function between(size: number, from: Point, to: Point, share: number): Point {
  const along = (a: number, b: number): number =>
    (mix(a, b - size * Math.round((b - a) / size), share) + size) % size;
  return { x: along(from.x, to.x), y: along(from.y, to.y) };
}

export function drawGrass(pen: Pen, size: number): void {
  pen.fillStyle = "#5d9c45";
  pen.fillRect(-0.15, -0.15, size + 0.3, size + 0.3);
  pen.fillStyle = "#a5d977";
  pen.fillRect(0, 0, size, size);
  for (let cell = 0; cell < size * size; cell++) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    pen.fillStyle = "#9bd16c";
    if ((x + y) % 2) pen.fillRect(x, y, 1, 1);
    if (speckle(cell) < 0.12)
      drawDisc(
        pen,
        x + 0.2 + speckle(cell, 1) * 0.6,
        y + 0.2 + speckle(cell, 2) * 0.6,
        0.06,
        "#eef9d8",
      );
  }
}

function drawFood(pen: Pen, { size, arena, before }: Meadow, share: number): void {
  const landed = Math.min(1, Math.max(0, (share - WALK) * 4));
  for (let cell = 0; cell < size * size; cell++) {
    const is = arena.world[cell] === MARK.food;
    const was = (before ?? arena).world[cell] === MARK.food;
    const grown = is ? (was ? 1 : landed) : Number(was && share < WALK);
    const { x, y } = centreOf(size, cell);
    if (grown > 0) drawSprite(pen, ART.apple, x, y - (1 - grown) * 0.6, 0.62 * grown);
  }
}

/** A 5x5 frame, with the parts that wrap around. */
function drawSight(pen: Pen, size: number, { x, y }: Point): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, size, size);
  pen.clip();
  Object.assign(pen, { fillStyle: "#ffffff40", strokeStyle: "#fff", lineWidth: 0.07 });
  for (const left of [x - size, x, x + size]) {
    for (const top of [y - size, y, y + size]) {
      pen.fillRect(left - 2.5, top - 2.5, 5, 5);
      pen.strokeRect(left - 2.5, top - 2.5, 5, 5);
    }
  }
  pen.restore();
}

/** Beasts grow with their energy, and stay visible from the back of a room. */
function girthOf(energy: number, zoom: number): number {
  return Math.min(1.35, 0.7 + Math.sqrt(energy) / 28) * Math.min(1.5, Math.max(1, 30 / zoom));
}

function drawBeast(pen: Pen, meadow: Meadow, seat: number, { x, y }: Point, energy: number): void {
  const girth = girthOf(energy, meadow.zoom);
  drawDisc(pen, x, y, girth * 0.52, colourOf(seat), "#fff");
  drawSprite(pen, creatureOf(seat), x, y, girth * 0.84);
  if (meadow.arena.hiding.includes(LETTERS.charAt(seat)))
    drawSprite(pen, ART.hidden, x, y + 0.1, girth * 1.1);
}

function drawDeaths(pen: Pen, { size, arena, before, zoom }: Meadow, share: number): void {
  const text = Math.max(0.55, 20 / zoom);
  for (const [seat, diedIn] of arena.diedIn.entries()) {
    const eater = arena.eatenBy[seat] ?? null;
    const last = diedIn === arena.round ? placeOf(size, before, seat) : null;
    if (!last) continue;
    const { x, y } = (eater !== null && placeOf(size, arena, eater)) || last;
    pen.globalAlpha = Math.min(1, 3 * (1 - share));
    if (eater === null) drawSprite(pen, ART.skull, x, y - share, text * 1.6);
    else drawSprite(pen, ART.bang, x, y, text * (1.5 + 2 * share));
    if (eater !== null) drawBurst(pen, x, y, text * 3, share, HARM);
    if (eater !== null)
      drawFloater(pen, `+${before?.energies[seat]}`, x, y - 0.5, text, share, GOLD);
    pen.globalAlpha = 1;
  }
}

/** `share` runs from 0 to 1 through the round. */
export function drawMeadow(pen: Pen, meadow: Meadow, share: number): void {
  const { size, arena, before, zoom } = meadow;
  const walked = ease(Math.min(1, share / WALK));
  const energies = (before && share < WALK ? before : arena).energies;
  const standing = energies.flatMap((energy, seat) => {
    const from = placeOf(size, before, seat);
    const to =
      placeOf(size, arena, seat) ?? placeOf(size, arena, arena.eatenBy[seat] ?? seat) ?? from;
    return energy > 0 && to ? [{ seat, energy, place: between(size, from ?? to, to, walked) }] : [];
  });
  const own = standing.find(({ seat }) => seat === meadow.seat);
  if (own) drawSight(pen, size, own.place);
  drawFood(pen, meadow, share);
  for (const { seat, energy, place } of standing) drawBeast(pen, meadow, seat, place, energy);

  const most = Math.max(...energies);
  const leads = energies.indexOf(most) === energies.lastIndexOf(most);
  const text = Math.max(0.3, 12 / zoom);
  for (const { seat, energy, place } of standing) {
    const girth = girthOf(energy, zoom);
    if (leads && energy === most)
      drawSprite(pen, ART.crown, place.x, place.y - girth * 0.66, girth * 0.65);
    const name = meadow.nameOf(seat);
    const half = name.length * text * 0.33 - marginOf(size);
    const x = Math.max(half, Math.min(size - half, place.x));
    drawLabel(pen, name, x, place.y + girth * 0.52 + text * 0.4, text);
  }
  if (before && share > WALK && share < 1) drawDeaths(pen, meadow, (share - WALK) / (1 - WALK));
}
