// One frame of the stage, from the ground up.

import { drawBadge, GOLD, INK } from "../../../../sdk/board/drawing/paint.ts";
import type { Camera } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { cellsIn, centreOf } from "../../../../sdk/board/stage/cells.ts";
import type { Event } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import type { Controls } from "../controls.ts";
import { drawGround } from "./ground.ts";
import * as marks from "./marks.ts";
import { drawPiece, drawScenery, type Frame, spotsOf } from "./pieces.ts";

export interface Overlay {
  controls: Controls;
  events: Event[];
  fog: HTMLCanvasElement | null;
  /** While placing a building: where it may stand, the suggested cell first. */
  sites: number[];
  /** A cell that the hint speaks of. */
  pointed: number | undefined;
}

/** In cells: a tall building shows before its own cell does. */
const MARGIN = 1.5;

/** Returns whether anything on screen is in motion. */
export function drawScene(pen: Pen, camera: Camera, frame: Frame, overlay: Overlay): boolean {
  const { level, before, view } = frame;
  const { size } = level;
  const { controls, events, fog, sites, pointed } = overlay;
  const { left, top, right, bottom } = camera.visible;
  const cells = cellsIn(size, camera.visible);
  const all = spotsOf(frame);
  const spots = all
    .filter(
      ({ x, y }) =>
        x > left - MARGIN && x < right + MARGIN && y > top - MARGIN && y < bottom + MARGIN,
    )
    .sort((a, b) => a.y - b.y);

  // Shores would reach past the edge of the map, and out from under the fog.
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, size, size);
  pen.clip();
  drawGround(pen, level, cells, camera.zoom);
  pen.restore();
  marks.drawFreeSites(pen, size, sites);
  for (const spot of all) {
    const unit = view.units[spot.id];
    if (unit && controls.chosen.includes(spot.id)) marks.drawChosen(pen, level, spot, unit);
  }
  if (pointed !== undefined) marks.drawRing(pen, centreOf(size, pointed), 0.8, GOLD);
  for (const cell of cells) drawScenery(pen, frame, cell);
  for (const unit of Object.values(view.units)) marks.drawWorks(pen, level, unit);
  for (const spot of spots) drawPiece(pen, frame, spot);
  for (const spot of spots) if ("hp" in spot.unit) marks.drawDeeds(pen, frame, spot, spot.unit);
  marks.drawEvents(pen, frame, events);
  if (fog) pen.drawImage(fog, 0, 0, size, size);

  // Where a rival started is no secret, and shows the way until its village has been seen.
  for (const [seat, home] of level.homes.entries()) {
    if (view.fell[seat] !== null || all.some(({ unit }) => unit.owner === seat)) continue;
    const { x, y } = centreOf(size, home);
    drawBadge(pen, seat, x, y, 0.6);
  }
  const [suggested] = sites;
  if (controls.placing && suggested !== undefined) {
    marks.drawGhost(pen, level, controls.placing.kind, suggested, 0.5);
    if (kindOf(level, controls.placing).collects)
      marks.drawSquare(pen, size, suggested, level.figures.collectorReach, GOLD);
  }
  if (controls.inspected !== undefined) marks.drawSquare(pen, size, controls.inspected, 0);
  if (controls.cursor !== null) marks.drawSquare(pen, size, controls.cursor, 0, INK);
  if (controls.box) marks.drawBox(pen, ...controls.box);

  return (
    events.length > 0 ||
    spots.some(
      ({ id, unit }) => "hp" in unit && (unit.aim !== null || before.units[id]?.at !== unit.at),
    )
  );
}
