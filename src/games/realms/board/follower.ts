import type { IsoGrid } from "../../../sdk/board/isometric/iso-grid.ts";
import type { Camera, Point } from "../../../sdk/board/viewport/camera.ts";
import type { Event } from "../rules/types.ts";
import { cellOf } from "./animation/timeline.ts";

/** A cell counts as in sight if it is this share of the screen away from its edges, and so from the controls. */
const SIGHT_MARGIN = { x: 0.17, y: 0.25 };

/** Shows what others do, and goes back to where the player was looking once it is their turn again. */
export class Follower {
  readonly #camera: Camera;
  readonly #grid: IsoGrid;
  #followed: Event | null = null;
  /** The camera left `from` and was sent `to`. This is null unless it is following. */
  #trip: { from: Point; to: Point } | null = null;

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
    const from = this.#returnPoint() ?? this.#camera.destination;
    this.keepInSight(cell);
    this.#trip = { from, to: this.#camera.destination };
  }

  goBack(): void {
    const point = this.#returnPoint();
    if (point) this.#camera.glideTo(point);
    this.#trip = null;
  }

  /** There is none once the player has moved the camera themselves. */
  #returnPoint(): Point | undefined {
    const { x, y } = this.#camera.destination;
    const trip = this.#trip;
    return trip && Math.hypot(x - trip.to.x, y - trip.to.y) < 1 ? trip.from : undefined;
  }
}
