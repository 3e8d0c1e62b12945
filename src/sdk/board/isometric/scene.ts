// Draws everything that stands on a map from the back to the front, and says what a tap hits.
import { covers } from "../renderer/silhouette.ts";
import type { FigurePainter, Pose } from "../sprites/draw-figure.ts";
import type { Figure, Sprite } from "../sprites/sprite-cache.ts";
import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";

export interface SceneItem<Id> {
  figure: Figure;
  pose: Pose;
  /** An item with a greater depth is drawn later. This is usually the y of the tile that it stands on. */
  depth: number;
  /** A tap on an item without an id goes through to whatever is behind it. */
  id?: Id;
  /** A unit shows through scenery that stands in front of it, and is tapped through it too. */
  isUnit?: boolean;
  /** This is drawn just before the figure. */
  behind?(ctx: Context2D): void;
}

interface Drawn<Id> {
  item: SceneItem<Id>;
  sprite: Sprite;
}

const SHOW_THROUGH = 0.62;

function coversPoint<Id>({ item: { pose }, sprite }: Drawn<Id>, { x, y }: Point): boolean {
  const size = pose.size ?? 1;
  return covers(sprite.silhouette, (x - pose.x) / size, (y - pose.y) / size);
}

export class Scene<Id> {
  #drawn: Drawn<Id>[] = [];

  draw(painter: FigurePainter, items: SceneItem<Id>[]): void {
    const units: SceneItem<Id>[] = [];
    this.#drawn = [];
    for (const item of items.sort((a, b) => a.depth - b.depth)) {
      item.behind?.(painter.ctx);
      const sprite = painter.draw(item.figure, item.pose);
      if (!sprite) continue;
      const drawn = { item, sprite };
      this.#drawn.push(drawn);
      if (item.isUnit) units.push(item);
      else {
        // A unit counts as hidden when its knees are.
        for (const { figure, pose } of units) {
          if (coversPoint(drawn, { x: pose.x, y: pose.y - 18 }))
            painter.draw(figure, { ...pose, opacity: SHOW_THROUGH * (pose.opacity ?? 1) });
        }
      }
    }
  }

  /** Returns the ids of the units and of the scenery that the last frame showed at a point, the nearest first. */
  pick(point: Point): { units: Id[]; scenery: Id[] } {
    const hit = this.#drawn.filter((drawn) => coversPoint(drawn, point)).reverse();
    const idsOf = (units: boolean): Id[] =>
      hit.flatMap(({ item: { id, isUnit = false } }) =>
        id !== undefined && isUnit === units ? [id] : [],
      );
    return { units: idsOf(true), scenery: idsOf(false) };
  }
}
