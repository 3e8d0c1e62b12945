// Draws worms, items and shells.

import { phase, wobble } from "../../../../sdk/board/animation/tween.ts";
import { drawLayers, drawPlaced } from "../../../../sdk/board/drawing/layers.ts";
import { drawDot } from "../../../../sdk/board/side-view/figures/effects.ts";
import { FLAME } from "../../../../sdk/board/side-view/figures/props.ts";
import { stampPicture } from "../../../../sdk/board/side-view/figures/stamps.ts";
import {
  drawWorm,
  WORM_HEIGHT,
  WORM_SIZE,
  type WormPose,
} from "../../../../sdk/board/side-view/figures/worm.ts";
import { isInSight, type Sight } from "../../../../sdk/board/side-view/sight.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { WORM_RADIUS } from "../../rules/figures.ts";
import { distanceBetween } from "../../rules/physics/geometry.ts";
import type { EventOf, Item, Point, Worm } from "../../rules/types.ts";
import { HANDLING } from "../../rules/weapons/kinds.ts";
import { ageOf, type Frame, shellsOf } from "../animation/frame.ts";
import { PAUSES, placeAt } from "../animation/schedule.ts";
import {
  BARREL,
  CRATE,
  DYNAMITE,
  HEALTH,
  heldPicture,
  MINE,
  MINE_LIGHT,
  PARACHUTE,
  SHELL_PICTURES,
  WEAPON_PICTURES,
} from "../pictures.ts";

/** A worm is alarmed by a danger within the first distance, and worried within the second. */
const ALARM = { shocked: 70, worried: 170 };
const CRATE_DROP = 190;
const SMOKE = { puffs: 16, steps: 2 };

/** Returns the shells in flight, and the explosives that are about to go off. */
function dangersOf(frame: Frame): Point[] {
  const lit = Object.values(frame.items).filter(
    ({ id, kind }) => kind === "dynamite" || fuseAge(frame, id) < Infinity,
  );
  return [...shellsOf(frame).map((shell) => placeAt(shell, frame.clock)), ...lit];
}

function fuseAge(frame: Frame, id: number): number {
  return ageOf(frame, (event) => event.type === "triggered" && event.id === id);
}

function moodOf(frame: Frame, worm: Worm, danger: Point | undefined): WormPose["mood"] {
  const distance = danger ? distanceBetween(worm, danger) : Infinity;
  const hurtAge = ageOf(frame, (event) => event.type === "hurt" && event.worm === worm.id);
  if (worm.id === frame.active && frame.wielded) return "keen";
  if (distance < ALARM.shocked || hurtAge < 600 || worm.hp === 0) return "shocked";
  const isTargeted = frame.worms[frame.active ?? -1]?.seat !== worm.seat && frame.active !== null;
  return distance < ALARM.worried || worm.hp <= 25 || isTargeted ? "worried" : "keen";
}

function motionPose(frame: Frame, worm: Worm): Partial<WormPose> {
  const motion = frame.motions.get(worm.id);
  if (!motion) {
    const landed = ageOf(frame, (event) => event.type === "bounced" && event.id === worm.id);
    return { stretch: 0.22 * wobble(phase(landed, 0, 320), 1) };
  }
  const steps = frame.clock - motion.at;
  if (motion.how === "walk") return { stretch: 0.13 * Math.sin(worm.x / 3) };
  if (motion.how !== "thrown") return { stretch: -0.1, isInAir: true };
  // It makes whole turns, so that it ends up on its feet. A small push only rocks it.
  const way = (motion.path.at(-2) ?? 0) - (motion.path[0] ?? 0);
  const turns = Math.sign(way) * Math.round(Math.abs(way) / 110);
  const done = steps / motion.steps;
  const tumble = turns
    ? 2 * Math.PI * turns * done
    : Math.sign(way) * 0.7 * Math.sin(Math.PI * done);
  return { tumble, mood: "shocked", isInAir: true, flashes: steps < 3 };
}

