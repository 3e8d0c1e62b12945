// Paints frames of the map. The ground is cached, and so are the pieces for as long as none moves.
import { Fades } from "../../../../sdk/board/animation/fades.ts";
import { reducedMotion } from "../../../../sdk/board/animation/reduced-motion.ts";
import type { Landscape } from "../../../../sdk/board/isometric/ground.ts";
import { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { pickFromScene } from "../../../../sdk/board/isometric/scene.ts";
import { CLOUDS } from "../../../../sdk/board/models/clouds.ts";
import { scaleFor, spriteOf } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { CachedLayer } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { artLoaded, type Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import type { View } from "../../rules/types.ts";
import type { Frame } from "../animation/timeline.ts";
import type { Hits } from "../picking.ts";
import { drawLandscape, landscapeOf } from "./landscape.ts";
import { drawMarkedCells, drawTopMarks, type Marks } from "./marks.ts";
import { drawPieces, IGNITION, itemsIn, type Pieces } from "./pieces.ts";
import { placeUnits } from "./units.ts";

export class MapPainter {
  readonly grid: IsoGrid;
  readonly #groundLayer = new CachedLayer({ opaque: true });
  readonly #piecesLayer = new CachedLayer();
  readonly #fades = new Fades<number>();
  #selected: { cell?: number; at: number } = { at: 0 };
  #landscape: { key: string; value: Landscape } | undefined;
  /** `inputs` are what the pieces were made from. They are empty if the pieces are moving. */
  #last: { pieces: Pieces; inputs: unknown[]; scale: number } | undefined;

  constructor(size: number) {
    this.grid = new IsoGrid(size);
  }

  /** Returns whether a later frame will differ, even if the arguments do not. */
  draw(ctx: Context2D, frame: Frame, marks: Marks, now: number): boolean {
    const { grid } = this;
    const { view } = frame;
    const { scale } = new SpritePainter(ctx);
    const lit = this.#flameAt(view, marks, now);
    const isChanging = (): boolean =>
      (lit !== null && lit.age < IGNITION) || this.#fades.isRunning(now);
    const inputs = [view, marks, artLoaded.peek()];
    const last = this.#last;
    const isSame =
      last && !frame.event && inputs.every((input, index) => input === last.inputs[index]);
    const pieces = isSame ? last.pieces : this.#piecesOf(frame, marks, lit, now);

    this.#drawGround(ctx, view, scale);
    this.#piecesLayer.draw(ctx, pieces, (layer, area) => {
      const painter = new SpritePainter(layer);
      drawMarkedCells(layer, grid, view, marks);
      drawPieces(painter, pieces, area);
      drawTopMarks(painter, grid, view, marks);
    });
    this.#last = { pieces, inputs: frame.event || isChanging() ? [] : inputs, scale };
    return isChanging();
  }

  /** Returns what the latest frame shows at a point. */
  hitsAt(point: Point): Hits {
    if (!this.#last) return { units: [], scenery: [] };
    const area = { left: point.x, top: point.y, right: point.x, bottom: point.y };
    return pickFromScene(itemsIn(this.#last.pieces, area), point, this.#last.scale);
  }

  #flameAt(view: View, { selection }: Marks, now: number): Pieces["lit"] {
    if (selection?.cell !== this.#selected.cell)
      this.#selected = { cell: selection?.cell, at: now };
    if (!selection || selection.castleOnly || !view.units[selection.cell]) return null;
    return { cell: selection.cell, age: reducedMotion() ? IGNITION : now - this.#selected.at };
  }

  #piecesOf(frame: Frame, { orders }: Marks, lit: Pieces["lit"], now: number): Pieces {
    const units = placeUnits(this.grid, frame);
    const occupied = new Set([...units.map(({ cell }) => cell), ...orders.map(({ to }) => to)]);
    this.#fades.hide(occupied, now);
    return {
      grid: this.grid,
      frame,
      units,
      lit,
      decorated: (cell) => this.#fades.opacityOf(cell, now),
    };
  }

  #drawGround(ctx: Context2D, view: View, scale: number): void {
    const key = `${view.me?.seat} ${view.terrain} ${view.territory} ${Object.keys(view.roads)}`;
    if (this.#landscape?.key !== key)
      this.#landscape = { key, value: landscapeOf(this.grid, view) };
    const landscape = this.#landscape.value;
    const clouds = CLOUDS.flatMap((model) =>
      (["left", "right"] as const).map((facing) => spriteOf({ model, facing }, scale)),
    );
    const hasClouds = clouds.every((sprite) => (sprite?.scale ?? 0) >= scaleFor(scale));
    this.#groundLayer.draw(ctx, `${key} ${hasClouds}`, (layer, area) =>
      drawLandscape(layer, view, landscape, area),
    );
  }
}
