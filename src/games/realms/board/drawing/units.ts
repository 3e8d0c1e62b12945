// Works out where each unit stands in a frame, and how it is turned and moved.
import { attackPose, HOP, hitPose, hopPose } from "../../../../sdk/board/animation/motions.ts";
import { easeOut, lerp, phase, pop } from "../../../../sdk/board/animation/tween.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { FACINGS, type Facing, project } from "../../../../sdk/board/solids/projection.ts";
import type { Vector } from "../../../../sdk/board/solids/vector.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { Pose } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { distance, entries } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { MOUNTAIN, OCEAN } from "../../rules/figures.ts";
import { structureAt } from "../../rules/holdings.ts";
import { isFriend } from "../../rules/teams.ts";
import type { Event, Unit, View } from "../../rules/types.ts";
import { durationOf, type Frame, isShot } from "../animation/timeline.ts";
import { soldierSize, unitInstance } from "../art.ts";
import { CRAG_HEIGHT } from "../models/terrain.ts";
import { heightOf } from "../surface.ts";

export interface PlacedUnit {
  unit: Unit;
  cell: number;
  instance: Instance;
  pose: Pose;
  /** This is the y of the ground under it. */
  depth: number;
}

/** A unit looks towards an enemy that is at most this many cells away. */
const ALERT_RANGE = 3;
/** The flame stands here in each kind of model. It sits higher on a head that wears a hat. */
const HEADS = {
  onFoot: [0, 0, 90],
  mounted: [-9, 2, 95],
  atSea: [-24, 14, 66],
  wolf: [30, -5, 56],
  crew: [-17, 36, 50],
} satisfies Record<string, Vector>;

const HEAD_BY_KIND: Partial<Record<Unit["kind"], keyof typeof HEADS>> = {
  cavalry: "mounted",
  knight: "mounted",
  tamedWolf: "wolf",
  catapult: "crew",
};

function facingTowards(from: Point, to: Point, otherwise: Facing = "right"): Facing {
  if (Math.abs(to.x - from.x) < 1) return otherwise;
  return to.x > from.x ? "right" : "left";
}

/** A soldier on a castle or a building is smaller and stands in front of it, so that both can be seen. */
function standingPose(grid: IsoGrid, view: View, cell: number): Pose {
  const height = view.terrain[cell] === MOUNTAIN ? CRAG_HEIGHT : heightOf(view, cell);
  const { x, y } = grid.pointOf(grid.tileOf(cell), height);
  return structureAt(view, cell) ? { x: x + 29, y: y + 21, size: 0.78 } : { x, y: y + 8, size: 1 };
}

/** Places a unit that is at rest. It looks at the nearest enemy, or else towards the middle of the map. */
export function placeUnit(grid: IsoGrid, view: View, cell: number, unit: Unit): PlacedUnit {
  const ground = grid.pointOf(grid.tileOf(cell));
  const isEnemy = (owner: number | null): boolean =>
    unit.owner === null ? owner !== null : !isFriend(view, unit.owner, owner);
  const enemies = entries(view.units).filter(
    ([other, { owner }]) => isEnemy(owner) && distance(view.size, cell, other) <= ALERT_RANGE,
  );
  const nearest = leastBy(enemies, ([other]) => distance(view.size, cell, other));
  const inwards = facingTowards(ground, { x: grid.world.width / 2, y: 0 });
  const facing = nearest
    ? facingTowards(ground, grid.pointOf(grid.tileOf(nearest[0])), inwards)
    : inwards;
  const instance = { ...unitInstance(view, unit, view.terrain[cell] === OCEAN), facing };
  return { unit, cell, instance, pose: standingPose(grid, view, cell), depth: ground.y + 1 };
}

function hopping(
  grid: IsoGrid,
  view: View,
  { unit, path }: Extract<Event, { type: "moved" }>,
  elapsed: number,
): PlacedUnit {
  const hop = Math.min(path.length - 2, Math.floor(elapsed / HOP));
  const fraction = phase(elapsed, hop * HOP, HOP);
  // A step into or out of the cloud has only one known end, where the unit fades.
  const [from = null, to = null] = [path[hop], path[hop + 1]];
  const start = placeUnit(grid, view, from ?? to ?? 0, unit);
  const end = placeUnit(grid, view, to ?? from ?? 0, unit);
  const nearer = fraction < 0.5 ? start : end;
  const opacity = lerp(from === null ? 0 : 1, to === null ? 0 : 1, fraction);
  return {
    ...nearer,
    instance: {
      ...nearer.instance,
      facing: facingTowards(
        grid.pointOf(grid.tileOf(start.cell)),
        grid.pointOf(grid.tileOf(end.cell)),
        end.instance.facing,
      ),
    },
    pose: { ...hopPose(start.pose, end.pose, fraction), opacity },
    depth: Math.max(start.depth, end.depth),
  };
}

function animated(grid: IsoGrid, placed: PlacedUnit, { view, event, elapsed }: Frame): PlacedUnit {
  const { cell, unit, pose } = placed;
  if (event?.type === "hit" && event.from === cell) {
    const goal = grid.pointOf(grid.tileOf(event.at));
    const facing = facingTowards(grid.pointOf(grid.tileOf(cell)), goal, placed.instance.facing);
    const attacking = attackPose(pose, goal, elapsed, isShot(view, event));
    return { ...placed, instance: { ...placed.instance, facing }, pose: attacking };
  }
  if (event?.type === "hit" && event.at === cell && event.target === "unit")
    return { ...placed, pose: hitPose(pose, elapsed) };
  if ((event?.type !== "appeared" && event?.type !== "promoted") || event.at !== cell)
    return placed;
  const fraction = elapsed / durationOf(event);
  // A soldier springs up from its castle, and a monster drops from the sky.
  const arriving =
    unit.owner === null
      ? { y: pose.y - 170 * (1 - fraction ** 2), opacity: easeOut(fraction) }
      : { size: (pose.size ?? 1) * pop(fraction) };
  return { ...placed, pose: { ...pose, ...arriving } };
}

/** Placing a unit looks at all the others, so it is done once for each view. */
const RESTING = new WeakMap<View, PlacedUnit[]>();

export function placeUnits(grid: IsoGrid, frame: Frame): PlacedUnit[] {
  const { view, event, elapsed } = frame;
  const moving = event?.type === "moved" ? event : null;
  const resting =
    RESTING.get(view) ??
    entries(view.units).map(([cell, unit]) => placeUnit(grid, view, cell, unit));
  RESTING.set(view, resting);
  const standing = resting
    .filter(({ cell }) => cell !== moving?.path[0])
    .map((placed) => animated(grid, placed, frame));
  return moving ? [...standing, hopping(grid, view, moving, elapsed)] : standing;
}

export function headOf({ unit, cell, instance, pose }: PlacedUnit, view: View): Point {
  const seated = view.terrain[cell] === OCEAN ? "atSea" : (HEAD_BY_KIND[unit.kind] ?? "onFoot");
  const [right, down] = project(FACINGS[instance.facing ?? "right"](HEADS[seated]));
  const size = (pose.size ?? 1) * soldierSize(view);
  return { x: pose.x + right * size, y: pose.y + down * size };
}
