// Places armies on the map. A few figures stand for all of an army's men, and carry what they carry.
import { arc, between, ease, phase } from "../../../../sdk/board/animation/tween.ts";
import type { Facing } from "../../../../sdk/board/solids/projection.ts";
import type { Pair } from "../../../../sdk/board/solids/vector.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { total } from "../../rules/counts.ts";
import { ARMS, type Arm, isAircraft } from "../../rules/figures.ts";
import { areFoes, isContested } from "../../rules/military/forces.ts";
import type { March, Troops, View } from "../../rules/types.ts";
import { armInstance } from "../art.ts";
import type { Island } from "../layout.ts";
import { cycle, type Frame, type Item, standing } from "./frame.ts";

/** An army shows one more figure at each of these numbers of men. */
const CROWD = [1, 6, 16, 40, 100];
/** These offsets are for an army that faces right. Machines stand further apart, and are fewer. */
const FORMATION: Pair[] = [
  [6, 0],
  [-30, -18],
  [-24, 24],
  [-62, 4],
  [-70, -34],
];
const WIDE: Arm[] = ["catapult", "giantCatapult", "cannon", "biplane", "jet", "saucer"];
const MOST_WIDE = 3;
const MELEE: Arm[] = ["unarmed", "pike"];
const ALTITUDE = 96;
/** Several armies on one side of a sector stand this far apart. */
const NEXT_ROW: Point = { x: 70, y: -42 };

export interface Army {
  seat: number;
  troops: Troops;
  place: Point;
  facing: Facing;
  /** This is the sector that it stands in, or null while it marches. */
  sector: number | null;
  /** It attacks these points. */
  targets: Point[];
}

export interface Figure {
  arm: Arm;
  ground: Point;
  lift: number;
}

export function stationedArmies(island: Island, view: View, sector: number): Army[] {
  const here = at(view.sectors, sector);
  const present = entries(here.armies);
  const holder = here.tower?.owner ?? present[0]?.[0] ?? 0;
  const rows = { defenders: 0, attackers: 0 };
  const armies = present.map(([seat, troops]): Army => {
    const spot = areFoes(view, seat, holder) ? "attackers" : "defenders";
    const [row, side] = [rows[spot]++, spot === "attackers" ? 1 : -1];
    const place = island.placeOf(sector, spot, side * row * NEXT_ROW.x, row * NEXT_ROW.y);
    return { seat, troops, place, facing: side > 0 ? "left" : "right", sector, targets: [] };
  });
  for (const army of armies) {
    army.targets = armies
      .filter(({ seat }) => areFoes(view, seat, army.seat))
      .map(({ place }) => place);
    if (here.tower && areFoes(view, army.seat, here.tower.owner))
      army.targets.push(island.placeOf(sector, "tower"));
  }
  return armies;
}

/** An army follows the road, and leaves it at the end for the place where it will stand. */
export function marchingArmy({ island, view, step }: Frame, march: March): Army {
  const { seat, troops, from, to, arrives, goal } = march;
  const steps = island.level.figures.steps.march;
  const travelled = phase(step, arrives - steps, steps);
  const [start, end] = [island.placeOf(from, "crossing"), island.placeOf(to, "crossing")];
  const stand = island.placeOf(
    to,
    isContested(view, at(view.sectors, to), seat) ? "attackers" : "defenders",
  );
  const aside = goal === undefined ? ease(phase(travelled, 0.55, 0.45)) : 0;
  const place = between(start, between(end, stand, aside), travelled);
  return {
    seat,
    troops,
    place,
    facing: end.x < start.x ? "left" : "right",
    sector: null,
    targets: [],
  };
}

/** The strongest weapon always has a figure, and the others have figures by their share of the men. */
function armsShown(troops: Troops): Arm[] {
  const men = total(troops);
  const carried = ARMS.filter((arm) => troops[arm]);
  const most = carried.some((arm) => WIDE.includes(arm)) ? MOST_WIDE : CROWD.length;
  const count = Math.min(most, CROWD.filter((least) => men >= least).length);
  return carried
    .flatMap((arm) => Array<Arm>(Math.ceil((count * (troops[arm] ?? 0)) / men)).fill(arm))
    .slice(0, count);
}

export function figuresOf(
  { troops, place, facing, sector, targets, seat }: Army,
  clock: number,
): Figure[] {
  const arms = armsShown(troops);
  const spread = arms.some((arm) => WIDE.includes(arm)) ? 1.6 : 1;
  const forward = facing === "right" ? 1 : -1;
  return arms.map((arm, index) => {
    const [dx, dy] = at(FORMATION, index);
    const beat = cycle(clock, sector === null ? 340 : 900, index + seat);
    const blow =
      targets.length > 0 ? arc(phase(beat, 0, 0.3)) * (MELEE.includes(arm) ? 34 : -8) : 0;
    const ground = { x: place.x + forward * (dx * spread + blow), y: place.y + dy * spread };
    if (isAircraft(arm))
      return { arm, ground, lift: ALTITUDE + 7 * Math.sin(clock / 420 + 2 * index) };
    return { arm, ground, lift: sector === null ? arc(beat) * (WIDE.includes(arm) ? 3 : 9) : 0 };
  });
}

export function armyItems({ seat, facing }: Army, figures: Figure[]): Item[] {
  return figures.map(({ arm, ground, lift }) => {
    const item = standing({ ...armInstance(arm, seat), facing }, ground, lift);
    if (!isAircraft(arm)) return { ...item, isUnit: true };
    return {
      ...item,
      depth: item.depth + 2 * ALTITUDE,
      behind(ctx) {
        ctx.beginPath();
        ctx.ellipse(ground.x + 14, ground.y, 36, 15, 0, 0, 2 * Math.PI);
        ctx.fillStyle = "#2d244030";
        ctx.fill();
      },
    };
  });
}
