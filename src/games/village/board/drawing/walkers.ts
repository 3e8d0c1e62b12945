// Says where each worker and soldier stands during a tick, and what they are seen to do.
import { arc, between, ease, lerp, phase } from "../../../../sdk/board/animation/tween.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { hides } from "../../../../sdk/board/isometric/scene.ts";
import type { Model } from "../../../../sdk/board/solids/model.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import type { Pose } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { entries, squaredDistance } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { walks } from "../../rules/economy/tree.ts";
import { collectorsAmong } from "../../rules/map/deposits.ts";
import type { Level, SeenUnit, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { Looks } from "../looks.ts";
import { carrier, SWINGS } from "../models/people.ts";
import { cellUnder, pointOfCell } from "./places.ts";
import type { Scenery } from "./scenery.ts";

/** A harvester carries a load this far towards the collector, and then comes back. */
const CARRY = 110;
/** A rival's loads are secret, so its workers are shown to carry one in this many ticks. */
const CARRY_EVERY = 5;
const SHOW_THROUGH = 0.6;

export interface Walker {
  id: number;
  unit: SeenUnit;
  from: Point;
  to: Point;
  /** The first is shown at rest, and the second while a tool is down. */
  instances: [Instance, Instance];
  /** This is the unit's own model, which is shown until the sprite of a tool is ready. */
  plain: Instance;
  /** This is the icon of what it carries. */
  load: Model | undefined;
  /** This is the point that it works on or fights. */
  aim: Point | undefined;
  motion: "still" | "walk" | "swing" | "lunge" | "shoot";
}

function towards(from: Point, to: Point, distance: number): Point {
  return between(
    from,
    to,
    Math.min(0.45, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1)),
  );
}

function isCarrying({ tick }: View, id: number, { doing, load }: SeenUnit): boolean {
  return doing === "harvest" && (load === undefined ? (tick + id) % CARRY_EVERY === 0 : load > 0);
}

/** Returns a function that gives the point where a unit stands. Several on one cell stand apart. */
function standsIn(grid: IsoGrid, level: Level, view: View): (id: number, unit: SeenUnit) => Point {
  const collectors = collectorsAmong(level, Object.values(view.units));
  return (id, unit) => {
    const { x, y } = pointOfCell(grid, unit.at);
    const own = { x: x + 76 * (noiseAt(id) - 0.5), y: y + 44 * (noiseAt(id, 1) - 0.5) };
    if (unit.aim === null || unit.doing !== "harvest") return own;
    const collector =
      isCarrying(view, id, unit) &&
      leastBy(
        collectors.filter(({ owner }) => owner === unit.owner),
        (one) => squaredDistance(level.size, one.at, unit.at),
      );
    return collector
      ? towards(own, pointOfCell(grid, collector.at), CARRY)
      : towards(own, pointOfCell(grid, unit.aim), 26);
  };
}

export function walkersOf(grid: IsoGrid, level: Level, before: View, view: View): Walker[] {
  const looks = Looks.of(level.economy);
  const [stood, stands] = [standsIn(grid, level, before), standsIn(grid, level, view)];
  return entries(view.units).flatMap(([id, unit]): Walker | [] => {
    const kind = kindOf(level, unit);
    if (!walks(kind)) return [];
    const earlier = before.units[id];
    const to = stands(id, unit);
    const from = earlier?.kind === unit.kind ? stood(id, earlier) : to;
    const aim = unit.aim === null ? undefined : pointOfCell(grid, unit.aim);
    const moves = Math.hypot(to.x - from.x, to.y - from.y) > 1;
    const ahead = moves ? to.x - from.x : aim ? aim.x - to.x : noiseAt(id, 2) - 0.5;
    const shown = (model: Model): Instance => ({
      model,
      seat: unit.owner,
      facing: ahead < 0 ? "left" : "right",
    });

    const resource = unit.doing === "harvest" ? level.deposits[unit.aim ?? -1] : undefined;
    const look = resource === undefined ? undefined : looks.resource(resource);
    const builds = unit.doing === "produce" && aim;
    const load = isCarrying(view, id, unit) ? look?.icon : undefined;
    const plain = looks.modelOf(unit.kind);
    const [raised, lowered] = load
      ? [carrier, carrier]
      : look
        ? SWINGS[look.harvester]
        : builds
          ? SWINGS.builder
          : [plain, plain];
    const fights = unit.doing === "fight" && aim;
    const activity = fights
      ? kind.range > 1
        ? "shoot"
        : "lunge"
      : raised === lowered
        ? "still"
        : "swing";
    return {
      id,
      unit,
      from,
      to,
      instances: [shown(raised), shown(lowered)],
      plain: shown(plain),
      load,
      aim,
      motion: moves ? "walk" : activity,
    };
  });
}

/** A unit's blow lands at this fraction of the tick, so that a crowd does not move as one. */
export function beatOf(id: number): number {
  return 0.3 + 0.45 * noiseAt(id, 3);
}

/** `fraction` runs from 0 to 1 during the tick. */
export function poseOf(
  { id, from, to, aim, motion, instances }: Walker,
  fraction: number,
): { instance: Instance; pose: Pose } {
  const [raised, lowered] = instances;
  if (motion === "walk") {
    const { x, y } = between(from, to, fraction);
    return { instance: raised, pose: { x, y: y - 9 * arc((fraction * 3) % 1) } };
  }
  const beat = beatOf(id);
  if (motion === "swing")
    return { instance: fraction > beat && fraction < beat + 0.24 ? lowered : raised, pose: to };
  if (motion === "still" || !aim) return { instance: raised, pose: to };
  const blow = phase(fraction, beat - 0.09, 0.09) - ease(phase(fraction, beat, 0.2));
  return {
    instance: raised,
    pose: between(to, towards(to, aim, 44), motion === "lunge" ? blow : -0.2 * blow),
  };
}

/**
 * The scenery is cached, so every unit is drawn over it. One that stands behind something is therefore
 * drawn faintly. This returns a function that gives that opacity during a tick.
 */
export function opacityOf(
  grid: IsoGrid,
  scenery: Scenery,
  { from, to }: Walker,
  scale: number,
): (fraction: number) => number {
  const opacityAt = (point: Point): number => {
    const { x, y } = grid.tileOf(cellUnder(grid, point) ?? 0);
    const inFront = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [2, 1],
      [1, 2],
      [2, 2],
    ].flatMap(([dx = 0, dy = 0]) => scenery.itemOn({ x: x + dx, y: y + dy }) ?? []);
    return inFront.some((item) => item.depth > point.y && hides(item, point, scale))
      ? SHOW_THROUGH
      : 1;
  };
  const end = opacityAt(to);
  const start = from === to ? end : opacityAt(from);
  return (fraction) => lerp(start, end, fraction);
}
