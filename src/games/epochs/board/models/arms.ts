// Each invention has a model: the man who carries it, or the machine that his crew works.
import { faceOn, hat, helmet, person, sideOn, torso } from "../../../../sdk/board/models/people.ts";
import {
  archerIn,
  archersHat,
  guardIn,
  guardsHelmet,
} from "../../../../sdk/board/models/soldiers.ts";
import { emblem, ICON, type Model, UNIT } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import {
  ball,
  block,
  both,
  box,
  cone,
  corners,
  group,
  lathe,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, polygon, type Vector } from "../../../../sdk/board/solids/vector.ts";
import { type Arm, isAircraft } from "../../rules/figures.ts";
import { dish, GLASS } from "./towers.ts";
import { cap } from "./workers.ts";

const SIZE = 0.94;
const OLIVE: Colour = "#7f9458";
const HULL: Pair[] = [
  [18, -12],
  [52, -2],
  [52, 2],
  [26, 13],
];
const SHIELD: Pair[] = [
  [0, 0],
  [30, 24],
  [34, 76],
  [-34, 76],
  [-30, 24],
];

function bone(): Parts {
  return hat(
    rod("plaster", [0, -14, 10], [0, 14, 10], 3),
    both((side) => ball("plaster", [0, 15 * side, 10], 5.5)),
  );
}

function shako(): Parts {
  return hat(prism("ink", ORIGIN, 15, 22, 8, 17), ball("gold", [14, 0, 14], 5));
}

function holding(hand: Vector, headgear: Parts, ...item: Parts[]): Parts {
  return faceOn(person([10, 12, 36], hand), headgear, item);
}

function wheel([x, y, z]: Vector): Parts {
  return [
    rod("bark", [x, y - 3, z], [x, y + 3, z], z, z, 10),
    rod("gold", [x, y - 4, z], [x, y + 4, z], z / 3, z / 3, 6),
  ];
}

function crewed(headgear: Parts, ...machine: Parts[]): Parts {
  return [sideOn(machine), group({ at: [-30, 20, 0], size: 0.85 }, faceOn(person(), headgear))];
}

function pilot(at: Vector, size: number): Parts {
  return group({ at, size, turn: 30 }, torso([14, 10, 44], [14, -10, 44])).filter(
    ({ colour }) => colour !== "match",
  );
}

function biplane(): Parts {
  return sideOn(
    rod("plaster", [34, 0, 0], [-48, 0, 5], 14, 5, 8),
    rod("gold", [34, 0, 0], [41, 0, 0], 14, 9, 8),
    rod("bark", [43, -15, -17], [43, 15, 17], 3),
    [-10, 18].map((z) => block("team", [20, 0, z], [23, 104, 5], 2)),
    both((side) => [
      rod("bark", [20, 38 * side, -8], [20, 38 * side, 18], 2),
      group({ at: [20, 36 * side, 23], tip: -90 }, emblem(ORIGIN, 7)),
    ]),
    block("team", [-44, 0, 4], [14, 40, 4], 1),
    box("team", [-45, 0, 6], [16, 4, 20], 0.6),
    pilot([-12, 0, -32], 0.72),
  );
}

function jet(): Parts {
  const wings: Pair[] = [
    [0, 26],
    [54, -26],
    [54, -36],
    [-54, -36],
    [-54, -26],
  ];
  return sideOn(
    rod("steel", [-44, 0, 0], [30, 0, 0], 10, 11, 8),
    rod("team", [30, 0, 0], [66, 0, -2], 11, 0, 8),
    group({ tip: 90 }, plate("team", ORIGIN, wings, 5)),
    both((side) => group({ at: [-21, 28 * side, 3], tip: -90 }, emblem(ORIGIN, 8))),
    group(
      { turn: 90 },
      plate(
        "teamDark",
        ORIGIN,
        [
          [18, 8],
          [46, 8],
          [52, 36],
          [42, 36],
        ],
        4,
      ),
    ),
    ball(GLASS, [18, 0, 9], [17, 8, 9], 10),
    rod("ember", [-44, 0, 0], [-72, 0, 0], 8, 0, 8),
  );
}

function saucer(): Parts {
  return [
    lathe("steel", ORIGIN, HULL, 18),
    prism("team", [0, 0, -3], 54, 6, 18),
    ball(GLASS, [0, 0, 11], [27, 27, 10], 14),
    pilot([0, 0, -30], 0.78),
    polygon(9, 40).map(([x, y]) => ball("flame", [x, y, 7], 4.6)),
  ];
}

function missile(nose: Colour): Parts {
  return [
    prism("white", [0, 0, 8], 15, 66, 12),
    prism("gold", [0, 0, 38], 15.8, 18, 12),
    ball("ink", [9, 9, 47], 5),
    cone(nose, [0, 0, 74], 15, 36, 12),
    polygon(4, 1).map(([x, y]) => rod("team", [12 * x, 12 * y, 30], [28 * x, 28 * y, 0], 8, 3)),
  ];
}

function shield(): Parts {
  return group(
    { turn: 45, tip: -20 },
    plate("steel", ORIGIN, SHIELD, 6),
    group({ at: [3, 0, 8], size: 0.8 }, plate("team", ORIGIN, SHIELD, 5)),
    emblem([5, 0, 44], 14, 3),
  );
}

