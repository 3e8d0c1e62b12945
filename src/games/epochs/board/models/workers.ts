// The people who work around a tower. Those with a tool have two poses, which alternate.
import { faceOn, hat, person } from "../../../../sdk/board/models/people.ts";
import { type Model, UNIT } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import {
  ball,
  block,
  both,
  box,
  group,
  type Parts,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Vector } from "../../../../sdk/board/solids/vector.ts";

/** Workers are smaller than soldiers, so that an army stands out. */
const SIZE = 0.68;

function worker(name: string, parts: () => Parts): Model {
  return {
    name: `epochs ${name}`,
    style: UNIT,
    parts: () => group({ size: SIZE }, faceOn(parts())),
  };
}

export function cap(colour: Colour): Parts {
  return hat(ball(colour, [0, 0, 2], [17, 17, 12], 10), prism(colour, [2, 0, -1], 21, 3, 10));
}

function swinging(name: string, headgear: () => Parts, tool: () => Parts): Model[] {
  const poses: [hand: Vector, roll: number][] = [
    [[8, -22, 52], 14],
    [[8, -22, 32], 78],
  ];
  return poses.map(([hand, roll], index) =>
    worker(`${name} ${index}`, () => [
      person([4, 18, 30], hand),
      headgear(),
      group({ at: hand, roll }, tool()),
    ]),
  );
}

function handle(): Parts {
  return rod("bark", [0, 0, -8], [0, 0, 44], 3.2);
}

export const idler = worker("idler", () => person());

export const carrier = worker("carrier", () => [
  person([14, 16, 34], [14, -16, 34]),
  [32, 44].map((z) => rod("timber", [16, -28, z], [16, 28, z], 7, 7, 6)),
]);

export const WORKERS = {
  miner: swinging(
    "miner",
    () => cap("gold"),
    () => [handle(), both((side) => rod("steel", [0, 0, 44], [0, 25 * side, 35], 6, 1))],
  ),
  builder: swinging(
    "builder",
    () => cap("timber"),
    () => [handle(), block("iron", [0, 0, 32], [15, 30, 17])],
  ),
  inventor: swinging(
    "inventor",
    () =>
      hat(
        box("ink", [0, 0, 6], [30, 30, 4]),
        prism("ink", ORIGIN, 14, 7),
        ball("gold", [0, 0, 12], 4),
      ),
    () => [ball("#4fd6a8", [0, -6, 14], 14, 10), prism("steel", [0, -6, 24], 5, 16)],
  ),
};
