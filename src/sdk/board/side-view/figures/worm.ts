// Draws a worm. Its pictures stand on the origin, face right and are about 44 high without the hat.

import { at } from "../../../game/json.ts";
import { drawLayers, drawPlaced, type Layer, oval } from "../../drawing/layers.ts";
import { PALETTE } from "../../solids/palette.ts";
import { symbolOf, teamOf } from "../../teams.ts";
import type { Point } from "../../viewport/camera.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import { drawStamp } from "./stamps.ts";

const INK = PALETTE.ink;
/** At this size, a worm fits a disc of radius 8 and is `WORM_HEIGHT` high with its hat. */
export const WORM_SIZE = 0.72;
export const WORM_HEIGHT = 43;

export interface WormPose extends Point {
  seat: number;
  /** The point x, y is where it stands. It faces left at -1, and right at 1. */
  facing: number;
  size: number;
  mood: "keen" | "worried" | "shocked";
  /** It looks at this point. */
  looksAt?: Point;
  /** It leans clockwise around its feet by this many radians. */
  lean?: number;
  /** It tumbles clockwise around its middle by this many radians. */
  tumble?: number;
  /** Above 0 it is long and low, and below 0 it is tall and thin. */
  stretch?: number;
  isInAir?: boolean;
  /** A worm that has just been hit is white. */
  flashes?: boolean;
  /** It holds a picture, which points at an angle in radians. 0 is right, and pi / 2 is up. */
  holds?: { layers: readonly Layer[]; angle: number; size: number };
}

function skin(colour: string, grow: number): Layer[] {
  return [
    ["M-23-6Q-17-11-12-6Q-3 0 0-12Q1-18-1-26", "none", colour, 11 + grow],
    ["M-4-7Q2-12 0-26", "none", colour, 15 + grow],
    [oval(1, -31, 12 + grow / 2, 12.5 + grow / 2), colour],
  ];
}

const FIGURE_AREA = { left: -32, top: -74, right: 21, bottom: 4 };
const BODY = [...skin(INK, 3.2), ...skin("#f58f96", 0)];
const LIT_SIDE: Layer[] = [
  ...skin("#ffb9b0", -3),
  ["M-16-11q2 4 0 8M-9-8q1 4-2 7M-6-13q6 4 14 2", "none", "#e07684", 1.1],
];
const FLASH = skin("#fff", 0);
const HAND: Layer[] = [[oval(-5, 3, 4), "#ffb9b0", INK, 2.6]];
const SHADOW: Layer[] = [[oval(-6, 0.5, 19, 3.2), "#1f2f5540"]];
const MOUTHS: Record<WormPose["mood"], Layer[]> = {
  keen: [["M0-24.5q4 4.5 9 .5", "none", INK, 1.4]],
  worried: [["M2-22.5q3-2.5 6 0", "none", INK, 1.4]],
  shocked: [[oval(5, -22.5, 2.8, 3), "#7a2438"]],
};
const EYES: Layer[] = [0.5, 9].map((x) => [oval(x, -32, 4.2, 5.2), "#fff", INK, 1.6]);
const WIDE_EYES: Layer[] = [0, 9.5].map((x) => [oval(x, -32, 5, 6.2), "#fff", INK, 1.6]);
const PUPILS: Layer[] = [[oval(0.5, -32, 2.1, 2.7) + oval(9, -32, 2.1, 2.7), INK]];
const SMALL_PUPILS: Layer[] = [[oval(0, -32, 1.5, 1.9) + oval(9.5, -32, 1.5, 1.9), INK]];

/** Each team's hat has a shape of its own, in the order of the teams' symbols. */
const HATS = [
  "M-13 0A13 14 0 0 1 13 0Z",
  "M-13 0L-1-23L13 0Z",
  "M-10 0V-19H10V0Z",
  "M-9 0L-15-10L0-22L15-10L9 0Z",
  "M-12 0L-15-18L-6-12L0-21L6-12L15-18L12 0Z",
  "M-9 0V-9A6 6 0 1 1-5-17A6 6 0 0 1 5-17A6 6 0 1 1 9-9V0Z",
  "M-12 0L-7-9L-13-19H13L7-9L12 0Z",
  "M-8 0L-16-17H16L8 0Z",
  "M-12 0Q-22-12-6-15H-1V-19H1V-15H6Q22-12 12 0Z",
  "M-12 0L-18-20L-7-13H7L18-20L12 0Z",
];

