// Draws the flat marks on the map: outlines, routes, the sizes of armies, and bars.

import { drawArrow, drawText } from "../../../../sdk/board/isometric/markers.ts";
import { tracePolygon } from "../../../../sdk/board/isometric/polygons.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { symbolOf, teamOf } from "../../../../sdk/board/teams.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { buildingsOf } from "../../rules/economy/towers.ts";
import { fullHp } from "../../rules/figures.ts";
import { compactNumber } from "../describe.ts";
import type { Island, Spot } from "../layout.ts";
import type { Army } from "./armies.ts";
import type { Frame } from "./frame.ts";

export interface Marks {
  selected: number | null;
  cursor: number | null;
  /** The army that is being aimed can reach these sectors, and `aimedAt` is the chosen one. */
  targets: number[];
  aimedAt: number | null;
  dangers: number[];
  /** An arrow runs through these points. */
  arrow: Point[];
}

const BAR = { width: 84, height: 13 };

function outline(
  ctx: Context2D,
  island: Island,
  sector: number,
  strokeStyle: string,
  extent: number,
  dash: number[] = [],
): void {
  ctx.beginPath();
  tracePolygon(ctx, island.outlineOf(sector, extent));
  Object.assign(ctx, { strokeStyle, lineWidth: 8, lineJoin: "round", lineCap: "butt" });
  ctx.setLineDash(dash);
  ctx.stroke();
  ctx.setLineDash([]);
}

export function drawOutlines(ctx: Context2D, island: Island, marks: Marks): void {
  for (const sector of marks.dangers) outline(ctx, island, sector, "#b3261e", 0.86, [16, 12]);
  for (const sector of marks.targets) {
    const isAimedAt = sector === marks.aimedAt;
    outline(
      ctx,
      island,
      sector,
      isAimedAt ? PALETTE.flame : "#fff",
      0.92,
      isAimedAt ? [] : [26, 18],
    );
    ctx.fillStyle = isAimedAt ? "#ffffff80" : "#ffffff4d";
    ctx.fill();
  }
  if (marks.selected !== null) outline(ctx, island, marks.selected, "#fff", 0.93);
  if (marks.cursor !== null) outline(ctx, island, marks.cursor, PALETTE.ink, 0.88, [26, 18]);
}

export function drawRoute(ctx: Context2D, points: Point[], strokeStyle: string): void {
  ctx.beginPath();
  for (const { x, y } of [...points].reverse()) ctx.lineTo(x, y);
  Object.assign(ctx, { strokeStyle, lineWidth: 11, lineCap: "round" });
  ctx.setLineDash([0.1, 26]);
  ctx.stroke();
  ctx.setLineDash([]);
}

export function drawAim(ctx: Context2D, points: Point[]): void {
  ctx.save();
  ctx.scale(2, 2);
  const halved = points.map(({ x, y }) => ({ x: x / 2, y: y / 2 }));
  for (const [index, tip] of halved.slice(1).entries()) {
    const tail = at(halved, index);
    if (Math.hypot(tip.x - tail.x, tip.y - tail.y) > 28) drawArrow(ctx, tail, tip);
  }
  ctx.restore();
}

/** The badge has the same size on the screen at any zoom. `pixel` is the size of a CSS pixel in world units. */
export function drawArmyBadge(ctx: Context2D, { seat, troops, place }: Army, pixel: number): void {
  const text = compactNumber(total(troops));
  const width = 22 + 7.5 * text.length;
  ctx.save();
  ctx.transform(pixel, 0, 0, pixel, place.x, place.y + 28);
  ctx.beginPath();
  ctx.roundRect(-width / 2, -4, width, 17, 8.5);
  Object.assign(ctx, { strokeStyle: "#fff", lineWidth: 3, fillStyle: teamOf(seat).dark });
  ctx.stroke();
  ctx.fill();
  drawText(ctx, text, { x: 6, y: 4.5 }, 12.5, "#fff");
  ctx.transform(5, 0, 0, 5, 9 - width / 2, 4.5);
  ctx.fill(new Path2D(symbolOf(seat)));
  ctx.restore();
}

/** Draws the progress of a sector's jobs, and the HP of its damaged buildings. */
export function drawBars(ctx: Context2D, { island, view }: Frame, sector: number): void {
  const { figures } = island.level;
  const { tower, site } = at(view.sectors, sector);
  const bar = (spot: Spot, height: number, filled: number, colour: string): void => {
    const { x, y } = island.placeOf(sector, spot, -BAR.width / 2, -height);
    for (const [inset, share, fillStyle] of [
      [0, 1, PALETTE.ink],
      [3, filled, colour],
    ] as const) {
      ctx.beginPath();
      ctx.roundRect(
        x + inset,
        y + inset,
        (BAR.width - 2 * inset) * Math.min(1, share),
        BAR.height - 2 * inset,
        7,
      );
      ctx.fillStyle = fillStyle;
      ctx.fill();
    }
  };
  if (site) bar("tower", 100, site.work / figures.buildings.tower.manSteps, PALETTE.gold);
  if (!tower) return;
  const { research, construction, production } = tower.inside ?? {};
  if (research) bar("lab", 78, research.work / research.needed, PALETTE.gold);
  if (construction)
    bar(construction.building, 96, construction.work / construction.needed, PALETTE.gold);
  if (production?.invention === "nuke")
    bar("factory", 96, production.work / production.needed, PALETTE.gold);
  for (const [kind, { hp }] of buildingsOf(tower)) {
    const left = hp / fullHp(figures, kind, tower.epoch);
    if (left < 1) bar(kind, kind === "tower" ? -18 : 60, left, left < 0.35 ? "#ff6a5c" : "#7be07b");
  }
}
