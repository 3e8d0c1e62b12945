// Paints one frame of the map, and remembers enough of it to say which cell a tap means.
import { Fades } from "../../../../sdk/board/animation/fades.ts";
import { phase, pop, reducedMotion, wobble } from "../../../../sdk/board/animation/tween.ts";
import { type Landscape, SEA_LEVEL } from "../../../../sdk/board/isometric/ground.ts";
import { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { drawFlame, drawNumberBadge } from "../../../../sdk/board/isometric/markers.ts";
import { Scene, type SceneItem } from "../../../../sdk/board/isometric/scene.ts";
import { CLOUDS } from "../../../../sdk/board/models/clouds.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { FigurePainter } from "../../../../sdk/board/sprites/draw-figure.ts";
import { spriteOf } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { CachedLayer } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area, Point } from "../../../../sdk/board/viewport/camera.ts";
import { cellAt } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { FOG, OCEAN } from "../../rules/figures.ts";
import type { View } from "../../rules/types.ts";
import type { Frame } from "../animation/timeline.ts";
import { drawLandscape, landscapeOf, surfaceOf } from "./landscape.ts";
import { drawMarkedCells, drawTopMarks, type Marks } from "./marks.ts";
import { sceneryOn } from "./scenery.ts";
import { headOf, type PlacedUnit, placeUnits } from "./units.ts";

/** The tallest castle reaches this far above its cell. */
const TALLEST = 150;
/** A tap this near to a move's counter means that move, whatever stands in front of it. */
const COUNTER_REACH = 24;
/** The middle of a unit is this far above its cell. */
const BODY_HEIGHT = 32;
/** Below this many pixels per unit, a number could not be read. */
const SMALLEST_BADGES = 0.36;
/** A flame flares up and settles in this many milliseconds. */
const IGNITION = 1400;

export class MapPainter {
  readonly grid: IsoGrid;
  readonly #ground = new CachedLayer();
  readonly #scene = new Scene<number>();
  readonly #fades = new Fades<number>();
  #lit: { cell?: number; at: number } = { at: 0 };
  #landscape: { key: string; value: Landscape } | undefined;

  constructor(size: number) {
    this.grid = new IsoGrid(size);
  }

