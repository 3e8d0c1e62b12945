// Decides where the camera starts, and what it follows.
import type { IsoGrid } from "../../../sdk/board/isometric/iso-grid.ts";
import { Camera, type Point } from "../../../sdk/board/viewport/camera.ts";
import { FOG } from "../rules/figures.ts";
import type { Event, View } from "../rules/types.ts";
import { cellOf } from "./animation/timeline.ts";
import { homeOf } from "./controls.ts";

/** A cell counts as in sight if it is this share of the screen away from its edges, and so from the controls. */
const SIGHT_MARGIN = { x: 0.17, y: 0.25 };
/** The camera starts at most this share of the screen away from home. */
const LEAD = 0.2;

/** A player starts at home. Whoever has no seat starts further out, to see most of the map. */
export function cameraFor(grid: IsoGrid, view: View): Camera {
  const { world } = grid;
  const isRoomy = innerWidth > 900 && innerHeight > 560;
  const zoom = view.me ? (isRoomy ? 0.85 : 0.6) : Math.max(0.3, innerWidth / world.width);
  const home = grid.pointOf(grid.tileOf(homeOf(view)));
  // The middle of what is explored shows more land than home alone, which often lies at an edge.
  const known = [...view.terrain].flatMap((terrain, cell) =>
    terrain === FOG ? [] : grid.pointOf(grid.tileOf(cell)),
  );
  const towardsKnown = (axis: "x" | "y", pixels: number): number => {
    const middle = known.reduce((sum, point) => sum + point[axis], 0) / known.length || home[axis];
    return Math.max(home[axis] - pixels / zoom, Math.min(home[axis] + pixels / zoom, middle));
  };
  const start = {
    x: towardsKnown("x", innerWidth * LEAD),
    y: towardsKnown("y", innerHeight * LEAD),
  };
  return new Camera(world, { ...start, zoom, maxZoom: 1.2 });
}

/** Shows what others do, and goes back to where the player was looking once it is their turn again. */
export class Follower {
  readonly #camera: Camera;
  readonly #grid: IsoGrid;
  #followed: Event | null = null;
  #left: Point | null = null;

  constructor(camera: Camera, grid: IsoGrid) {
    this.#camera = camera;
    this.#grid = grid;
  }

  readonly keepInSight = (cell: number): void => {
    const { zoom, screen } = this.#camera;
    this.#camera.keepInSight(
      this.#grid.pointOf(this.#grid.tileOf(cell)),
      (SIGHT_MARGIN.x * screen.width) / zoom,
      (SIGHT_MARGIN.y * screen.height) / zoom,
    );
  };

  follow(event: Event | null, isOthers: boolean): void {
    const cell = event && event !== this.#followed && isOthers ? cellOf(event) : undefined;
    this.#followed = event;
    if (cell === undefined) return;
    this.#left ??= { x: this.#camera.x, y: this.#camera.y };
    this.keepInSight(cell);
  }

  goBack(): void {
    if (this.#left) this.#camera.glideTo(this.#left);
    this.#left = null;
  }
}
