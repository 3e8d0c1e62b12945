// Says which arrows, numbers, sparks and clouds each event of a transition shows, and when.

import type { Effect } from "../../../../sdk/board/animation/effects.ts";
import { IMPACT } from "../../../../sdk/board/animation/motions.ts";
import {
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
  lifted,
  liftingCloud,
  raised,
  toppling,
} from "../../../../sdk/board/animation/piece-effects.ts";
import { arc, between } from "../../../../sdk/board/animation/tween.ts";
import type { Transition } from "../../../../sdk/board/contract.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { forest } from "../../../../sdk/board/models/plants.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { teamOf } from "../../../../sdk/board/teams.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { allCells, entries } from "../../../../sdk/game/grid.ts";
import { FOG } from "../../rules/figures.ts";
import type { Event, RealmsTypes, UnitKind, View } from "../../rules/types.ts";
import { resourceInstance } from "../art.ts";
import { structureInstance } from "../drawing/scenery.ts";
import { placeUnit } from "../drawing/units.ts";
import { ruin } from "../models/works.ts";
import { surfaceOf } from "../surface.ts";
import { durationOf, eachEvent, isShot } from "./timeline.ts";

/** The effect starts this many milliseconds into its event or transition. */
export type Timed = readonly [delay: number, effect: Effect];

const GAIN = "#8df08d";
const LOSS = "#ff7d66";

const STONE_THROWERS: (UnitKind | undefined)[] = ["catapult", "warship"];

function stoneShot(from: Point, to: Point): Effect {
  return {
    length: IMPACT,
    draw({ ctx }, fraction) {
      const { x, y } = raised(between(from, to, fraction), 110 * arc(fraction));
      ctx.beginPath();
      ctx.arc(x, y, 13, 0, 2 * Math.PI);
      Object.assign(ctx, { fillStyle: PALETTE.rock, strokeStyle: PALETTE.ink, lineWidth: 4 });
      ctx.fill();
      ctx.stroke();
    },
  };
}

function hitEffects(grid: IsoGrid, view: View, hit: Extract<Event, { type: "hit" }>): Timed[] {
  const { from, at, target, damage, hp } = hit;
  const ground = surfaceOf(grid, view, at);
  const effects: Timed[] = [];
  const victim = target === "unit" ? view.units[at] : undefined;
  if (from !== null && isShot(view, hit)) {
    const shot = STONE_THROWERS.includes(view.units[from]?.kind) ? stoneShot : arrowShot;
    effects.push([0, shot(raised(surfaceOf(grid, view, from), 44), raised(ground, 36))]);
  }
  if (victim && hp <= 0)
    effects.push(
      [IMPACT, toppling(placeUnit(grid, view, at, victim))],
      [IMPACT + 280, burst(ground, DUST)],
    );
  effects.push(
    [IMPACT, burst(raised(ground, 36), target === "unit" ? SPARKS : { ...RUBBLE, count: 8 })],
    [IMPACT, risingText(raised(ground, 80), `−${damage}`, LOSS)],
  );
  return effects;
}

/** `view` is the map just before the event. */
function effectsOf(grid: IsoGrid, view: View, event: Event): Timed[] {
  if (event.type === "hit") return hitEffects(grid, view, event);
  if (event.type === "fell") {
    return entries(view.units)
      .filter(([, { owner }]) => owner === event.seat)
      .map(([cell, unit]) => [0, toppling(placeUnit(grid, view, cell, unit))]);
  }
  if (!("at" in event)) return [];
  const ground = surfaceOf(grid, view, event.at);
  const structure = structureInstance(view, event.at);
  const capitalFalls: Timed[] = view.castles[event.at]?.capital
    ? [
        [0, ripple(ground, "#fff", 330)],
        [140, ripple(ground, PALETTE.ember, 260)],
        [0, burst(ground, { ...SMOKE, reach: 110, count: 22 })],
        [0, burst(raised(ground, 40), RUBBLE)],
      ]
    : [];
  const celebration = (seat: number): Timed[] => [
    [0, burst(ground, DUST)],
    [0, ripple(ground, teamOf(seat).bright, 170)],
    [
      60,
      burst(raised(ground, 50), {
        ...CONFETTI,
        colours: [teamOf(seat).bright, ...CONFETTI.colours],
      }),
    ],
  ];
  switch (event.type) {
    case "appeared":
      return event.unit.owner === null
        ? [
            [durationOf(event), ripple(ground, PALETTE.soot, 110)],
            [durationOf(event), burst(ground, { ...SMOKE, rise: 24, reach: 76, length: 600 })],
          ]
        : [[0, burst(raised(ground, -16), { ...DUST, reach: 44 })]];
    case "captured":
      return [...capitalFalls, ...celebration(event.seat)];
    case "founded":
    case "upgraded":
      return celebration(event.seat);
    case "built":
    case "paved":
      return [[0, burst(ground, DUST)]];
    case "promoted":
      return [
        [0, ripple(ground, PALETTE.gold, 110)],
        [0, risingText(raised(ground, 90), "★", PALETTE.gold, 54)],
      ];
    case "discovered":
      return [[0, crumbling({ model: ruin }, ground)], ...celebration(event.seat)];
    case "cleared":
      return [
        [0, crumbling({ model: forest }, ground)],
        [120, risingText(raised(ground, 30), `+${event.stars}★`, PALETTE.flame, 32)],
      ];
    case "razed":
      return [
        ...(structure ? [[0, crumbling(structure, ground)] as const] : []),
        [0, burst(raised(ground, 30), RUBBLE)],
        [120, burst(ground, SMOKE)],
        ...capitalFalls,
      ];
    case "collected":
      return [
        [0, lifted(resourceInstance(event.resource), ground)],
        [
          0,
          risingText(
            raised(ground, 50),
            `+${view.figures.resources[event.resource].points}`,
            GAIN,
            30,
          ),
        ],
      ];
    case "bounty":
      return [[120, risingText(raised(ground, 30), `+${event.stars}★`, PALETTE.flame, 32)]];
    case "healed": {
      const before = (
        event.target === "unit"
          ? view.units[event.at]
          : (view.castles[event.at] ?? view.buildings[event.at])
      )?.hp;
      return before === undefined
        ? []
        : [[0, risingText(raised(ground, 76), `+${event.hp - before}`, GAIN, 30)]];
    }
    default:
      return [];
  }
}

export function effectsFor(grid: IsoGrid, transition: Transition<RealmsTypes>): Timed[] {
  const { before, view, events } = transition;
  const effects: Timed[] = [];
  const revealed = allCells(view.size).filter(
    (cell) => before.terrain[cell] === FOG && view.terrain[cell] !== FOG,
  );
  // Cloud lifts as a soldier arrives. All fog goes when a match ends, which is too much to animate.
  const arrival = events[0]?.type === "moved" ? durationOf(events[0]) / 2 : 0;
  if (view.turn !== null)
    for (const cell of revealed)
      effects.push([arrival + (cell % 3) * 50, liftingCloud(grid, grid.tileOf(cell))]);
  eachEvent(transition, (event, start, shown) => {
    for (const [delay, effect] of effectsOf(grid, shown, event))
      effects.push([start + delay, effect]);
  });
  return effects;
}
