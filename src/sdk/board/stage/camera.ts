export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const GLIDE_MS = 120;
/** In pixels: how far past its edge the world can be dragged, to get a corner out from under a panel. */
const SLACK = 70;

/** Which part of a world is on screen. The world runs from 0, 0 at its top left to its size. */
export class Camera {
  /** The point in the middle of the screen. */
  x: number;
  y: number;
  /** Pixels per world unit. */
  zoom: number;
  screen: Size = { width: 1, height: 1 };
  readonly world: Size;
  readonly #closest: number;
  readonly #watchers = new Set<() => void>();
  #goal: Point | null = null;
  #glidedAt = 0;

  /** A `zoom` of 0 shows the whole world; `closest` is the greatest zoom. */
  constructor(world: Size, start: Partial<Point> & { zoom: number; closest: number }) {
    this.world = world;
    this.x = start.x ?? world.width / 2;
    this.y = start.y ?? world.height / 2;
    this.zoom = start.zoom;
    this.#closest = start.closest;
  }

  /** Calls `watcher` after each change. Returns what stops it. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: this.x + (x - this.screen.width / 2) / this.zoom,
      y: this.y + (y - this.screen.height / 2) / this.zoom,
    };
  }

  /** The part of the world that is on screen. */
  get visible(): Area {
    const { x: left, y: top } = this.toWorld({ x: 0, y: 0 });
    return { left, top, right: 2 * this.x - left, bottom: 2 * this.y - top };
  }

  resize(screen: Size): void {
    const showedAll = this.zoom <= this.#farthest();
    this.screen = screen;
    if (showedAll) this.zoom = 0;
    this.#settle();
  }

  /** By screen pixels. */
  pan(dx: number, dy: number): void {
    this.jumpTo({ x: this.x - dx / this.zoom, y: this.y - dy / this.zoom });
  }

  /** Keeps the screen point `around` still. */
  zoomBy(
    factor: number,
    around: Point = { x: this.screen.width / 2, y: this.screen.height / 2 },
  ): void {
    const held = this.toWorld(around);
    this.zoom = this.#allowed(this.zoom * factor);
    const moved = this.toWorld(around);
    this.jumpTo({ x: this.x + held.x - moved.x, y: this.y + held.y - moved.y });
  }

  jumpTo({ x, y }: Point): void {
    this.#goal = null;
    this.x = x;
    this.y = y;
    this.#settle();
  }

  glideTo(goal: Point): void {
    if (!this.#goal) this.#glidedAt = performance.now();
    this.#goal = goal;
    this.#settle();
  }

  /** Glides only if `point` is within `margin` world units of the screen's edge, or beyond it. */
  keepInSight(point: Point, margin: number): void {
    const { left, top, right, bottom } = this.visible;
    const outside =
      point.x < left + margin ||
      point.x > right - margin ||
      point.y < top + margin ||
      point.y > bottom - margin;
    if (outside) this.glideTo(point);
  }

  /** Moves a glide on. The stage calls it once a frame. */
  advance(now: number, instantly: boolean): void {
    if (!this.#goal) return;
    const goal = this.#inBounds(this.#goal);
    const arrived = instantly || Math.hypot(goal.x - this.x, goal.y - this.y) * this.zoom < 1;
    const share = arrived ? 1 : 1 - Math.exp(-Math.max(0, now - this.#glidedAt) / GLIDE_MS);
    this.#glidedAt = now;
    this.x += (goal.x - this.x) * share;
    this.y += (goal.y - this.y) * share;
    if (arrived) this.#goal = null;
    this.#settle();
  }

  #farthest(): number {
    return Math.min(this.screen.width / this.world.width, this.screen.height / this.world.height);
  }

  #allowed(zoom: number): number {
    return Math.max(this.#farthest(), Math.min(this.#closest, zoom));
  }

  #inBounds({ x, y }: Point): Point {
    const clamp = (value: number, world: number, screen: number): number => {
      const spare = world - screen / this.zoom;
      const room = spare > 1e-6 ? spare / 2 + SLACK / this.zoom : 0;
      return Math.max(world / 2 - room, Math.min(world / 2 + room, value));
    };
    return {
      x: clamp(x, this.world.width, this.screen.width),
      y: clamp(y, this.world.height, this.screen.height),
    };
  }

  #settle(): void {
    this.zoom = this.#allowed(this.zoom);
    Object.assign(this, this.#inBounds(this));
    for (const watcher of this.#watchers) watcher();
  }
}
