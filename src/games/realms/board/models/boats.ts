// A soldier at sea stands in a boat. A warship is a soldier of its own.
import { sideOn, torso } from "../../../../sdk/board/models/people.ts";
import { emblem } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import { ball, block, group, type Parts, plate, rod } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../../../../sdk/board/solids/vector.ts";

const DECK: Pair[] = [
  [54, 0],
  [26, 20],
  [-30, 20],
  [-44, 11],
  [-44, -11],
  [-30, -20],
  [26, -20],
];
const SAIL: Pair[] = [
  [-27, 0],
  [27, 0],
  [26, 30],
  [19, 56],
  [-19, 56],
  [-26, 30],
];
const STRIPE: Pair[] = [
  [-14, 0],
  [14, 0],
  [12, 56],
  [-12, 56],
];

function hull(planks: Colour): Parts {
  const ring = (size: number, z: number): Vector[] => DECK.map(([x, y]) => [x * size, y * size, z]);
  return [
    { colour: planks, rings: [ring(0.72, 0), ring(1, 19)] },
    { colour: "team", rings: [ring(1.07, 15), ring(1.07, 21)] },
    { colour: "wood", rings: [ring(0.88, 20), ring(0.88, 22)] },
  ];
}

function mast(cloth: Colour): Parts {
  const sail = [
    plate(cloth, ORIGIN, SAIL),
    plate("team", ORIGIN, STRIPE, 3),
    emblem([1, 0, 28], 8.5, 3),
    rod("bark", [0, -23, 57], [0, 23, 57], 2.4),
  ];
  return [
    rod("bark", [10, 0, 20], [10, 0, 104], 2.8),
    ball("gold", [10, 0, 105], 4),
    group({ at: [15, 0, 38], turn: 42 }, sail),
  ];
}

export function boat(soldier: Parts): Parts {
  return [
    sideOn(hull("timber"), group({ at: [8, -4, 0] }, mast("plaster"))),
    group({ at: [-22, 14, 16], size: 0.58 }, soldier),
  ];
}

export function warship(hat: Parts): Parts {
  const guns = [-22, -2, 18].map((x) => rod("ink", [x, 10, 26], [x + 2, 33, 29], 5.5, 4.5, 6));
  const captain = group(
    { at: [-36, 2, 32], size: 0.52, turn: 40 },
    torso([8, 16, 30], [8, -16, 30]),
    hat,
  );
  return sideOn(
    group({ size: [1.14, 1.2, 1.25] }, hull("bark")),
    block("bark", [-36, 0, 24], [26, 32, 16]),
    rod("gold", [50, 0, 22], [76, 0, 38], 5, 1),
    group({ at: [-12, 0, 4] }, mast("teamDark")),
    group({ at: [26, 0, 12], size: 0.66 }, mast("teamDark")),
    guns,
    captain,
  );
}
