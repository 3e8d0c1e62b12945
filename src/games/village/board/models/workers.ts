import { faceOn, hat, person } from "../../../../sdk/board/models/people.ts";
import { type Model, UNIT } from "../../../../sdk/board/solids/model.ts";
import {
  box,
  cone,
  group,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import type { Pair } from "../../../../sdk/board/solids/vector.ts";

const AXE_HEAD: Pair[] = [
  [4, -4],
  [4, 6],
  [-17, 11],
  [-17, -10],
];

function strawHat(): Parts {
  return hat(cone("straw", [0, 0, 2], 25, 10, 10), prism("straw", [0, 0, 4], 12, 10, 10, 9));
}

export const woodcutter: Model = {
  name: "village woodcutter",
  style: UNIT,
  parts() {
    const axe = [
      rod("bark", [0, 0, -10], [0, 0, 42], 2.8),
      plate("steel", [0, 0, 34], AXE_HEAD, 4),
    ];
    return faceOn(
      person([10, -12, 34], [10, -21, 40]),
      strawHat(),
      group({ at: [10, -18, 38], roll: 38 }, axe),
    );
  },
};

export const farmer: Model = {
  name: "village farmer",
  style: UNIT,
  parts() {
    const pitchfork = [
      rod("bark", [10, 20, 0], [10, 27, 70], 2.6),
      box("steel", [10, 27, 66], [4, 18, 4]),
      [-7, 0, 7].map((y) => rod("steel", [10, 27 + y, 68], [10, 29 + y * 1.2, 90], 2.4, 1.2)),
    ];
    return faceOn(person([10, 20, 36], [10, -14, 28]), strawHat(), pitchfork);
  },
};
