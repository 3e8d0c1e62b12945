// Armies and missiles on their way, and the ways ahead of them.

import { drawDisc, drawShadow, mix } from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Point } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import { routeOf } from "../../rules/military/marches.ts";
import type { Journey, Level, View } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { centreOf } from "./ground.ts";
import { drawArmy } from "./pieces.ts";

/** Armies walk this far below the sectors' centres. */
const LANE = 0.3;

export function drawWay(pen: Pen, points: Point[], colour: string): void {
  if (points.length < 2) return;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.setLineDash([0.001, 0.07]);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.04, lineCap: "round" });
  pen.stroke();
  pen.setLineDash([]);
  const { x, y } = at(points, points.length - 1);
  drawDisc(pen, x, y, 0.04, colour, "#fff");
}

function onFoot({ x, y }: Point): Point {
  return { x, y: y + LANE };
}

/** `time` is in steps. It runs up to one ahead, so that the goal is reached when the news comes. */
function placeOf(
  level: Level,
  journey: Journey,
  steps: number,
  time: number,
): Point & { share: number } {
  const [from, to] = [centreOf(level, journey.from), centreOf(level, journey.to)];
  const share = Math.min(1, Math.max(0, 1 - (journey.arrives - time) / steps));
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), share };
}

export function drawWays(pen: Pen, level: Level, view: View, pace: number): void {
  for (const march of Object.values(view.marches)) {
    const { to, goal } = march;
    const rest = goal === undefined ? [] : routeOf(view, level, { ...march, from: to, to: goal });
    const ahead = [to, ...rest].map((id) => centreOf(level, id));
    const now = placeOf(level, march, level.figures.steps.march, view.step + pace);
    drawWay(pen, [now, ...ahead].map(onFoot), colourOf(march.seat));
  }
  for (const missile of Object.values(view.missiles)) {
    const now = placeOf(level, missile, level.figures.steps.missile, view.step + pace);
    drawWay(pen, [now, centreOf(level, missile.to)], colourOf(missile.seat));
  }
}

export function drawTravellers(pen: Pen, level: Level, view: View, pace: number): void {
  for (const march of Object.values(view.marches)) {
    const now = placeOf(level, march, level.figures.steps.march, view.step + pace);
    drawArmy(pen, onFoot(now), march.seat, march.troops, pace);
  }
  for (const missile of Object.values(view.missiles)) {
    const { x, y, share } = placeOf(level, missile, level.figures.steps.missile, view.step + pace);
    const goal = centreOf(level, missile.to);
    drawShadow(pen, x, y, 0.1);
    pen.save();
    pen.translate(x, y - Math.sin(share * Math.PI) * 0.5);
    pen.rotate(Math.atan2(goal.y - y, goal.x - x) + Math.PI / 4);
    drawSprite(pen, ART.rocket, 0, 0, 0.34);
    pen.restore();
  }
}
