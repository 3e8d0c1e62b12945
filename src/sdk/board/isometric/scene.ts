// Draws everything that stands on a map from the back to the front, and says what a tap hits.
import { covers } from "../renderer/silhouette.ts";
import { type Instance, spriteOf } from "../sprites/sprite-cache.ts";
import type { Pose, SpritePainter } from "../sprites/sprite-painter.ts";
import type { Sprite } from "../sprites/worker.ts";
import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";

export interface SceneItem<Id> {
  instance: Instance;
  pose: Pose;
  /** An item with a greater depth is drawn later. This is usually the y of the tile that it stands on. */
  depth: number;
  /** A tap on an item without an id goes through to whatever is behind it. */
  id?: Id;
  /** A unit shows through scenery that stands in front of it, and is tapped through it too. */
  isUnit?: boolean;
  /** This is drawn just before the instance. */
  behind?(ctx: Context2D): void;
}

const SHOW_THROUGH = 0.62;
const KNEE_HEIGHT = 18;
/** Scenery hides no unit whose depth is less by more than this. */
const TALLEST = 200;

function coversPoint(pose: Pose, { silhouette }: Sprite, x: number, y: number): boolean {
  const size = pose.size ?? 1;
  return covers(silhouette, (x - pose.x) / size, (y - pose.y) / size);
}

/** Says whether an item covers the knees of a unit that stands at a point. `scale` is the painter's. */
export function hides(
  { instance, pose }: SceneItem<unknown>,
  { x, y }: Point,
  scale: number,
): boolean {
  const sprite = spriteOf(instance, scale);
  return sprite !== undefined && coversPoint(pose, sprite, x, y - KNEE_HEIGHT);
}

function backToFront<Id>(items: SceneItem<Id>[]): SceneItem<Id>[] {
  return [...items].sort((a, b) => a.depth - b.depth);
}

export function drawScene<Id>(painter: SpritePainter, items: SceneItem<Id>[]): void {
  const units: SceneItem<Id>[] = [];
  for (const item of backToFront(items)) {
    item.behind?.(painter.ctx);
    const sprite = painter.draw(item.instance, item.pose);
    if (item.isUnit) units.push(item);
    if (item.isUnit || !sprite) continue;
    while (units[0] && units[0].depth < item.depth - TALLEST) units.shift();
    // A unit counts as hidden when its knees are.
    for (const { instance, pose } of units) {
      if (coversPoint(item.pose, sprite, pose.x, pose.y - KNEE_HEIGHT))
        painter.draw(instance, { ...pose, opacity: SHOW_THROUGH * (pose.opacity ?? 1) });
    }
  }
}

/** Returns the ids of the units and of the scenery at a point, the nearest first. `scale` is the painter's. */
export function pickFromScene<Id>(
  items: SceneItem<Id>[],
  { x, y }: Point,
  scale: number,
): { units: Id[]; scenery: Id[] } {
  const picked = { units: [] as Id[], scenery: [] as Id[] };
  for (const { instance, pose, id, isUnit } of backToFront(items).reverse()) {
    const sprite = spriteOf(instance, scale);
    if (id !== undefined && sprite && coversPoint(pose, sprite, x, y))
      picked[isUnit ? "units" : "scenery"].push(id);
  }
  return picked;
}
