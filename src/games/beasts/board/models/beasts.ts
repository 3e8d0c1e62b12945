// The creatures that seats play. Thirteen species and ten colours give every seat a different pair.
import { emblem, type Model, UNIT } from "../../../../sdk/board/solids/model.ts";
import { ball, both, group, type Parts, rod } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Vector } from "../../../../sdk/board/solids/vector.ts";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { at } from "../../../../sdk/game/json.ts";
import { eye, eyes, frown, mouth, PINK, standing } from "./body.ts";

const ROUND: Vector = [1, 1, 1];
const TALL: Vector = [0.9, 0.88, 1.14];
const WIDE: Vector = [1, 1.14, 0.86];

function species(name: string, shape: Vector, features: () => Parts): Model {
  const belly = (): Parts => group({ tip: 44 }, emblem([33, 0, 0], 6.5, 4));
  return {
    name: `beasts ${name}`,
    style: UNIT,
    parts: () => standing(shape, "teamDark", ball("team", ORIGIN, 34, 14), belly(), features()),
  };
}

function arms(): Parts {
  return both((side) => rod("team", [6, 28 * side, -6], [16, 43 * side, 0], 8, 5, 6));
}

export const bull = species("bull", ROUND, () => [
  eyes(),
  mouth(19, 10, [-11, -4, 4, 11]),
  arms(),
  both((side) => [
    rod("plaster", [4, 20 * side, 22], [6, 39 * side, 33], 9, 7, 6),
    rod("plaster", [6, 38 * side, 30], [10, 37 * side, 58], 7.5, 0, 6),
  ]),
]);

export const rabbit = species("rabbit", [0.92, 0.92, 0.95], () => [
  eyes(),
  mouth(10, 6, [-3, 3]),
  ball(PINK, [35, 0, 3], 4.5, 6),
  both((side) =>
    group(
      { at: [2, 13 * side, 24], roll: -13 * side },
      ball("team", [0, 0, 24], [6, 11, 28], 10),
      ball(PINK, [4, 0, 25], [3.5, 6, 19], 8),
    ),
  ),
]);

export const cyclops = species("cyclops", TALL, () => [
  eye([24, 0, 14], 1.55),
  mouth(15, 6, [-7, 7]),
  arms(),
  rod("gold", [6, 0, 29], [10, 0, 60], 10, 0, 6),
]);

export const frog = species("frog", WIDE, () => [
  group({ tip: -10 }, mouth(23, 8)),
  both((side) => [
    ball("team", [10, 18 * side, 31], 15, 10),
    eye([20, 18 * side, 33], 1.05),
    ball("teamDark", [0, 32 * side, -16], [14, 10, 15], 8),
  ]),
]);

const cat = species("cat", ROUND, () => [
  eyes("flame"),
  ball(PINK, [37, 0, 1], 4.2, 6),
  both((side) => [
    ball("white", [31, 6.5 * side, -5], [6, 8.5, 7], 8),
    rod("team", [4, 19 * side, 20], [8, 31 * side, 56], 15, 0, 4),
    rod(PINK, [11, 20 * side, 26], [11, 29 * side, 49], 8, 0, 4),
    [-9, 1].map((z) => rod("white", [31, 15 * side, -4], [28, 44 * side, z], 1.5)),
  ]),
]);

const rooster = species("rooster", TALL, () => [
  eyes(),
  rod("gold", [28, 0, 0], [52, 0, -10], 12, 0, 4),
  [-11, 0, 11].map((y) => ball("ember", [6, y, 42 - Math.abs(y) / 2], [7, 7, 14], 8)),
  both((side) =>
    group({ at: [4, 40 * side, 0], roll: -50 * side }, ball("teamDark", ORIGIN, [7, 10, 20], 8)),
  ),
]);

const crab = species("crab", [0.95, 1, 0.78], () => [
  group({ tip: -14 }, mouth(14, 7, [0])),
  both((side) => [
    rod("teamDark", [8, 10 * side, 28], [12, 13 * side, 52], 4),
    eye([14, 13 * side, 56], 1.1),
    rod("teamDark", [8, 28 * side, -4], [12, 42 * side, 8], 5),
    ball("team", [12, 43 * side, 14], 12, 8),
    [-7, 7].map((y) => rod("team", [12, 43 * side + y, 18], [14, 43 * side + y, 44], 7, 0, 5)),
  ]),
]);

const bat = species("bat", [0.9, 0.9, 0.92], () => [
  eyes(),
  mouth(13, 6, [-7, 7]),
  both((side) => [
    rod("teamDark", [4, 15 * side, 26], [6, 21 * side, 50], 9, 0, 4),
    [-6, 14, 36].map((z) => rod("teamDark", [0, 28 * side, 6], [0, 66 * side, z], 14, 0, 4)),
  ]),
]);

const stag = species("stag", ROUND, () => [
  eyes(),
  ball("plaster", [29, 0, -6], [10, 14, 10], 10),
  ball("ink", [39, 0, -2], [4, 6, 4.5], 6),
  both((side) => [
    rod("wood", [4, 13 * side, 28], [8, 38 * side, 60], 5, 3.4, 5),
    rod("wood", [5, 22 * side, 40], [8, 14 * side, 62], 4.4, 3, 5),
    rod("wood", [6, 27 * side, 45], [8, 47 * side, 44], 4.4, 3, 5),
  ]),
]);

const octopus = species("octopus", [0.95, 0.92, 1.1], () => [
  eyes(),
  mouth(6, 6),
  both((side) =>
    [0, 1, 2].map((arm) => {
      const tip: Vector = [12 - 8 * arm, (46 + (arm % 2) * 6) * side, 20 * arm - 28];
      return [rod("team", [6, 20 * side, 9 * arm - 22], tip, 9, 5, 6), ball(PINK, tip, 6.5, 6)];
    }),
  ),
]);

const elephant = species("elephant", ROUND, () => [
  eyes(),
  rod("teamDark", [28, 0, 0], [46, -3, -10], 9, 7, 6),
  rod("teamDark", [46, 1, -10], [50, -20, -6], 7, 6, 6),
  both((side) => [
    ball("team", [0, 38 * side, 14], [6, 19, 25], 10),
    ball(PINK, [4, 40 * side, 14], [4, 12, 17], 8),
    rod("white", [28, 14 * side, -8], [44, 21 * side, -16], 5, 0, 5),
  ]),
]);

const urchin = species("urchin", [0.92, 0.92, 0.92], () => [
  eyes(),
  frown("teamDark"),
  mouth(12, 5, [-5, 5]),
  [-105, -70, -35, 0, 35, 70, 105].map((roll) =>
    group({ roll }, rod("plaster", [2, 0, 28], [6, 0, 57], 10, 0, 5)),
  ),
]);

const alien = species("alien", TALL, () => [
  [-19, 0, 19].map((y) => eye([28 - Math.abs(y) / 4, y, 15 - Math.abs(y) / 3], 0.88)),
  mouth(11, 5),
  arms(),
  both((side) => [
    rod("ink", [4, 10 * side, 30], [8, 25 * side, 50], 2.4),
    ball("flame", [8, 25 * side, 51], 8.5, 8),
  ]),
]);

export const SPECIES: readonly Model[] = [
  ...[bull, rabbit, cyclops, frog, cat, rooster, crab],
  ...[bat, stag, octopus, elephant, urchin, alien],
];

export function beastOf(seat: number): Instance {
  return { model: at(SPECIES, seat % SPECIES.length), seat };
}
