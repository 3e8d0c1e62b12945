// Towers and armies.

import {
  drawBadge,
  drawBar,
  drawDisc,
  drawLabel,
  drawShadow,
  GOLD,
  INK,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Point } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { buildingsOf, crewsOf } from "../../rules/economy/towers.ts";
import { ARMS, fullHp, isAircraft } from "../../rules/figures.ts";
import { flies } from "../../rules/military/forces.ts";
import type { Inside, Level, Sector, Tower, Troops, View } from "../../rules/types.ts";
import { ART, armArt, buildingArt } from "../art.ts";
import { short } from "../describe.ts";
import { centreOf } from "./ground.ts";

/** From the sector's centre. */
export const SPOTS = {
  tower: { x: 0, y: -0.12, size: 0.46 },
  mine: { x: -0.33, y: -0.14, size: 0.17 },
  factory: { x: 0.33, y: -0.08, size: 0.2 },
  lab: { x: 0.33, y: -0.31, size: 0.17 },
};

function drawMan(pen: Pen, x: number, y: number, colour: string, stride: number): void {
  pen.beginPath();
  for (const leg of [-1, 1]) {
    pen.moveTo(x + leg * 0.008, y);
    pen.lineTo(x + leg * (0.012 + stride * 0.014), y + 0.04);
  }
  Object.assign(pen, { strokeStyle: INK, lineWidth: 0.014, lineCap: "round" });
  pen.stroke();
  drawDisc(pen, x, y - 0.012, 0.028, colour, INK);
  drawDisc(pen, x, y - 0.054, 0.02, "#ffd9b0", INK);
}

/** A crowd that grows with the logarithm of its men, with its best weapon and its number. */
export function drawArmy(
  pen: Pen,
  { x, y }: Point,
  seat: number,
  troops: Troops,
  pace: number,
): void {
  const men = total(troops);
  const arm = ARMS.find((name) => troops[name]) ?? "unarmed";
  const colour = colourOf(seat);
  const crowd = flies(troops) ? 0 : Math.min(9, Math.ceil(Math.log2(men + 1) * 0.8));
  drawShadow(pen, x, y + 0.06, 0.15);
  for (let man = 0; man < crowd; man++) {
    const stride = Math.sin(pace * 4 * Math.PI + man * 2);
    const rank = Math.floor(man / 3);
    drawMan(
      pen,
      x + ((man % 3) - 1) * 0.068 + (rank % 2) * 0.03,
      y - 0.03 + rank * 0.035 + stride * 0.006,
      colour,
      stride,
    );
  }
  if (isAircraft(arm)) drawSprite(pen, armArt(arm), x, y - 0.13, 0.26, colour);
  else {
    drawDisc(pen, x - 0.13, y - 0.08, 0.075, colour, "#fff");
    drawSprite(pen, armArt(arm), x - 0.13, y - 0.08, 0.11);
  }
  drawBadge(pen, seat, x - 0.14, y + 0.08, 0.042);
  drawLabel(pen, short(men), x + 0.04, y + 0.11, 0.115);
}

export function armySpot(level: Level, view: View, sector: number, seat: number): Point {
  const { x, y } = centreOf(level, sector);
  const seats = entries(at(view.sectors, sector).armies).map(([present]) => present);
  const offset = seats.includes(seat) ? seats.indexOf(seat) - (seats.length - 1) / 2 : 0;
  return { x: x + offset * Math.min(0.46, 0.9 / Math.max(1, seats.length)), y: y + 0.3 };
}

function drawTower(pen: Pen, level: Level, { x, y }: Point, tower: Tower<Inside | null>): void {
  drawShadow(pen, x, y + 0.1, 0.25);
  for (const [kind, { hp }] of buildingsOf(tower)) {
    const spot = SPOTS[kind];
    const share = hp / fullHp(level.figures, kind, tower.epoch);
    drawSprite(pen, buildingArt(kind, tower.epoch), x + spot.x, y + spot.y, spot.size);
    if (share < 1)
      drawBar(pen, x + spot.x, y + spot.y - spot.size / 2 - 0.03, spot.size * 0.85, share);
  }
  if (tower.epoch > 0 && !tower.buildings.mine)
    drawDisc(pen, x + SPOTS.mine.x, y + SPOTS.mine.y, 0.055, "#6b4a2f", "#a67c52");
  const crews = crewsOf(tower);
  for (const [index, { weapon }] of crews.entries()) {
    const along = x + (index - (crews.length - 1) / 2) * Math.min(0.12, 0.75 / crews.length);
    drawDisc(pen, along, y + 0.12, 0.052, INK, "#fff");
    drawSprite(pen, armArt(weapon), along, y + 0.12, 0.075);
  }
  drawBadge(pen, tower.owner, x - 0.19, y + 0.01, 0.062);
}

function drawSite(pen: Pen, level: Level, { x, y }: Point, { site }: Sector): void {
  if (!site) return;
  const share = site.work / level.figures.buildings.tower.manSteps;
  pen.globalAlpha = 0.45 + share / 2;
  drawSprite(pen, buildingArt("tower", 0), x, y - 0.08, 0.2 + share * 0.26);
  pen.globalAlpha = 1;
  drawBar(pen, x, y - 0.33, 0.36, share, GOLD);
}

/** `pace` runs from 0 to 1 in each step. */
export function drawSectors(pen: Pen, level: Level, view: View, pace: number): void {
  for (const [id, sector] of view.sectors.entries()) {
    const centre = centreOf(level, id);
    const { x, y } = centre;
    const { tower } = sector;
    const armies = entries(sector.armies);
    if (view.phase === "choosing" && at(level.sectors, id).start) {
      const seat = view.seats.findIndex(({ start }) => start === id);
      if (seat < 0) drawSprite(pen, ART.flag, x + 0.04, y, 0.42);
      else drawBadge(pen, seat, x, y, 0.2);
    }
    if (tower) drawTower(pen, level, centre, tower);
    else drawSite(pen, level, centre, sector);
    if (tower?.inside && armies.length === 0) {
      const text = short(tower.inside.men);
      drawMan(pen, x - 0.03 - text.length * 0.04, y + 0.32, colourOf(tower.owner), 0);
      drawLabel(pen, text, x + 0.04, y + 0.31, 0.13);
    }
    for (const [seat, troops] of armies)
      drawArmy(pen, armySpot(level, view, id, seat), seat, troops, pace);
  }
}