function drawHat(ctx: Context2D, seat: number, isKnockedOff: boolean): void {
  const { bright, dark, symbol } = teamOf(seat);
  ctx.translate(0, isKnockedOff ? -46 : -39.5);
  ctx.rotate(isKnockedOff ? -0.4 : -0.14);
  drawLayers(ctx, [
    [at(HATS, symbol), bright, INK, 3.2],
    ["M-13.5 0H14.5", "none", INK, 6.6],
    ["M-13.5 0H14.5", "none", dark, 4],
  ]);
  drawPlaced(ctx, [[symbolOf(seat), "#fff"]], { x: -0.5, y: -8 }, 3.9);
}

/** Draws all of a worm that stays the same from frame to frame. */
function drawFigure(ctx: Context2D, { seat, mood, flashes = false }: WormPose): void {
  drawStamp(ctx, `worm ${seat} ${mood} ${flashes}`, FIGURE_AREA, (own) => {
    own.save();
    drawLayers(own, BODY);
    drawPlaced(own, flashes ? FLASH : LIT_SIDE, { x: -0.8, y: -1.2 }, 1);
    drawLayers(own, [...(mood === "shocked" ? WIDE_EYES : EYES), ...MOUTHS[mood]]);
    drawHat(own, seat, mood === "shocked");
    own.restore();
  });
}

function drawPupils(ctx: Context2D, { x, y, facing, size, mood, looksAt }: WormPose): void {
  const look = looksAt ? Math.atan2(looksAt.y - y + 32 * size, (looksAt.x - x) * facing) : -0.2;
  const shift = { x: 1.6 * Math.cos(look), y: 2 * Math.sin(look) };
  drawPlaced(ctx, mood === "shocked" ? SMALL_PUPILS : PUPILS, shift, 1);
}

export function drawWorm(ctx: Context2D, pose: WormPose): void {
  const { x, y, facing, size, holds, lean = 0, tumble = 0, stretch = 0 } = pose;
  ctx.save();
  ctx.transform(size, 0, 0, size, x, y);
  ctx.rotate(lean);
  ctx.translate(0, -16);
  ctx.rotate(tumble);
  ctx.translate(0, 16);
  ctx.scale(facing, 1);
  if (!pose.isInAir) drawLayers(ctx, SHADOW);
  ctx.save();
  ctx.scale(1 + stretch, 1 - stretch);
  drawFigure(ctx, pose);
  drawPupils(ctx, pose);
  ctx.restore();
  if (holds) {
    const angle = holds.angle + lean;
    const elevation = Math.atan2(Math.sin(angle), facing * Math.cos(angle));
    const grip = { x: 9 + 6 * Math.cos(elevation), y: -13 - 6 * Math.sin(elevation) };
    drawPlaced(ctx, holds.layers, grip, holds.size, -elevation);
    drawPlaced(ctx, HAND, grip, 0.9, -elevation);
  }
  ctx.restore();
}

const GHOST: Layer[] = [
  ["M-11-2V-24A11 11 0 0 1 11-24V-2L5.5-6L0-1L-5.5-6Z", "#fff", "#b3abc4", 2.4],
  ["M-4-25v2M4-25v2", "none", INK, 3],
  [oval(0, -42, 9, 2.6), "none", PALETTE.gold, 2.4],
];

/** A dead worm's ghost rises and fades as `fraction` runs from 0 to 1. */
export function drawGhost(ctx: Context2D, { x, y }: Point, fraction: number): void {
  ctx.globalAlpha = 0.9 * Math.min(1, 5 * fraction, 2.5 * (1 - fraction));
  drawPlaced(ctx, GHOST, { x: x + 4 * Math.sin(8 * fraction), y: y - 70 * fraction }, WORM_SIZE);
  ctx.globalAlpha = 1;
}
