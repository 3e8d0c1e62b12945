// Lists what stands on a cell, apart from its unit.
import { hitPose } from "../../../../sdk/board/animation/motions.ts";
import { phase, pop } from "../../../../sdk/board/animation/tween.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import type { SceneItem } from "../../../../sdk/board/isometric/scene.ts";
import { foothills, mountain } from "../../../../sdk/board/models/rocks.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { Pose } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { FOREST, MOUNTAIN } from "../../rules/figures.ts";
import type { View } from "../../rules/types.ts";
import type { Frame } from "../animation/timeline.ts";
import { buildingInstance, castleInstance, resourceInstance } from "../art.ts";
import { crag, glade } from "../models/terrain.ts";
import { ruin } from "../models/works.ts";
import { surfaceOf } from "../surface.ts";
import { decorationOf } from "./landscape.ts";

const POP = 280;

export function structureInstance(view: View, cell: number): Instance | undefined {
  const [castle, building] = [view.castles[cell], view.buildings[cell]];
  return castle ? castleInstance(view, castle) : building && buildingInstance(building);
}

function structurePose(pose: Pose, cell: number, { event, elapsed }: Frame): Pose {
  if (!event || !("at" in event) || event.at !== cell) return pose;
  if (event.type === "hit") return event.target === "building" ? hitPose(pose, elapsed) : pose;
  const isNew = ["captured", "founded", "upgraded", "built"].includes(event.type);
  return isNew ? { ...pose, size: pop(phase(elapsed, 0, POP)) } : pose;
}

/** `decorated` is the opacity of trees and fields, which make way for a unit or a mark. */
export function sceneryOn(
  grid: IsoGrid,
  frame: Frame,
  cell: number,
  decorated: number,
): SceneItem<number>[] {
  const { view } = frame;
  const pose = surfaceOf(grid, view, cell);
  const { y: depth } = grid.pointOf(grid.tileOf(cell));
  const facing = noiseAt(cell) > 0.5 ? "left" : "right";
  const structure = structureInstance(view, cell);
  if (structure)
    return [{ instance: structure, pose: structurePose(pose, cell, frame), depth, id: cell }];
  if (cell in view.ruins) return [{ instance: { model: ruin }, pose, depth, id: cell }];

  const items: SceneItem<number>[] = [];
  const [resource, hasUnit, isMountain] = [
    view.resources[cell],
    cell in view.units,
    view.terrain[cell] === MOUNTAIN,
  ];
  if (isMountain)
    items.push({
      instance: { model: hasUnit ? crag : noiseAt(cell, 2) > 0.45 ? mountain : foothills, facing },
      pose,
      depth,
      id: cell,
    });
  const grown = resource || cell in view.roads ? 0 : decorated;
  if (view.terrain[cell] === FOREST && grown < 1)
    items.push({
      instance: { model: glade, facing },
      pose: { ...pose, opacity: 1 - grown },
      depth,
    });
  if (resource) {
    // A resource moves to the front of a mountain, and to the side of a unit.
    const aside = hasUnit
      ? { x: pose.x + 36, y: pose.y + 4, size: 0.55 }
      : { x: pose.x, y: pose.y + (isMountain ? 20 : 0) };
    items.push({
      instance: { ...resourceInstance(resource), facing },
      pose: aside,
      depth: depth + 0.5,
      id: cell,
    });
  } else if (!isMountain && grown > 0) {
    const model = decorationOf(grid, view, cell);
    if (model)
      items.push({ instance: { model, facing }, pose: { ...pose, opacity: grown }, depth });
  }
  return items;
}
