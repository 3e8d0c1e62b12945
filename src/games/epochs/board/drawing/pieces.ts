// Draws towers and armies.

import {
  DARK,
  drawBadge,
  drawBar,
  drawDisc,
  drawLabel,
  drawShadow,
  GOLD,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { buildingsOf, crewsOf } from "../../rules/economy/towers.ts";
import { ARMS, fullHp, isAircraft } from "../../rules/figures.ts";
import { flies } from "../../rules/military/forces.ts";
import type { Inside, Level, Sector, Tower, Troops, View } from "../../rules/types.ts";
import { ART, armArt, buildingArt } from "../art.ts";
import { compactNumber } from "../describe.ts";
import { centreOf } from "./ground.ts";

/** These positions are relative to the sector's centre. */
export const BUILDING_SPOTS = {
  tower: { x: 0, y: -0.12, size: 0.46 },
  mine: { x: -0.33, y: -0.14, size: 0.17 },
  factory: { x: 0.33, y: -0.08, size: 0.2 },
  lab: { x: 0.33, y: -0.31, size: 0.17 },
};

function drawMan(ctx: Context2D, x: number, y: number, colour: string, stride: number): void {
  ctx.beginPath();
  for (const leg of [-1, 1]) {
    ctx.moveTo(x + leg * 0.008, y);
    ctx.lineTo(x + leg * (0.012 + stride * 0.014), y + 0.04);
  }
  Object.assign(ctx, { strokeStyle: DARK, lineWidth: 0.014, lineCap: "round" });
  ctx.stroke();
  drawDisc(ctx, x, y - 0.012, 0.028, colour, DARK);
  drawDisc(ctx, x, y - 0.054, 0.02, "#ffd9b0", DARK);
}

/**
 * Draws an army as a crowd, with its best weapon and its size. The crowd grows with the logarithm
 * of the size.
 */
export function drawArmy(
  ctx: Context2D,
  { x, y }: Point,
  seat: number,
  troops: Troops,
  fraction: number,
): void {
  const men = total(troops);
  const arm = ARMS.find((name) => troops[name]) ?? "unarmed";
  const colour = colourOf(seat);
  const crowd = flies(troops) ? 0 : Math.min(9, Math.ceil(Math.log2(men + 1) * 0.8));
  drawShadow(ctx, x, y + 0.06, 0.15);
  for (let man = 0; man < crowd; man++) {
    const stride = Math.sin(fraction * 4 * Math.PI + man * 2);
    const rank = Math.floor(man / 3);
    drawMan(
      ctx,
      x + ((man % 3) - 1) * 0.068 + (rank % 2) * 0.03,
      y - 0.03 + rank * 0.035 + stride * 0.006,
      colour,
      stride,
    );
  }
  if (isAircraft(arm)) drawPicture(ctx, armArt(arm), x, y - 0.13, 0.26, colour);
  else {
    drawDisc(ctx, x - 0.13, y - 0.08, 0.075, colour, "#fff");
    drawPicture(ctx, armArt(arm), x - 0.13, y - 0.08, 0.11);
  }
  drawBadge(ctx, seat, x - 0.14, y + 0.08, 0.042);
  drawLabel(ctx, compactNumber(men), x + 0.04, y + 0.11, 0.115);
}

export function armySpot(level: Level, view: View, sector: number, seat: number): Point {
  const { x, y } = centreOf(level, sector);
  const seats = entries(at(view.sectors, sector).armies).map(([present]) => present);
  const offset = seats.includes(seat) ? seats.indexOf(seat) - (seats.length - 1) / 2 : 0;
  return { x: x + offset * Math.min(0.46, 0.9 / Math.max(1, seats.length)), y: y + 0.3 };
}

function drawTower(
  ctx: Context2D,
  level: Level,
  { x, y }: Point,
  tower: Tower<Inside | null>,
): void {
  drawShadow(ctx, x, y + 0.1, 0.25);
  for (const [kind, { hp }] of buildingsOf(tower)) {
    const spot = BUILDING_SPOTS[kind];
    const filled = hp / fullHp(level.figures, kind, tower.epoch);
    drawPicture(ctx, buildingArt(kind, tower.epoch), x + spot.x, y + spot.y, spot.size);
    if (filled < 1)
      drawBar(ctx, x + spot.x, y + spot.y - spot.size / 2 - 0.03, spot.size * 0.85, filled);
  }
  if (tower.epoch > 0 && !tower.buildings.mine)
    drawDisc(
      ctx,
      x + BUILDING_SPOTS.mine.x,
      y + BUILDING_SPOTS.mine.y,
      0.055,
      "#6b4a2f",
      "#a67c52",
    );
  const crews = crewsOf(tower);
  for (const [index, { weapon }] of crews.entries()) {
    const along = x + (index - (crews.length - 1) / 2) * Math.min(0.12, 0.75 / crews.length);
    drawDisc(ctx, along, y + 0.12, 0.052, DARK, "#fff");
    drawPicture(ctx, armArt(weapon), along, y + 0.12, 0.075);
  }
  drawBadge(ctx, tower.owner, x - 0.19, y + 0.01, 0.062);
}

function drawSite(ctx: Context2D, level: Level, { x, y }: Point, { site }: Sector): void {
  if (!site) return;
  const filled = site.work / level.figures.buildings.tower.manSteps;
  ctx.globalAlpha = 0.45 + filled / 2;
  drawPicture(ctx, buildingArt("tower", 0), x, y - 0.08, 0.2 + filled * 0.26);
  ctx.globalAlpha = 1;
  drawBar(ctx, x, y - 0.33, 0.36, filled, GOLD);
}

/** `fraction` runs from 0 to 1 in each step. */
export function drawSectors(ctx: Context2D, level: Level, view: View, fraction: number): void {
  for (const [id, sector] of view.sectors.entries()) {
    const centre = centreOf(level, id);
    const { x, y } = centre;
    const { tower } = sector;
    const armies = entries(sector.armies);
    if (view.phase === "choosing" && at(level.sectors, id).start) {
      const seat = view.seats.findIndex(({ start }) => start === id);
      if (seat < 0) drawPicture(ctx, ART.flag, x + 0.04, y, 0.42);
      else drawBadge(ctx, seat, x, y, 0.2);
    }
    if (tower) drawTower(ctx, level, centre, tower);
    else drawSite(ctx, level, centre, sector);
    if (tower?.inside && armies.length === 0) {
      const text = compactNumber(tower.inside.men);
      drawMan(ctx, x - 0.03 - text.length * 0.04, y + 0.32, colourOf(tower.owner), 0);
      drawLabel(ctx, text, x + 0.04, y + 0.31, 0.13);
    }
    for (const [seat, troops] of armies)
      drawArmy(ctx, armySpot(level, view, id, seat), seat, troops, fraction);
  }
}
