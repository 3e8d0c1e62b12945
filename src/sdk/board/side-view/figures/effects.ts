// The effects of shots. Each is a function of its age in milliseconds, so none has a state.
import { easeOut, phase, pop } from "../../animation/tween.ts";
import { PALETTE } from "../../solids/palette.ts";
import { noiseAt } from "../../solids/vector.ts";
import type { Point } from "../../viewport/camera.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import type { Theme } from "../landscape/themes.ts";
import { fillShape, ring, setFont } from "../shapes.ts";

/** The effects last this many milliseconds. */
export const LENGTHS = { blast: 1000, splash: 800, number: 1100, sparkle: 600 };

/** Each flame of a blast has a colour, a share of the blast's size, and the age at which it is gone. */
const FLAMES = [
  ["#f4572b", 1.3, 480],
  ["#ff9f2a", 1.02, 430],
  ["#ffe066", 0.74, 380],
  ["#fffdf0", 0.42, 320],
] as const;
/** Debris falls this fast, in units per square second. */
const GRAVITY = 520;

export function drawDot(ctx: Context2D, { x, y }: Point, radius: number, colour: string): void {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** Returns where a particle is that was thrown upward, within `fan` radians to each side. */
function thrown(from: Point, index: number, fan: number, speed: number, age: number): Point {
  const angle = fan * (2 * noiseAt(index, from.x) - 1);
  const [seconds, own] = [age / 1000, speed * (0.5 + 0.6 * noiseAt(from.y, index))];
  return {
    x: from.x + Math.sin(angle) * own * seconds,
    y: from.y - Math.cos(angle) * own * seconds + (GRAVITY * seconds * seconds) / 2,
  };
}

function drawSmoke(ctx: Context2D, centre: Point, radius: number, age: number): void {
  const done = phase(age, 60, LENGTHS.blast - 60);
  for (let puff = 0; puff < 7; puff++) {
    const angle = Math.PI * (0.95 + 0.18 * puff);
    const reach = radius * (0.35 + 0.6 * noiseAt(puff, centre.x)) * easeOut(done);
    const x = centre.x + Math.cos(angle) * reach * 1.2;
    const y = centre.y + Math.sin(angle) * reach * 1.3 - radius * 0.7 * done;
    const size =
      radius * (0.3 + 0.22 * noiseAt(centre.y, puff)) * Math.min(1, 8 * done, 1.7 * (1 - done));
    fillShape(
      ctx,
      ring({ x, y }, 9, () => size, puff),
      "#8d84a3",
    );
    const lit = { x: x - size / 6, y: y - size / 6 };
    fillShape(
      ctx,
      ring(lit, 9, () => size * 0.74, puff),
      "#b3abc4",
    );
  }
}

/** Draws a flash, a star of fire, smoke and flying ground. `radius` is that of the crater. */
export function drawBlast(
  ctx: Context2D,
  centre: Point,
  radius: number,
  age: number,
  theme: Theme,
): void {
  drawSmoke(ctx, centre, radius, age);
  const wave = phase(age, 0, 300);
  if (wave < 1) {
    ctx.globalAlpha = 0.55 * (1 - wave);
    drawDot(ctx, centre, radius * (1 + easeOut(wave)), "#fff6d8");
    ctx.globalAlpha = 1;
  }
  for (const [index, [colour, share, gone]] of FLAMES.entries()) {
    const size = radius * share * pop(phase(age, 0, 170)) * (1 - phase(age, 220, gone - 220) ** 2);
    const spike = (corner: number): number =>
      size * (corner % 2 ? 0.62 + 0.04 * index : 0.82 + 0.36 * noiseAt(corner, index + centre.x));
    if (age < gone) fillShape(ctx, ring(centre, 22, spike, index + age / 900), colour);
  }
  if (age < 60) drawDot(ctx, centre, radius, "#fff");
  const colours = [theme.strata.at(-1), theme.turf[0], theme.strata[2], theme.hollow, "#fff3b0"];
  for (let index = 0; index < radius * 0.6; index++) {
    const place = thrown(centre, index, 1.25, 130 + 4 * radius, age);
    const size = (1.6 + 2.6 * noiseAt(index)) * Math.min(1, 4 * (1 - age / LENGTHS.blast));
    fillShape(
      ctx,
      ring(place, 4, () => size, index + age / 110),
      colours[index % 5] ?? "",
    );
  }
}

/** Returns how far a blast moves the picture at an age, in pixels. */
export function shakeOf(radius: number, age: number): Point {
  const strength = (radius / 6.5) * (1 - phase(age, 0, 420)) ** 2;
  return { x: strength * Math.sin(age / 11), y: strength * Math.cos(age / 15) };
}

export function drawSplash(ctx: Context2D, place: Point, age: number): void {
  const done = phase(age, 0, LENGTHS.splash);
  ctx.beginPath();
  ctx.ellipse(place.x, place.y + 1, 8 + 30 * easeOut(done), 2 + 4 * done, 0, 0, 2 * Math.PI);
  Object.assign(ctx, { strokeStyle: "#fff", lineWidth: 3 * (1 - done) + 0.01 });
  ctx.stroke();
  for (let index = 0; index < 18; index++) {
    const drop = thrown(place, index, 0.42, 200, age);
    const radius = (2 + 3 * noiseAt(index)) * (1 - 0.7 * done);
    if (drop.y <= place.y) drawDot(ctx, drop, radius, index % 3 ? "#fff" : PALETTE.shallow);
  }
}

/** Stars fly apart, for something magical. */
export function drawSparkle(ctx: Context2D, centre: Point, age: number, colour: string): void {
  const done = phase(age, 0, LENGTHS.sparkle);
  const places = ring(centre, 10, (index) => (index % 2 ? 34 : 22) * easeOut(done), done);
  for (const [index, place] of places.entries()) {
    const star = ring(place, 8, (corner) => (corner % 2 ? 2 : 6) * (1 - done));
    fillShape(ctx, star, index % 2 ? colour : "#fff");
  }
}

/** Draws text with a dark outline. `size` is in the world's units. */
export function drawCaption(
  ctx: Context2D,
  text: string,
  { x, y }: Point,
  size: number,
  colour = "#fff",
): void {
  // Browsers round or refuse tiny font sizes, so the text is set large and scaled down.
  ctx.save();
  ctx.transform(size / 24, 0, 0, size / 24, x, y);
  setFont(ctx, 24);
  Object.assign(ctx, { textAlign: "center", lineJoin: "round", lineWidth: 6.5 });
  Object.assign(ctx, { strokeStyle: PALETTE.ink, fillStyle: colour });
  ctx.strokeText(text, 0, 8);
  ctx.fillText(text, 0, 8);
  ctx.restore();
}

/** A change of HP pops up above a worm's tag and rises. `top` is the top of its hat. */
export function drawHpChange(
  ctx: Context2D,
  top: Point,
  change: number,
  age: number,
  pixel: number,
): void {
  const done = phase(age, 0, LENGTHS.number);
  const size = (20 + Math.min(14, Math.abs(change) / 4)) * pixel * pop(phase(age, 0, 240));
  const place = { x: top.x, y: top.y - (40 + 22 * easeOut(done)) * pixel };
  ctx.globalAlpha = 1 - phase(done, 0.8, 0.2);
  drawCaption(
    ctx,
    `${change > 0 ? "+" : "−"}${Math.abs(change)}`,
    place,
    size,
    change > 0 ? "#a8f08a" : "#fff",
  );
  ctx.globalAlpha = 1;
}
