// Generates the worlds of the last unit, in which rivals move, lie in wait or are worth eating.

import { at } from "../../../sdk/game/json.ts";
import { halves, rowsOf, times } from "../../../sdk/game/puzzle-parts.ts";
import { Random } from "../../../sdk/game/random.ts";
import { FIGURES, FOOD_ENERGY, HERE, SIDE } from "../rules/figures.ts";
import { Trail } from "./trail.ts";
import {
  DOWN,
  DOWN_RIGHT,
  type Layout,
  LEFT,
  layoutOf,
  PAINT,
  RIGHT,
  type Rival,
  STRONGER,
  UP,
  UP_RIGHT,
  WEAKER,
} from "./world.ts";

const AMBUSHER: Rival = { ...STRONGER, moves: "pounce" };
const PREY: Rival = { ...WEAKER, energy: 10 };

/** Each apple is two columns further than the last, and so just in sight of it. */
export function scatteredApples(random: Random): Layout[] {
  return random.shuffled([-2, 0, 2]).map((first) => {
    const heights = [3, 3 + first];
    while (heights.length < 7) {
      const last = at(heights, heights.length - 1);
      heights.push(random.int(Math.max(0, last - 2), Math.min(6, last + 2)));
    }
    const markAt = (x: number, y: number): string =>
      heights[x / 2] === y ? (x === 0 ? PAINT.start : PAINT.food) : PAINT.empty;
    return layoutOf(rowsOf(13, 7, markAt), 28);
  });
}

/** A guard walks up and down its lane through these rows. The road is row 2. */
const PATROL = [2, 1, 0, 1, 2, 3, 4, 3];

/** The guards of each world are two rounds ahead of the previous one's, so no timing fits all four. */
export function crossings(random: Random): Layout[] {
  const phases = times(5, 0).map(() => random.int(0, PATROL.length - 1));
  const rowAt = (time: number): number => at(PATROL, time % PATROL.length);
  return [0, 2, 4, 6].map((ahead) => {
    const guards = phases.map((phase) => ({
      ...STRONGER,
      moves: PATROL.map((_, time) => phase + ahead + time).map((time) =>
        rowAt(time + 1) < rowAt(time) ? UP : DOWN,
      ),
    }));
    const markAt = (x: number, y: number): string => {
      const lane = (x - 1) / 2;
      if (x % 2 === 1) return y === rowAt(at(phases, lane) + ahead) ? String(lane) : PAINT.empty;
      return y === 2 ? `${PAINT.start}....${PAINT.flag}`.charAt(x / 2) : PAINT.wall;
    };
    return layoutOf(rowsOf(11, 5, markAt), 36, { rivals: Object.fromEntries(guards.entries()) });
  });
}

/** The energy is too little for the road alone, and a guard waits behind half of the apples. */
export function baitedRoads(random: Random): Layout[] {
  return halves(random, 6).map((guarded) => {
    const trail = new Trail();
    for (const [index, isGuarded] of guarded.entries())
      trail
        .branch([UP_RIGHT, UP], PAINT.food + (isGuarded ? PAINT.stronger : PAINT.wall))
        .walk([RIGHT])
        .walk([RIGHT], index === guarded.length - 1 ? PAINT.flag : PAINT.empty);
    return trail.layout(PAINT.wall, 20, { [PAINT.stronger]: AMBUSHER });
  });
}

export const BUFFET = { bites: 9, energy: 80 };

/** Of the three cells ahead, one is always the best bite. Taking each gives exactly the goal's energy. */
export function buffets(random: Random): Layout[] {
  return random.shuffled([UP_RIGHT, RIGHT, DOWN_RIGHT]).map((first) => {
    const trail = new Trail();
    const bests = [
      PAINT.weaker,
      ...random.shuffled([...times(5, PAINT.weaker), ...times(3, PAINT.food)]),
    ];
    let [row, energy] = [0, BUFFET.energy];
    for (const [index, best] of bests.entries()) {
      const rise = (move: number): number => (move - RIGHT) / SIDE;
      const ahead = [UP_RIGHT, RIGHT, DOWN_RIGHT].filter((move) => Math.abs(row + rise(move)) <= 2);
      const way = index === 0 ? first : random.pick(ahead);
      const worse = random.shuffled([
        PAINT.stronger,
        best === PAINT.food ? PAINT.empty : PAINT.food,
      ]);
      for (const move of ahead) if (move !== way) trail.branch([move], worse.pop() ?? PAINT.empty);
      trail.walk([way], best);
      row += rise(way);
      energy += (FIGURES.moveCosts[way] ?? 0) - (best === PAINT.food ? FOOD_ENERGY : PREY.energy);
    }
    return trail.layout(PAINT.empty, energy, { [PAINT.weaker]: PREY });
  });
}

const ARENA_SIDE = 11;
const ROAMING = {
  a: { ...STRONGER, moves: [RIGHT, HERE] },
  b: { ...STRONGER, moves: [HERE, UP] },
  c: AMBUSHER,
  m: { ...PREY, moves: [LEFT, HERE, HERE] },
  n: { ...PREY, moves: [HERE, DOWN, HERE] },
};

/**
 * A random arena can be unfair, so a run draws from these seeds, for which the puzzle's solution earns
 * three stars. A test checks each.
 */
export const FAIR_ARENAS = [0, 2, 4, 7, 8, 10, 11, 13, 19, 22, 25, 26, 36, 40, 46, 48, 52, 54, 58];

export function arena(seed: number): Layout {
  const random = Random.seeded("arena", seed);
  const centre = (ARENA_SIDE - 1) / 2;
  const dealt = (marks: string, cells: number): string[] =>
    random.shuffled([...marks.padEnd(cells, PAINT.empty)]);
  const near = dealt(PAINT.food.repeat(5), SIDE * SIDE - 1);
  const far = dealt(`abcmmnn${PAINT.food.repeat(20)}`, ARENA_SIDE * ARENA_SIDE - SIDE * SIDE);
  const markAt = (x: number, y: number): string => {
    const away = Math.max(Math.abs(x - centre), Math.abs(y - centre));
    return away === 0 ? PAINT.start : ((away <= 2 ? near : far).pop() ?? PAINT.empty);
  };
  return layoutOf(rowsOf(ARENA_SIDE, ARENA_SIDE, markAt), 18, { wraps: true, rivals: ROAMING });
}
