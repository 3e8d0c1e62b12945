// Lists what stands in a sector, apart from armies: buildings, and the people at their jobs.
import { arc, between } from "../../../../sdk/board/animation/tween.ts";
import { berries } from "../../../../sdk/board/models/plants.ts";
import type { Model } from "../../../../sdk/board/solids/model.ts";
import type { Pair } from "../../../../sdk/board/solids/vector.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { buildingsOf, crewsOf } from "../../rules/economy/towers.ts";
import type { Inside, Tower, Turret } from "../../rules/types.ts";
import { armInstance, buildingInstance } from "../art.ts";
import type { Spot } from "../layout.ts";
import { carrier, idler, WORKERS } from "../models/workers.ts";
import { freeFlag, pit, scaffold, startFlag, stones, study } from "../models/works.ts";
import { cycle, type Frame, type Item, standing } from "./frame.ts";

/** A job shows one more figure at each of these numbers of men. */
const CROWD = [1, 10, 40];
const IDLE_CROWD = [1, 15, 100, 250];
/** Workers stand at these offsets from a place on the left, and face it. They are mirrored on the right. */
const STANDS: Pair[] = [
  [66, 14],
  [26, 48],
  [96, 52],
];
const STROLLS: Pair[] = [
  [-124, 4],
  [112, 8],
  [-70, 74],
  [20, 130],
];
const TURRET_STANDS: Pair[] = [
  [-82, 22],
  [82, 22],
  [-112, -4],
  [112, -4],
];

function figuresFor(men: number, steps = CROWD): number {
  return steps.filter((least) => men >= least).length;
}

function workers(
  { island, clock }: Frame,
  sector: number,
  seat: number,
  spot: Spot,
  poses: Model[],
  men: number,
): Item[] {
  const side = spot === "mine" ? 1 : -1;
  return STANDS.slice(0, figuresFor(men)).map(([dx, dy], index) => {
    const strikes = cycle(clock, 760, sector + index) > 0.62;
    const place =
      spot === "lab"
        ? island.placeOf(sector, spot, 112 - dx, dy)
        : island.placeOf(sector, spot, dx * side, dy);
    const facing = spot === "factory" || spot === "tower" ? "right" : "left";
    return standing({ model: at(poses, Number(strikes)), seat, facing }, place, strikes ? 0 : 2);
  });
}

/** The first idle man fetches wood, and the others stroll about. */
function idlers({ island, clock }: Frame, sector: number, seat: number, men: number): Item[] {
  return STROLLS.slice(0, figuresFor(men, IDLE_CROWD)).map(([dx, dy], index) => {
    const lap = cycle(clock, 5200 + 700 * index, sector + index);
    const ends: [Point, Point] =
      index === 0
        ? [
            island.placeOf(sector, "wood", -34, 40),
            island.placeOf(sector, "centre", dx + 20, dy - 20),
          ]
        : [
            island.placeOf(sector, "centre", dx - 20, dy - 10),
            island.placeOf(sector, "centre", dx + 20, dy + 10),
          ];
    const isOut = lap < 0.5;
    const model = index === 0 && isOut ? carrier : idler;
    const place = between(...ends, 1 - Math.abs(2 * lap - 1));
    return standing(
      { model, seat, facing: isOut ? "right" : "left" },
      place,
      4 * arc(cycle(clock, 380, index)),
    );
  });
}

/** Returns the turret crews that are shown, with their places. */
export function shownCrews(
  { island }: Frame,
  sector: number,
  tower: Tower<unknown>,
): [Turret, Point][] {
  return crewsOf(tower)
    .slice(0, TURRET_STANDS.length)
    .map((crew, index) => [crew, island.placeOf(sector, "tower", ...at(TURRET_STANDS, index))]);
}

/** The jobs in a rival's tower are secret, so it shows only two idle men. */
function people(frame: Frame, sector: number, seat: number, inside: Inside | null): Item[] {
  if (!inside) return idlers(frame, sector, seat, at(IDLE_CROWD, 1));
  const { research, construction, production } = inside;
  const crew = (spot: Spot, poses: Model[], men = 0): Item[] =>
    workers(frame, sector, seat, spot, poses, men);
  return [
    ...idlers(frame, sector, seat, inside.men),
    ...crew("mine", WORKERS.miner, total(inside.miners)),
    ...crew("lab", WORKERS.inventor, research?.men),
    ...crew("factory", WORKERS.builder, production?.men),
    ...(construction ? crew(construction.building, WORKERS.builder, construction.men) : []),
  ];
}

function settlement(frame: Frame, sector: number, tower: Tower<Inside | null>): Item[] {
  const { owner: seat, inside, epoch } = tower;
  const placed = (spot: Spot, model: Model): Item =>
    standing({ model, seat }, frame.island.placeOf(sector, spot));
  const beforeBuilt = { mine: epoch > 0 ? pit : stones, lab: study, factory: berries };
  const sites = (["mine", "lab", "factory"] as const).flatMap((kind) => {
    if (tower.buildings[kind]) return [];
    if (inside?.construction?.building === kind) return placed(kind, scaffold);
    return standing({ model: beforeBuilt[kind] }, frame.island.placeOf(sector, kind));
  });
  return [
    ...sites,
    ...buildingsOf(tower).map(([kind]) => placed(kind, buildingInstance(kind, tower).model)),
    ...shownCrews(frame, sector, tower).map(([{ weapon }, place]) =>
      standing(armInstance(weapon, seat), place),
    ),
    ...(frame.isFar ? [] : people(frame, sector, seat, inside)),
  ];
}

export function sectorItems(frame: Frame, sector: number): Item[] {
  const { island, view } = frame;
  const { tower, site, armies } = at(view.sectors, sector);
  if (tower) return settlement(frame, sector, tower);
  const place = island.placeOf(sector, "tower");
  const [seat] = entries(armies).find(([one]) => at(view.seats, one).team === site?.team) ?? [];
  if (seat !== undefined) {
    const men = Object.keys(armies).length === 1 ? at(CROWD, 1) : 0;
    return [
      standing({ model: scaffold, seat }, place),
      ...workers(frame, sector, seat, "tower", WORKERS.builder, men),
    ];
  }
  if (view.phase !== "choosing" || !at(island.level.sectors, sector).start) return [];
  const chooser = view.seats.findIndex(({ start }) => start === sector);
  return [standing(chooser < 0 ? { model: freeFlag } : { model: startFlag, seat: chooser }, place)];
}
