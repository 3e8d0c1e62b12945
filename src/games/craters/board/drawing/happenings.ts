// Draws the effects of events: blasts, splashes, numbers and ghosts.
import { phase } from "../../../../sdk/board/animation/tween.ts";
import { drawPlaced } from "../../../../sdk/board/drawing/layers.ts";
import { drawTrail } from "../../../../sdk/board/side-view/figures/aiming.ts";
import {
  drawBlast,
  drawDot,
  drawHpChange,
  drawSparkle,
  drawSplash,
  LENGTHS,
  shakeOf,
} from "../../../../sdk/board/side-view/figures/effects.ts";
import { drawGhost, WORM_HEIGHT } from "../../../../sdk/board/side-view/figures/worm.ts";
import { THEMES } from "../../../../sdk/board/side-view/landscape/themes.ts";
import { trace } from "../../../../sdk/board/side-view/shapes.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { WORM_RADIUS } from "../../rules/figures.ts";
import { muzzleOf, pointAt } from "../../rules/physics/geometry.ts";
import type { Event, Level, Point } from "../../rules/types.ts";
import { HANDLING } from "../../rules/weapons/kinds.ts";
import { type Frame, type Happening, isFlight } from "../animation/frame.ts";
import { PAUSES, pointsOf } from "../animation/schedule.ts";
import { WEAPON_PICTURES } from "../pictures.ts";

/** `pixel` is the size of a screen pixel in cells, and worms are drawn `magnify` times their size. */
export interface Scale {
  pixel: number;
  magnify: number;
}

const GHOST_MS = 1100;
const PELLETS_MS = 260;
const MUZZLE_FLASH_MS = 180;

export function hatOf({ x, y }: Point, { magnify }: Scale): Point {
  return { x, y: y + WORM_RADIUS - WORM_HEIGHT * magnify };
}

/** Returns how far the blasts move the picture, in pixels. */
export function shakeIn({ happenings }: Frame): Point {
  const shakes = happenings.flatMap(({ event, age }) =>
    event.type === "blast" ? shakeOf(event.radius, age) : [],
  );
  return shakes.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
}

/** These effects lie behind the worms, so that a thrown worm stays in sight. */
export function drawBlasts(ctx: Context2D, level: Level, { happenings }: Frame): void {
  for (const { event, age } of happenings) {
    if (event.type === "blast" && age < LENGTHS.blast)
      drawBlast(ctx, event, event.radius, age, THEMES[level.landscape]);
  }
}

function drawFiring(ctx: Context2D, { event, age, place }: Happening): void {
  if (event.type === "pellets" && age < PELLETS_MS) {
    ctx.beginPath();
    for (const end of event.ends) trace(ctx, [event, end]);
    Object.assign(ctx, { strokeStyle: "#fff3b0", lineWidth: 2.2 * (1 - age / PELLETS_MS) });
    ctx.stroke();
  }
  if (event.type !== "fired" || !["arc", "line"].includes(HANDLING[event.weapon].aim)) return;
  const tip = pointAt(muzzleOf(place), event.angle, 24);
  if (event.weapon === "bat" && age < LENGTHS.sparkle) drawSparkle(ctx, tip, age, "#ffe066");
  const isGun = event.weapon === "bazooka" || event.weapon === "shotgun";
  if (isGun && age < MUZZLE_FLASH_MS)
    drawDot(ctx, tip, 10 * (1 - age / MUZZLE_FLASH_MS), "#fff3b0");
}

export function drawHappening(
  ctx: Context2D,
  level: Level,
  happening: Happening,
  scale: Scale,
): void {
  const { event, age, place } = happening;
  const showHp = (change: number): void => {
    if (age < LENGTHS.number) drawHpChange(ctx, hatOf(place, scale), change, age, scale.pixel);
  };
  drawFiring(ctx, happening);
  if (event.type === "splash" && age < LENGTHS.splash) drawSplash(ctx, event, age);
  if (event.type === "hurt") showHp(-event.damage);
  if (event.type === "died") {
    const risen = phase(age, event.cause === "damage" ? PAUSES.dying : 150, GHOST_MS);
    if (risen > 0 && risen < 1) drawGhost(ctx, place, risen);
  }
  if (event.type === "teleported" && age < LENGTHS.sparkle)
    for (const end of [place, event]) drawSparkle(ctx, end, age, "#d9a8ff");
  if (event.type !== "collected") return;
  if (event.holds === "health") showHp(level.figures.crateHp);
  else if (age < LENGTHS.number) {
    const above = { x: place.x, y: hatOf(place, scale).y - (44 + age / 30) * scale.pixel };
    drawPlaced(ctx, WEAPON_PICTURES[event.holds], above, 0.8 * scale.pixel);
  }
}

/** With reduced motion nothing is animated, so a still picture shows where the shot went and whom it hurt. */
export function drawOutcome(ctx: Context2D, frame: Frame, events: Event[], scale: Scale): void {
  const damage = new Map<number, number>();
  for (const event of events) {
    if (isFlight(event)) drawTrail(ctx, pointsOf(event.path), scale.pixel);
    if (event.type === "hurt") damage.set(event.worm, (damage.get(event.worm) ?? 0) + event.damage);
  }
  for (const [id, lost] of damage) {
    const worm = frame.worms[id];
    if (worm) drawHpChange(ctx, hatOf(worm, scale), -lost, LENGTHS.number / 2, scale.pixel);
  }
}
