// The models of workers and soldiers.
import { catapult, knight } from "../../../../sdk/board/models/heavy-units.ts";
import { faceOn, hat, helmet, person } from "../../../../sdk/board/models/people.ts";
import {
  archerIn,
  archersHat,
  guard,
  infantryman,
  riderIn,
} from "../../../../sdk/board/models/soldiers.ts";
import { emblem, ICON, type Model, UNIT } from "../../../../sdk/board/solids/model.ts";
import {
  ball,
  both,
  box,
  cone,
  group,
  lathe,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, polygon, type Vector } from "../../../../sdk/board/solids/vector.ts";

const AXE_HEAD: Pair[] = [
  [4, -4],
  [4, 7],
  [-20, 13],
  [-20, -11],
];

/** People are drawn smaller than in other games, because several often share a cell. */
const SIZE = 0.88;

function unit(name: string, parts: () => Parts): Model {
  return { name: `village ${name}`, style: UNIT, parts: () => group({ size: SIZE }, parts()) };
}

/** Whoever has no shield wears the owner's symbol. */
function badge(at: Vector = [9, 2, 38]): Parts {
  return group(
    { at, tip: -12 },
    plate("teamDark", ORIGIN, polygon(10, 11.5), 3),
    emblem([1, 0, 0], 7, 3),
  );
}

function strawHat(): Parts {
  return hat(cone("straw", [0, 0, 2], 25, 10, 10), prism("straw", [0, 0, 4], 12, 10, 10, 9));
}

function hardHat(): Parts {
  return hat(
    lathe(
      "gold",
      ORIGIN,
      [
        [20, 0],
        [15, 4],
        [11, 12],
        [0, 15],
      ],
      10,
    ),
  );
}

function cap(): Parts {
  return hat(
    lathe(
      "timber",
      ORIGIN,
      [
        [18, 0],
        [17, 6],
        [9, 11],
        [0, 12],
      ],
      10,
    ),
    box("bark", [19, 0, 0], [12, 20, 2.5]),
  );
}

/** Returns a worker with the tool raised, and one with it brought down. `head` is the tool's working end. */
function swinging(name: string, headgear: () => Parts, head: () => Parts): [Model, Model] {
  const holding = (hand: Vector, roll: number, lean: number) => (): Parts =>
    faceOn(
      group(
        { roll: lean },
        person([6, 16, 28], hand),
        headgear(),
        badge(),
        group({ at: hand, roll }, rod("bark", [0, 0, -10], [0, 0, 46], 2.8), head()),
      ),
    );
  return [
    unit(name, holding([10, -23, 48], 16, 0)),
    unit(`${name} striking`, holding([10, -22, 36], 76, 10)),
  ];
}

export const SWINGS = {
  woodcutter: swinging("woodcutter", strawHat, () => plate("steel", [0, 0, 37], AXE_HEAD, 4)),
  miner: swinging("miner", hardHat, () =>
    both((side) => rod("steel", [0, 0, 45], [0, 24 * side, 36], 5.5, 1)),
  ),
  builder: swinging("builder", cap, () => rod("iron", [0, -13, 39], [0, 13, 39], 8.5, 8.5, 6)),
  farmer: swinging("farmer", strawHat, () => [
    box("steel", [0, 0, 42], [4, 19, 4]),
    [-7.5, 0, 7.5].map((y) => rod("steel", [0, y, 44], [0, y * 1.2, 64], 2.4, 1.2)),
  ]),
};

/** A carrier holds out both arms. The load is drawn separately. */
export const carrier = unit("carrier", () =>
  faceOn(person([17, 15, 30], [17, -15, 30]), strawHat()),
);

export const PEOPLE = {
  worker: unit("worker", () => faceOn(person(), badge())),
  woodcutter: SWINGS.woodcutter[0],
  miner: SWINGS.miner[0],
  farmer: SWINGS.farmer[0],
  builder: SWINGS.builder[0],
  swordsman: unit("swordsman", infantryman.parts),
  spearman: unit("spearman", guard.parts),
  archer: unit("archer", () => [archerIn(archersHat()), faceOn(badge([9, 4, 32]))]),
  rider: unit("rider", () => [riderIn([]), group({ turn: 74 }, badge([15, 6, 36]))]),
  knight: unit("knight", () => knight(helmet())),
  catapult: unit("catapult", () => [catapult(helmet()), group({ turn: 74 }, badge([18, -10, 32]))]),
  wizard: unit("wizard", () =>
    faceOn(
      person([6, 26, 42]),
      hat(prism("soot", ORIGIN, 23, 3, 10), cone("soot", ORIGIN, 15, 36)),
      prism("soot", [0, 0, 4], 20, 50, 8, 10),
      badge([15, 0, 32]),
      rod("bark", [6, 26, 0], [6, 28, 88], 2.6),
      ball("flame", [6, 28, 94], 9),
    ),
  ),
};

/** This exclamation mark hangs over a worker who has nothing to do or is unpaid. */
export const idleMark: Model = {
  name: "village idle mark",
  style: ICON,
  parts: () => [ball("amber", [0, 0, 0], 6), prism("amber", [0, 0, 15], 4, 28, 8, 8)],
};

const SHIELD: Pair[] = [
  [0, -36],
  [28, -12],
  [30, 32],
  [-30, 32],
  [-28, -12],
];

/** This stands for an upgrade of armour. */
export const shield: Model = {
  name: "village shield",
  style: ICON,
  parts: () =>
    group(
      { turn: 45, tip: -30 },
      plate("mail", ORIGIN, SHIELD, 6),
      group({ at: [3, 0, 0], size: 0.78 }, plate("team", ORIGIN, SHIELD, 6)),
      emblem([6, 0, 4], 12),
    ),
};
