// Lists what stands on a cell, apart from its unit.
import { hitPose } from "../../../../sdk/board/animation/motions.ts";
import { phase, pop } from "../../../../sdk/board/animation/tween.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import type { SceneItem } from "../../../../sdk/board/isometric/scene.ts";
import { foothills, mountain } from "../../../../sdk/board/models/rocks.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Pose } from "../../../../sdk/board/sprites/draw-figure.ts";
import type { Figure } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { MOUNTAIN } from "../../rules/figures.ts";
import type { View } from "../../rules/types.ts";
import type { Frame } from "../animation/timeline.ts";
import { buildingFigure, castleFigure, resourceFigure } from "../art.ts";
import { crag } from "../models/terrain.ts";
import { decorationOf, surfaceOf } from "./landscape.ts";

const POP = 280;

export function structureFigure(view: View, cell: number): Figure | undefined {
  const [castle, building] = [view.castles[cell], view.buildings[cell]];
  return castle ? castleFigure(castle.level, castle.owner) : building && buildingFigure(building);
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
  const structure = structureFigure(view, cell);
  if (structure)
    return [{ figure: structure, pose: structurePose(pose, cell, frame), depth, id: cell }];

  const items: SceneItem<number>[] = [];
  const [resource, hasUnit, isMountain] = [
    view.resources[cell],
    cell in view.units,
    view.terrain[cell] === MOUNTAIN,
  ];
  if (isMountain)
    items.push({
      figure: { model: hasUnit ? crag : noiseAt(cell, 2) > 0.45 ? mountain : foothills, facing },
      pose,
      depth,
      id: cell,
    });
  if (resource) {
    // A resource moves to the front of a mountain, and to the side of a unit.
    const aside = hasUnit
      ? { x: pose.x + 36, y: pose.y + 4, size: 0.55 }
      : { x: pose.x, y: pose.y + (isMountain ? 20 : 0) };
    items.push({
      figure: { ...resourceFigure(resource), facing },
      pose: aside,
      depth: depth + 0.5,
      id: cell,
    });
  } else if (!isMountain && decorated > 0) {
    const model = decorationOf(grid, view, cell);
    if (model)
      items.push({ figure: { model, facing }, pose: { ...pose, opacity: decorated }, depth });
  }
  return items;
}
