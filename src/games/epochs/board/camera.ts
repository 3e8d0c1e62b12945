// Decides what the camera looks at.

import { Camera, type Point } from "../../../sdk/board/viewport/camera.ts";
import { clamp } from "../../../sdk/game/math.ts";
import type { Island } from "./layout.ts";

const MAX_ZOOM = 1.2;
/** Further out than this, people are too small to follow. */
const WATCHING_ZOOM = 0.3;
/** The camera looks at most these shares of the screen away from a sector. */
const LEAD = {
  upright: { x: 0.03, y: 0.14 },
  sideways: { x: 0.14, y: 0.04 },
  roomy: { x: 0.14, y: 0.2 },
};

function screenKind(): keyof typeof LEAD {
  if (innerWidth > 900 && innerHeight > 560) return "roomy";
  return innerWidth > innerHeight ? "sideways" : "upright";
}

/** At these zooms, a tower and its neighbours are in sight. */
export function playingZoom(): number {
  return screenKind() === "roomy" ? 0.6 : 0.425;
}

/** The camera leans from a sector towards the middle of the island, which shows more land and less sea. */
export function viewpointOf(island: Island, sector: number): Point {
  const place = island.placeOf(sector);
  const leaning = (from: number, world: number, pixels: number): number =>
    clamp(world / 2, from - pixels / playingZoom(), from + pixels / playingZoom());
  const lead = LEAD[screenKind()];
  return {
    x: leaning(place.x, island.extent.width, innerWidth * lead.x),
    y: leaning(place.y, island.extent.height, innerHeight * lead.y),
  };
}

/** A player first sees every start, and later their home. Whoever only watches sees the middle of the island. */
export function cameraFor(island: Island, home: number | undefined, watching: boolean): Camera {
  const { left, top, right, bottom } = island.bounds;
  const whole = Math.min(innerWidth / (right - left), innerHeight / (bottom - top));
  const wide = { zoom: watching ? Math.max(WATCHING_ZOOM, whole) : whole };
  const start = home === undefined ? wide : { ...viewpointOf(island, home), zoom: playingZoom() };
  return new Camera(island.extent, { ...start, maxZoom: MAX_ZOOM });
}
