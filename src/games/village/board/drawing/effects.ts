// Schedules the short effects of a tick: loads, blows, arrows, new buildings and losses.
import type { Effect, Effects } from "../../../../sdk/board/animation/effects.ts";
import { IMPACT } from "../../../../sdk/board/animation/motions.ts";
import {
  type Burst,
  burst,
  CONFETTI,
  DUST,
  RUBBLE,
  ripple,
  risingText,
  SMOKE,
  SPARKS,
} from "../../../../sdk/board/animation/particles.ts";
import {
  arrowShot,
  crumbling,
  raised,
  toppling,
} from "../../../../sdk/board/animation/piece-effects.ts";
import { arc, between, easeOut, phase } from "../../../../sdk/board/animation/tween.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import type { Model } from "../../../../sdk/board/solids/model.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { Area, Point } from "../../../../sdk/board/viewport/camera.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { walks } from "../../rules/economy/tree.ts";
import type { Event, Level, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { Looks } from "../looks.ts";
import { BUILDINGS } from "../models/buildings.ts";
import { PEOPLE } from "../models/people.ts";
import { RESOURCES } from "../models/resources.ts";
import { isNear, pointOfCell } from "./places.ts";
import { buildingInstance } from "./scenery.ts";
import { beatOf, type Walker } from "./walkers.ts";

/** In a crowd, only this many units of a tick get an effect, to keep the frame rate up. */
const MOST_BUSY = 24;
const CHIPS: Burst = { ...SPARKS, count: 4, reach: 36, rise: 70, fall: 70, radius: 5, length: 380 };
const WISPS: Burst = {
  ...SMOKE,
  colours: ["#ffffffb0"],
  count: 2,
  reach: 14,
  rise: 90,
  radius: 13,
  length: 1700,
};
const HOMES = new Set([...BUILDINGS.house, ...BUILDINGS.hut]);

/** This is one tick as it is being shown. */
export interface ShownTick {
  view: View;
  events: Event[];
  walkers: Walker[];
  startedAt: number;
  duration: number;
}

/** An effect starts at this fraction of the tick. */
type Timed = [fraction: number, Effect];

function risingIcon(model: Model, { x, y }: Point): Effect {
  return {
    length: 800,
    draw: (painter, fraction) =>
      void painter.draw(
        { model },
        { x, y: y - 40 * easeOut(fraction), size: 0.5, opacity: 1 - phase(fraction, 0.7, 0.3) },
      ),
  };
}

function thrownStone(from: Point, to: Point): Effect {
  const model = RESOURCES.coal.icon;
  return {
    length: 2 * IMPACT,
    draw: (painter, fraction) =>
      void painter.draw(
        { model },
        { ...raised(between(from, to, fraction), 150 * arc(fraction)), size: 0.4 },
      ),
  };
}

function shot(from: Point, to: Point, beat: number, isSiege: boolean): Timed[] {
  const [start, end] = [raised(from, 50), raised(to, 36)];
  if (!isSiege) return [[beat - 0.1, arrowShot(start, end)]];
  return [
    [beat - 0.1, thrownStone(start, end)],
    [beat + 0.34, burst(end, DUST)],
  ];
}

function walkerEffects(level: Level, { id, unit, to, aim, load, motion, plain }: Walker): Timed[] {
  if (load && unit.load)
    return [
      [0.85, risingIcon(load, { x: to.x - 34, y: to.y - 112 })],
      [0.85, risingText({ x: to.x + 16, y: to.y - 112 }, `+${unit.load}`, "#fff", 32)],
    ];
  if (!aim || motion === "walk" || motion === "still") return [];
  if (motion === "shoot") return shot(to, aim, beatOf(id), plain.model === PEOPLE.catapult);
  const resource =
    motion === "swing" && unit.doing === "harvest" ? level.deposits[unit.aim ?? -1] : undefined;
  const colours =
    resource === undefined
      ? SPARKS.colours
      : [Looks.of(level.economy).resource(resource).colour, "#fffbe0"];
  return [[beatOf(id), burst(raised(between(to, aim, 0.6), 36), { ...CHIPS, colours })]];
}

function buildingEffects(grid: IsoGrid, level: Level, view: View, area: Area): Timed[] {
  return entries(view.units).flatMap(([id, unit]): Timed[] => {
    const kind = kindOf(level, unit);
    const point = pointOfCell(grid, unit.at);
    if (walks(kind) || !isNear(point, area, 100)) return [];
    if (unit.doing === "fight" && unit.aim !== null)
      return shot(raised(point, 80), pointOfCell(grid, unit.aim), beatOf(id), false);
    if (unit.hp < kind.hp / 2)
      return [
        [
          beatOf(id),
          burst(raised(point, 70), { ...SMOKE, count: 4, colours: [PALETTE.soot, PALETTE.ember] }),
        ],
      ];
    return HOMES.has(buildingInstance(level, view, unit).model)
      ? [[beatOf(id), burst(raised(point, 100), WISPS)]]
      : [];
  });
}

function eventEffects(grid: IsoGrid, level: Level, view: View, event: Event): Effect[] {
  if (event.type === "researched") {
    const own = Object.values(view.units).filter(
      (unit) => unit.owner === event.seat && !walks(kindOf(level, unit)),
    );
    const isAge = kindOf(level, event).behaviour === "age";
    return own
      .filter((unit) => isAge || kindOf(level, unit).makes.some(({ kind }) => kind === event.kind))
      .map((unit) => pointOfCell(grid, unit.at))
      .flatMap((point) => [ripple(point, PALETTE.gold, 220), burst(raised(point, 60), CONFETTI)]);
  }
  if (event.type !== "made" && event.type !== "destroyed") return [];
  const point = pointOfCell(grid, event.at);
  const instance = buildingInstance(level, view, event);
  if (walks(kindOf(level, event)))
    return [
      event.type === "made" ? ripple(point, "#fff", 60) : toppling({ instance, pose: point }),
    ];
  if (event.type === "made")
    return [burst(point, { ...DUST, reach: 130, radius: 22 }), burst(raised(point, 60), CONFETTI)];
  return [
    crumbling(instance, point),
    burst(point, RUBBLE),
    burst(point, { ...SMOKE, reach: 100, radius: 34 }),
  ];
}

/** `area` is the part of the world that is on screen. */
export function scheduleEffects(
  effects: Effects,
  grid: IsoGrid,
  level: Level,
  { view, events, walkers, startedAt, duration }: ShownTick,
  area: Area,
): void {
  const isStill = duration === 0;
  const busy = walkers.filter(({ aim, to }) => aim && isNear(to, area, 100)).slice(0, MOST_BUSY);
  const timed = [
    ...busy.flatMap((walker) => walkerEffects(level, walker)),
    ...buildingEffects(grid, level, view, area).slice(0, MOST_BUSY),
    ...events
      .flatMap((event) => eventEffects(grid, level, view, event))
      .map((effect): Timed => [0, effect]),
  ];
  for (const [fraction, effect] of timed)
    effects.add(effect, startedAt + fraction * duration, isStill);
}
