// Decides where the camera starts.

import type { IsoGrid } from "../../../sdk/board/isometric/iso-grid.ts";
import { Camera } from "../../../sdk/board/viewport/camera.ts";
import { distance } from "../../../sdk/game/grid.ts";
import { clamp } from "../../../sdk/game/math.ts";
import { FOG } from "../rules/figures.ts";
import type { View } from "../rules/types.ts";
import { homeOf } from "./controls.ts";

/** The camera starts at most this share of the screen away from home. */
const LEAD = 0.2;
/** Only land within this many cells of home draws the camera, so that an ally's distant land does not. */
const NEAR_HOME = 5;

/** A player starts at home. Whoever has no seat starts further out, to see most of the map. */
export function cameraFor(grid: IsoGrid, view: View): Camera {
  const { world } = grid;
  const isRoomy = innerWidth > 900 && innerHeight > 560;
  const zoom = view.me ? (isRoomy ? 0.85 : 0.6) : Math.max(0.3, innerWidth / world.width);
  const homeCell = homeOf(view);
  const home = grid.pointOf(grid.tileOf(homeCell));
  // The middle of what is explored shows more land than home alone, which often lies at an edge.
  const isNear = (cell: number): boolean => distance(view.size, cell, homeCell) <= NEAR_HOME;
  const known = [...view.terrain].flatMap((terrain, cell) =>
    terrain === FOG || (view.me && !isNear(cell)) ? [] : grid.pointOf(grid.tileOf(cell)),
  );
  const towardsKnown = (axis: "x" | "y", pixels: number): number => {
    const middle = known.reduce((sum, point) => sum + point[axis], 0) / known.length || home[axis];
    return clamp(middle, home[axis] - pixels / zoom, home[axis] + pixels / zoom);
  };
  const start = {
    x: towardsKnown("x", innerWidth * LEAD),
    y: towardsKnown("y", innerHeight * LEAD),
  };
  return new Camera(world, { ...start, zoom, maxZoom: 1.2 });
}