  /** Returns whether a later frame will differ, even if the arguments do not. */
  draw(painter: FigurePainter, area: Area, frame: Frame, marks: Marks, now: number): boolean {
    if (marks.selection?.cell !== this.#lit.cell)
      this.#lit = { cell: marks.selection?.cell, at: now };
    const lit = marks.selection && !reducedMotion() ? now - this.#lit.at : IGNITION;
    const { grid } = this;
    const { view } = frame;
    this.#drawGround(painter, view);
    drawMarkedCells(painter.ctx, grid, view, marks);

    const isVisible = ({ pose: { x, y } }: PlacedUnit): boolean =>
      x > area.left - TALLEST &&
      x < area.right + TALLEST &&
      y > area.top - TALLEST &&
      y < area.bottom + TALLEST;
    const units = placeUnits(grid, frame).filter(isVisible);
    const occupied = new Set([
      ...units.map(({ cell }) => cell),
      ...marks.orders.map(({ to }) => to),
    ]);
    const items = units.map((placed) =>
      unitItem(placed, view, placed.cell === marks.selection?.cell ? lit : null),
    );
    for (const { x, y } of grid.tilesIn(area, TALLEST)) {
      const cell = cellAt(view.size, x, y);
      if (cell === null || view.terrain[cell] === FOG) continue;
      items.push(
        ...sceneryOn(grid, frame, cell, this.#fades.amountOf(cell, !occupied.has(cell), now)),
      );
    }
    this.#scene.draw(painter, items);
    if (painter.scale > SMALLEST_BADGES) for (const placed of units) drawHp(painter, placed, view);
    drawTopMarks(painter, grid, view, marks);
    return lit < IGNITION || this.#fades.isRunning(now);
  }

  /**
   * Returns the cell that a tap means. Whatever is drawn on top wins: a move's counter, then a unit, then
   * a marked cell, then a castle or a mountain, and last the ground.
   */
  cellAt(point: Point, view: View, { orders }: Marks): number | null {
    const counter = orders.find(({ type, to }) => {
      const { x, y } = surfaceOf(this.grid, view, to);
      return type === "move" && Math.hypot(point.x - x, (point.y - y) * 1.4) < COUNTER_REACH;
    });
    const { units, scenery } = this.#scene.pick(point);
    const ground = this.#groundAt(point, view);
    const target = scenery.find((cell) =>
      orders.some(({ type, to }) => to === cell && type !== "move"),
    );
    const marked = orders.find(({ to }) => to === ground);
    // In a crowd, one unit's head is in front of another's feet. The one whose body is nearer is meant.
    const crowd = ground !== null && ground in view.units ? [...units, ground] : units;
    const unit = leastBy(crowd, (cell) => {
      const { x, y } = surfaceOf(this.grid, view, cell);
      return Math.hypot(point.x - x, point.y - (y - BODY_HEIGHT));
    });
    return (
      counter?.to ??
      (units.length > 0 ? unit : undefined) ??
      target ??
      marked?.to ??
      scenery[0] ??
      ground
    );
  }

  #groundAt(point: Point, view: View): number | null {
    const [high, low] = [0, SEA_LEVEL].map((height) => {
      const { x, y } = this.grid.tileUnder(point, height);
      return cellAt(view.size, x, y);
    });
    const isLand = high != null && view.terrain[high] !== OCEAN;
    return (isLand ? high : low) ?? null;
  }

  #drawGround(painter: FigurePainter, view: View): void {
    const key = `${view.me?.seat} ${view.terrain} ${view.territory}`;
    if (this.#landscape?.key !== key)
      this.#landscape = { key, value: landscapeOf(this.grid, view) };
    const landscape = this.#landscape.value;
    const clouds = CLOUDS.flatMap((model) =>
      (["left", "right"] as const).map(
        (facing) => spriteOf({ model, facing }, painter.scale)?.scale,
      ),
    );
    this.#ground.draw(painter.ctx, `${key} ${clouds}`, (ctx, area) =>
      drawLandscape(ctx, landscape, area),
    );
  }
}

/** `lit` is how many milliseconds ago the unit was selected, or null if it is not. */
function unitItem(placed: PlacedUnit, view: View, lit: number | null): SceneItem<number> {
  const { unit, cell, figure, pose, depth } = placed;
  const isSpent = unit.ready === false && view.turn === unit.owner;
  const item = {
    figure,
    pose: { ...pose, dim: isSpent ? 0.27 : 0 },
    depth,
    id: cell,
    isUnit: true,
  };
  if (lit === null || unit.owner === null) return item;
  const size =
    (pose.swell ?? 1) * (view.terrain[cell] === OCEAN ? 0.75 : 1.12) * pop(phase(lit, 0, 240));
  return {
    ...item,
    behind: (ctx) =>
      drawFlame(ctx, headOf(placed, view), size, 0.16 * wobble(phase(lit, 0, IGNITION), 4)),
  };
}

function drawHp({ ctx }: FigurePainter, { unit, figure, pose }: PlacedUnit, view: View): void {
  if ((pose.opacity ?? 1) < 0.5) return;
  const isHurt = unit.hp < view.figures.units[unit.kind].hp;
  const isGarrison = (pose.swell ?? 1) < 0.9;
  const side = isGarrison || figure.facing === "left" ? 1 : -1;
  const centre = { x: pose.x + side * (isGarrison ? 28 : 32), y: pose.y + (isGarrison ? -6 : 6) };
  drawNumberBadge(ctx, unit.owner, String(unit.hp), centre, isHurt ? PALETTE.flame : "#fff");
}
