// Draws moving armies and missiles, and the routes ahead of them.

import { lerp } from "../../../../sdk/board/animation/tween.ts";
import { drawDisc, drawShadow } from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import { routeOf } from "../../rules/military/marches.ts";
import type { Journey, Level, View } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { centreOf } from "./ground.ts";
import { drawArmy } from "./pieces.ts";

/** Armies walk this far below the sectors' centres. */
const MARCH_OFFSET = 0.3;

export function drawRoute(ctx: Context2D, points: Point[], colour: string): void {
  if (points.length < 2) return;
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  ctx.setLineDash([0.001, 0.07]);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: 0.04, lineCap: "round" });
  ctx.stroke();
  ctx.setLineDash([]);
  const { x, y } = at(points, points.length - 1);
  drawDisc(ctx, x, y, 0.04, colour, "#fff");
}

function marchPosition({ x, y }: Point): Point {
  return { x, y: y + MARCH_OFFSET };
}

/**
 * `time` is in steps. It runs up to one step ahead of the view, so that an army arrives on screen
 * just as the server reports it.
 */
function placeOf(
  level: Level,
  journey: Journey,
  steps: number,
  time: number,
): Point & { travelled: number } {
  const [from, to] = [centreOf(level, journey.from), centreOf(level, journey.to)];
  const travelled = Math.min(1, Math.max(0, 1 - (journey.arrives - time) / steps));
  return { x: lerp(from.x, to.x, travelled), y: lerp(from.y, to.y, travelled), travelled };
}

export function drawRoutes(ctx: Context2D, level: Level, view: View, fraction: number): void {
  for (const march of Object.values(view.marches)) {
    const { to, goal } = march;
    const rest = goal === undefined ? [] : routeOf(view, level, { ...march, from: to, to: goal });
    const ahead = [to, ...rest].map((id) => centreOf(level, id));
    const now = placeOf(level, march, level.figures.steps.march, view.step + fraction);
    drawRoute(ctx, [now, ...ahead].map(marchPosition), colourOf(march.seat));
  }
  for (const missile of Object.values(view.missiles)) {
    const now = placeOf(level, missile, level.figures.steps.missile, view.step + fraction);
    drawRoute(ctx, [now, centreOf(level, missile.to)], colourOf(missile.seat));
  }
}

export function drawMovingForces(ctx: Context2D, level: Level, view: View, fraction: number): void {
  for (const march of Object.values(view.marches)) {
    const now = placeOf(level, march, level.figures.steps.march, view.step + fraction);
    drawArmy(ctx, marchPosition(now), march.seat, march.troops, fraction);
  }
  for (const missile of Object.values(view.missiles)) {
    const { x, y, travelled } = placeOf(
      level,
      missile,
      level.figures.steps.missile,
      view.step + fraction,
    );
    const goal = centreOf(level, missile.to);
    drawShadow(ctx, x, y, 0.1);
    ctx.save();
    ctx.translate(x, y - Math.sin(travelled * Math.PI) * 0.5);
    ctx.rotate(Math.atan2(goal.y - y, goal.x - x) + Math.PI / 4);
    drawPicture(ctx, ART.rocket, 0, 0, 0.34);
    ctx.restore();
  }
}
