// Draws one frame of the map, from the bottom layer to the top one.

import { DARK, drawBadge, GOLD } from "../../../../sdk/board/drawing/paint.ts";
import { type CachedLayer, fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area, Camera } from "../../../../sdk/board/viewport/camera.ts";
import { artLoaded, type Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { cellsIn, centreOf } from "../../../../sdk/board/viewport/cells.ts";
import type { Event } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import type { Controls } from "../controls.ts";
import { drawGround } from "./ground.ts";
import * as overlays from "./overlays.ts";
import { drawnUnitsOf, drawPiece, drawScenery, type Frame } from "./pieces.ts";

export interface Overlay {
  controls: Controls;
  events: Event[];
  /** This caches the ground and what grows on it. */
  land: CachedLayer;
  fog: HTMLCanvasElement | null;
  /**
   * While a building is being placed, these are its possible sites. The suggested one comes first.
   */
  sites: number[];
  /** The current hint refers to this cell. */
  highlighted: number | undefined;
}

/**
 * Units are drawn this many cells beyond the screen's edge, because a tall building shows before
 * its cell does.
 */
const MARGIN = 1.5;

const BEYOND_MAP = "#22304a";

function drawLand(ctx: Context2D, frame: Frame, area: Area, zoom: number): void {
  const { level } = frame;
  const cells = cellsIn(level.size, area);
  fillArea(ctx, area, BEYOND_MAP);
  // Without clipping, shores would reach past the edge of the map, where no fog covers them.
  ctx.save();
  ctx.beginPath();
  ctx.rect(0, 0, level.size, level.size);
  ctx.clip();
  drawGround(ctx, level, cells, zoom);
  ctx.restore();
  for (const cell of cells) drawScenery(ctx, frame, cell);
}

/** Returns whether anything on screen is in motion. */
export function drawFrame(ctx: Context2D, camera: Camera, frame: Frame, overlay: Overlay): boolean {
  const { level, before, view } = frame;
  const { size } = level;
  const { controls, events, fog, sites, highlighted } = overlay;
  const { left, top, right, bottom } = camera.visible;
  const all = drawnUnitsOf(frame);
  const drawnUnits = all
    .filter(
      ({ x, y }) =>
        x > left - MARGIN && x < right + MARGIN && y > top - MARGIN && y < bottom + MARGIN,
    )
    .sort((a, b) => a.y - b.y);

  const cacheKey = `${artLoaded.peek()} ${JSON.stringify(view.deposits)}`;
  overlay.land.draw(ctx, cacheKey, (layer, area) => drawLand(layer, frame, area, camera.zoom));
  overlays.drawFreeSites(ctx, size, sites);
  for (const drawn of all) {
    const unit = view.units[drawn.id];
    if (unit && controls.selected.includes(drawn.id))
      overlays.drawSelected(ctx, level, drawn, unit);
  }
  if (highlighted !== undefined) overlays.drawRing(ctx, centreOf(size, highlighted), 0.8, GOLD);
  for (const unit of Object.values(view.units)) overlays.drawProduction(ctx, level, unit);
  for (const drawn of drawnUnits) drawPiece(ctx, frame, drawn);
  for (const drawn of drawnUnits)
    if ("hp" in drawn.unit) overlays.drawActivity(ctx, frame, drawn, drawn.unit);
  overlays.drawEvents(ctx, frame, events);
  if (fog) ctx.drawImage(fog, 0, 0, size, size);

  // A rival's start cell is no secret. Its badge marks that cell until the player has seen the
  // village.
  for (const [seat, home] of level.homes.entries()) {
    if (view.fell[seat] !== null || all.some(({ unit }) => unit.owner === seat)) continue;
    const { x, y } = centreOf(size, home);
    drawBadge(ctx, seat, x, y, 0.6);
  }
  const [suggested] = sites;
  if (controls.placing && suggested !== undefined) {
    overlays.drawGhost(ctx, level, controls.placing.kind, suggested, 0.5);
    if (kindOf(level, controls.placing).collects)
      overlays.drawSquare(ctx, size, suggested, level.figures.collectorReach, GOLD);
  }
  if (controls.inspected !== undefined) overlays.drawSquare(ctx, size, controls.inspected, 0);
  if (controls.cursor !== null) overlays.drawSquare(ctx, size, controls.cursor, 0, DARK);
  if (controls.box) overlays.drawBox(ctx, ...controls.box);

  return (
    events.length > 0 ||
    drawnUnits.some(
      ({ id, unit }) => "hp" in unit && (unit.aim !== null || before.units[id]?.at !== unit.at),
    )
  );
}
