// The aim, and the paths that a jump and both weapons would take.

import { drawDisc, drawLabel, GOLD, HARM, INK } from "../../../../sdk/board/drawing/paint.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { type Landing, pointAt } from "../../rules/physics/ballistics.ts";
import { along, rayOf } from "../../rules/physics/geometry.ts";
import type { Disc, Level, Point, Weapon, Worm } from "../../rules/types.ts";
import type { Forecast } from "../forecast.ts";
import type { Say } from "../types.ts";
import { flipped } from "./landscape.ts";

/** A path's colour, and its dashes in pixels: they differ in both. */
const PLAIN_PATH: [string, number[]] = [GOLD, []];
const PATHS: Partial<Record<Weapon | "jump", [string, number[]]>> = {
  bazooka: ["#ff8a4d", [8, 8]],
  jump: ["#fff", [0.1, 9]],
};
const HANDLE_PIXELS = 70;

/** Where the sight is drawn. It can be dragged. */
export function handleOf(worm: Worm, pixel: number): Point {
  return along(rayOf(worm, worm.heading), worm.radius + HANDLE_PIXELS * pixel);
}

function strokeTwice(pen: Pen, colour: string, width: number): void {
  Object.assign(pen, { lineCap: "round", strokeStyle: `${INK}99`, lineWidth: width * 1.7 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke();
}

function drawRing(pen: Pen, level: Level, disc: Disc, colour: string, pixel: number): void {
  const { x, y } = flipped(level, disc);
  pen.beginPath();
  pen.arc(x, y, disc.radius, 0, 2 * Math.PI);
  strokeTwice(pen, colour, 2.5 * pixel);
}

export function drawForecast(
  pen: Pen,
  level: Level,
  { aimed, turnCost, shots, jump }: Forecast,
  pixel: number,
  say: Say,
): void {
  const drawPath = (kind: keyof typeof PATHS, { flight, end }: Landing, drop: number): void => {
    const [colour, dashes] = PATHS[kind] ?? PLAIN_PATH;
    pen.beginPath();
    for (let step = 0; step <= 48; step++) {
      const { x, y } = flipped(level, pointAt(level.figures, flight, (flight.seconds * step) / 48));
      pen.lineTo(x, y);
    }
    pen.setLineDash(dashes.map((dash) => dash * pixel));
    strokeTwice(pen, colour, (kind === "rifle" ? 2 : 3.5) * pixel);
    pen.setLineDash([]);
    drawRing(pen, level, { ...end, radius: Math.max(end.radius, 4 * pixel) }, colour, pixel);
    const { x, y } = flipped(level, end);
    const name = say(kind === "jump" ? "board.jump" : `weapon.${kind}`);
    drawLabel(pen, name, x, y + 0.3 + drop * pixel, 11 * pixel, colour);
  };
  if (jump) drawPath("jump", jump, 10);
  for (const [index, shot] of shots.entries()) {
    drawPath(shot.weapon, shot, 22 + 12 * index);
    for (const worm of shot.hit)
      drawRing(pen, level, { ...worm, radius: 1.7 * worm.radius }, HARM, pixel);
  }
  const handle = handleOf(aimed, pixel);
  const { x, y } = flipped(level, handle);
  drawDisc(pen, x, y, 14 * pixel, "#ffffff55");
  drawRing(pen, level, { ...handle, radius: 14 * pixel }, "#fff", pixel);
  drawDisc(pen, x, y, 4 * pixel, HARM, "#fff");
  if (turnCost === 0) return;
  // Behind and below the worm, where no path or neighbour's name is.
  const back = flipped(level, {
    x: aimed.x - 26 * pixel * Math.cos(aimed.heading),
    y: aimed.y - aimed.radius - 18 * pixel,
  });
  drawLabel(pen, say("board.turnCost", { cost: turnCost }), back.x, back.y, 13 * pixel);
}