/** `magnify` enlarges worms while the camera is far away. */
export function drawWorms(ctx: Context2D, sight: Sight, frame: Frame, magnify: number): void {
  const dangers = dangersOf(frame);
  const active = frame.worms[frame.active ?? -1];
  const worms = Object.values(frame.worms).sort((a, b) => +(a === active) - +(b === active));
  for (const worm of worms.filter((one) => isInSight(sight, one, 2 * WORM_HEIGHT))) {
    const danger = leastBy(dangers, (one) => distanceBetween(worm, one));
    const dying = ageOf(frame, (event) => event.type === "died" && event.worm === worm.id);
    const swelling = dying < Infinity ? phase(dying, 0, PAUSES.dying) : 0;
    const recoil =
      1 -
      phase(
        ageOf(frame, ({ type }) => type === "fired"),
        0,
        260,
      );
    const wielded = worm === active && !frame.motions.has(worm.id) ? frame.wielded : null;
    const isAimed = wielded && ["arc", "line"].includes(HANDLING[wielded.weapon].aim);
    const angle = isAimed ? (wielded.angle * Math.PI) / 180 : Math.acos(worm.facing);
    const sighted = { x: worm.x + 99 * Math.cos(angle), y: worm.y - 99 * Math.sin(angle) };
    drawWorm(ctx, {
      ...worm,
      y: worm.y + WORM_RADIUS + 1.5,
      size: WORM_SIZE * magnify * (1 + 0.3 * swelling ** 2),
      mood: moodOf(frame, worm, danger),
      looksAt: danger ?? (worm === active ? sighted : active),
      lean: wielded ? -0.3 * recoil * worm.facing : 0.15 * swelling * Math.sin(24 * swelling),
      flashes: swelling > 0.8,
      ...(wielded && { holds: { ...heldPicture(wielded.weapon), angle } }),
      ...motionPose(frame, worm),
    });
  }
}

function drawCrate(ctx: Context2D, frame: Frame, crate: Extract<Item, { kind: "crate" }>): void {
  const age = ageOf(frame, (event) => event.type === "added" && event.item.id === crate.id);
  const left = 1 - phase(age, 0, PAUSES.crateFalling - 150);
  ctx.save();
  ctx.transform(0.52, 0, 0, 0.52, crate.x, crate.y - CRATE_DROP * left ** 1.4);
  ctx.rotate(0.3 * left * Math.sin(9 * left));
  drawLayers(ctx, left > 0 ? [...PARACHUTE, ...CRATE] : CRATE);
  drawPlaced(
    ctx,
    crate.holds === "health" ? HEALTH : WEAPON_PICTURES[crate.holds],
    { x: 0, y: -2 },
    0.6,
  );
  ctx.restore();
}

export function drawItem(ctx: Context2D, frame: Frame, item: Item): void {
  const fuse = fuseAge(frame, item.id);
  const isLit = fuse < Infinity;
  const jitter = isLit ? 0.12 * Math.sin(fuse / 18) : 0;
  if (item.kind === "crate") drawCrate(ctx, frame, item);
  if (item.kind === "barrel" && isLit) drawPlaced(ctx, BARREL, item, 0.6, jitter);
  else if (item.kind === "barrel") stampPicture(ctx, BARREL, item, 0.54);
  if (item.kind === "dynamite")
    drawPlaced(ctx, DYNAMITE, { x: item.x, y: item.y - 3 }, 0.44, jitter);
  if (item.kind === "mine") stampPicture(ctx, MINE, item, 0.44);
  if (item.kind === "mine" && isLit && fuse % 160 < 90) drawPlaced(ctx, MINE_LIGHT, item, 0.44);
  if (item.kind === "flame") {
    const flicker = Math.sin(frame.clock / 4 + item.id);
    drawPlaced(ctx, FLAME, { x: item.x, y: item.y - 3 }, 0.66 + 0.06 * flicker, 0.12 * flicker);
  }
}

function drawSmokeTrail(ctx: Context2D, shell: EventOf<"moved">, clock: number): void {
  const latest = Math.floor((clock - shell.at) / SMOKE.steps);
  for (let puff = Math.max(2, latest - SMOKE.puffs); puff < latest; puff++) {
    const left = shell.at + puff * SMOKE.steps;
    const age = (clock - left) / (SMOKE.steps * (SMOKE.puffs + 1));
    ctx.globalAlpha = 0.85 * Math.max(0, 1 - age);
    drawDot(ctx, placeAt(shell, left), 1.5 + (shell.how === "rocket" ? 4 : 0) * age, "#fff");
  }
  ctx.globalAlpha = 1;
}

export function drawShells(ctx: Context2D, frame: Frame, magnify: number): void {
  for (const shell of shellsOf(frame)) {
    const { layers, size, turns } = SHELL_PICTURES[shell.how];
    const place = placeAt(shell, frame.clock);
    const [behind, ahead] = [placeAt(shell, frame.clock - 3), placeAt(shell, frame.clock + 3)];
    const heading = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
    const turn = { points: heading, spins: place.x / 9, upright: 0 }[turns];
    if (turns !== "upright") drawSmokeTrail(ctx, shell, frame.clock);
    drawPlaced(ctx, layers, place, size * magnify, turn);
  }
}