const PARTS: Partial<Record<Arm, () => Parts>> = {
  unarmed: () => faceOn(person([12, 20, 48], [12, -20, 48])),
  rock: () => holding([6, -28, 62], bone(), ball("rock", [6, -35, 77], 18, 6, 0.25)),
  stick: () => holding([8, -24, 42], bone(), rod("timber", [8, -21, 32], [8, -44, 92], 3.5, 12, 7)),
  catapult: () =>
    crewed(
      cap("straw"),
      block("team", [10, 0, 10], [48, 24, 8], 2),
      corners((x, y) => wheel([10 + 17 * x, 15 * y, 10])),
      rod("wood", [24, 0, 16], [6, 0, 54], 4.5),
      rod("timber", [32, 0, 16], [18, 0, 36], 4),
      ball("rock", [6, 0, 60], 11, 6, 0.2),
    ),
  spear: () => guardIn(cap("straw")),
  pike: () =>
    holding(
      [10, -20, 44],
      helmet(),
      rod("timber", [12, 6, 8], [12, -44, 96], 3),
      rod("steel", [12, -43, 94], [12, -59, 122], 9, 0),
      plate(
        "team",
        [12, -38, 68],
        [
          [0, 16],
          [-22, 4],
          [6, 4],
        ],
      ),
    ),
  bow: () => archerIn(helmet()),
  longbow: () => archerIn(archersHat()),
  cauldron: () =>
    crewed(
      guardsHelmet(),
      ball("soot", [10, 0, 24], 24, 10),
      prism("iron", [10, 0, 38], 22, 10, 10),
      prism("ember", [10, 0, 48], 17, 1, 10),
    ),
  giantCatapult: () =>
    crewed(
      guardsHelmet(),
      block("timber", [10, 0, 8], [66, 32, 7], 2),
      corners((x, y) => [
        wheel([10 + 24 * x, 19 * y, 10]),
        rod("timber", [10 + 24 * x, 13 * y, 12], [10, 11 * y, 68], 4),
      ]),
      rod("wood", [36, 0, 52], [-20, 0, 104], 5, 3),
      block("team", [36, 0, 26], [24, 22, 26]),
      ball("ember", [-21, 0, 109], 12, 6, 0.2),
    ),
  crossbow: () =>
    holding(
      [14, -22, 42],
      guardsHelmet(),
      rod("bark", [16, 10, 40], [16, -50, 48], 4),
      both((side) => [
        rod("timber", [16, -42, 47], [16, -28, 46 + 28 * side], 4, 2),
        rod("plaster", [16, -8, 43], [16, -28, 46 + 28 * side], 1),
      ]),
    ),
  cannon: () =>
    crewed(
      shako(),
      rod("iron", [-8, 0, 26], [50, 0, 52], 14, 9, 10),
      rod("gold", [46, 0, 50.2], [53, 0, 53.4], 12, 12, 10),
      ball("iron", [-8, 0, 26], 14, 10),
      rod("team", [14, 0, 20], [-32, 0, 3], 10, 7),
      both((side) => wheel([14, 17 * side, 18])),
    ),
  musket: () =>
    holding(
      [14, -22, 48],
      shako(),
      rod("bark", [16, 14, 34], [16, -24, 50], 6, 3),
      rod("iron", [16, -10, 46], [16, -62, 66], 2.6, 4),
    ),
  biplane,
  machineGun: () =>
    crewed(
      cap(OLIVE),
      rod("iron", [-12, 0, 34], [28, 0, 38], 9, 9, 8),
      rod("ink", [28, 0, 38], [52, 0, 40], 4),
      polygon(3, 22).map(([x, y]) => rod(OLIVE, [6, 0, 30], [6 + x, y, 0], 3)),
    ),
  jet,
  bazooka: () =>
    holding(
      [16, -18, 44],
      cap(OLIVE),
      rod(OLIVE, [18, 32, 38], [18, -44, 54], 9, 9, 8),
      rod("ember", [18, -44, 54], [18, -66, 58], 11, 0, 8),
    ),
  nuke: () => missile("#ff4f40"),
  deterrent: () => [
    block(OLIVE, ORIGIN, [60, 60, 12]),
    group({ at: [0, 0, 10], roll: 24 }, missile("iron")),
  ],
  saucer,
  laser: () =>
    crewed(cap("white"), prism("steel", [16, -6, 0], 20, 38, 8, 7), dish([16, -6, 42], 1.1)),
};

const models = new Map<string, Model>();

/** All shields share one model. What flies has no shadow of its own, because it is drawn above the land. */
export function armModel(arm: Arm): Model {
  const name = `epochs arm ${arm in PARTS ? arm : "shield"}`;
  const model = models.get(name) ?? {
    name,
    style: isAircraft(arm) || arm === "nuke" ? ICON : UNIT,
    parts: () => group({ size: SIZE }, (PARTS[arm] ?? shield)()),
  };
  models.set(name, model);
  return model;
}

export const beam: Model = {
  name: "epochs beam",
  style: { outline: false, shadow: false, contrast: 0.2 },
  parts: () => prism("#fff3a8", ORIGIN, 34, 130, 16, 12),
};
