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
/**
 * The world can be dragged this many pixels past its edge, so that a corner can be moved out from
 * under a panel.
 */
const OVERSCROLL = 70;

/** The camera decides which part of the world is on screen. The world's top left corner is 0, 0. */
export class Camera {
  /** This point of the world is in the middle of the screen. */
  x: number;
  y: number;
  /** The zoom is in pixels per world unit. */
  zoom: number;
  screen: Size = { width: 1, height: 1 };
  readonly world: Size;
  readonly #maxZoom: number;
  readonly #glideMs: number;
  readonly #listeners = new Set<() => void>();
  #target: (Point & { zoom?: number }) | null = null;
  #glidedAt = 0;

  /** A `zoom` of 0 shows the whole world. A glide covers about two thirds of its way in `glideMs`. */
  constructor(
    world: Size,
    start: Partial<Point> & { zoom: number; maxZoom: number; glideMs?: number },
  ) {
    this.world = world;
    this.x = start.x ?? world.width / 2;
    this.y = start.y ?? world.height / 2;
    this.zoom = start.zoom;
    this.#maxZoom = start.maxZoom;
    this.#glideMs = start.glideMs ?? GLIDE_MS;
  }

  /** Calls `listener` after each change, and returns a function that unsubscribes it. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: this.x + (x - this.screen.width / 2) / this.zoom,
      y: this.y + (y - this.screen.height / 2) / this.zoom,
    };
  }

  /** Returns the part of the world that is on screen. */
  get visible(): Area {
    const { x: left, y: top } = this.toWorld({ x: 0, y: 0 });
    return { left, top, right: 2 * this.x - left, bottom: 2 * this.y - top };
  }

  /** Returns where the camera will come to rest. */
  get destination(): Point {
    return this.#inBounds(this.#target ?? this);
  }

  resize(screen: Size): void {
    const showedAll = this.zoom <= this.#minZoom();
    this.screen = screen;
    if (showedAll) this.zoom = 0;
    this.#clampAndNotify();
  }

  /** Moves the world by a distance in screen pixels. */
  pan(dx: number, dy: number): void {
    this.jumpTo({ x: this.x - dx / this.zoom, y: this.y - dy / this.zoom });
  }

  /** Zooms while keeping the screen point `around` in place. */
  zoomBy(
    factor: number,
    around: Point = { x: this.screen.width / 2, y: this.screen.height / 2 },
  ): void {
    const held = this.toWorld(around);
    this.zoom = this.#clampZoom(this.zoom * factor);
    const moved = this.toWorld(around);
    this.jumpTo({ x: this.x + held.x - moved.x, y: this.y + held.y - moved.y });
  }

  jumpTo({ x, y }: Point): void {
    this.#target = null;
    this.x = x;
    this.y = y;
    this.#clampAndNotify();
  }

  /** Without a `zoom`, the zoom stays as it is. */
  glideTo({ x, y }: Point, zoom?: number): void {
    if (!this.#target) this.#glidedAt = performance.now();
    this.#target = { x, y, zoom };
    this.#clampAndNotify();
  }

  /**
   * Glides only if `point` is within `margin` world units of the screen's edge, or beyond it. Where
   * controls cover the top and the bottom, `verticalMargin` is the larger one that applies there.
   */
  keepInSight(point: Point, margin: number, verticalMargin = margin): void {
    const { left, top, right, bottom } = this.visible;
    const outside =
      point.x < left + margin ||
      point.x > right - margin ||
      point.y < top + verticalMargin ||
      point.y > bottom - verticalMargin;
    if (outside) this.glideTo(point);
  }

  /** Advances a running glide. The viewport calls this once per frame. */
  advance(now: number, instantly: boolean): void {
    if (!this.#target) return;
    const zoom = this.#clampZoom(this.#target.zoom ?? this.zoom);
    const target = this.#inBounds(this.#target, zoom);
    const pixelsLeft =
      Math.hypot(target.x - this.x, target.y - this.y) * this.zoom +
      Math.abs(zoom / this.zoom - 1) * this.screen.width;
    const arrived = instantly || pixelsLeft < 1;
    const fraction = arrived ? 1 : 1 - Math.exp(-Math.max(0, now - this.#glidedAt) / this.#glideMs);
    this.#glidedAt = now;
    this.x += (target.x - this.x) * fraction;
    this.y += (target.y - this.y) * fraction;
    this.zoom += (zoom - this.zoom) * fraction;
    if (arrived) this.#target = null;
    this.#clampAndNotify();
  }

  #minZoom(): number {
    return Math.min(this.screen.width / this.world.width, this.screen.height / this.world.height);
  }

  #clampZoom(zoom: number): number {
    return Math.max(this.#minZoom(), Math.min(this.#maxZoom, zoom));
  }

  #inBounds({ x, y }: Point, zoom = this.zoom): Point {
    const clamp = (value: number, world: number, screen: number): number => {
      const spare = world - screen / zoom;
      const room = spare > 1e-6 ? spare / 2 + OVERSCROLL / zoom : 0;
      return Math.max(world / 2 - room, Math.min(world / 2 + room, value));
    };
    return {
      x: clamp(x, this.world.width, this.screen.width),
      y: clamp(y, this.world.height, this.screen.height),
    };
  }

  #clampAndNotify(): void {
    this.zoom = this.#clampZoom(this.zoom);
    Object.assign(this, this.#inBounds(this));
    for (const listener of this.#listeners) listener();
  }
}
