// The parts of a person, who is a match: a square stick with a big head in the team's colour.
import {
  ball,
  block,
  both,
  box,
  cone,
  group,
  lathe,
  type Parts,
  plate,
  prism,
  rod,
} from "../solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../solids/vector.ts";

const HEAD: Pair[] = [
  [9, 0],
  [13.5, 4],
  [17.5, 14],
  [18, 24],
  [15.5, 34],
  [10, 41],
  [4, 44],
  [0, 44.5],
];
const BLADE: Pair[] = [
  [-4.5, 0],
  [4.5, 0],
  [5, 38],
  [0, 48],
  [-5, 38],
];
const HELMET: Pair[] = [
  [18, 0],
  [16.5, 5],
  [13, 11],
  [6, 15],
  [0, 16],
];

function head(): Parts {
  const halfOfFace = (side: number): Parts => [
    ball("white", [15, 7 * side, 1], [4, 5.4, 6.6]),
    group({ at: [17.4, 6.6 * side, 1.8], tip: -12 }, ball("ink", ORIGIN, [2.4, 3.2, 4.4])),
    rod("ink", [17.6, 0, -10], [16.8, 4.2 * side, -8.2], 1.3),
  ];
  // The face is tipped up towards the camera.
  return [
    lathe("team", [0, 0, 58], HEAD, 14),
    group({ at: [0, 0, 78], tip: -14 }, both(halfOfFace)),
  ];
}

/** This is a person without legs, such as one who sits. The arguments say where the hands are. */
export function torso(rightHand: Vector, leftHand: Vector): Parts {
  const arm = (side: number, hand: Vector): Parts => [
    rod("match", [0, 7 * side, 46], hand, 3),
    ball("match", hand, 4.2, 6),
  ];
  return [
    head(),
    group({ turn: -24 }, box("match", [0, 0, 12], [14, 14, 49])),
    arm(1, rightHand),
    arm(-1, leftHand),
  ];
}

export function person(rightHand: Vector = [4, 18, 28], leftHand: Vector = [4, -18, 28]): Parts {
  const leg = (side: number): Parts => [
    rod("match", [0, 4 * side, 16], [0, 7 * side, 2], 4.2),
    block("teamDark", [2, 8 * side, 0], [14, 9, 6], 2),
  ];
  return [torso(rightHand, leftHand), both(leg)];
}

/** Turns a person a little towards the camera, to show their face. */
export function faceOn(...parts: Parts[]): Parts {
  return group({ turn: 24 }, parts);
}

/** Turns an animal or a vehicle a little away from the camera, to show its length. */
export function sideOn(...parts: Parts[]): Parts {
  return group({ turn: -16 }, parts);
}

/** A hat is small and sits on the back of the head, so that the team's colour stays in view. */
export function hat(...parts: Parts[]): Parts {
  return group({ at: [-5.5, 0, 95.5], tip: -24, size: 0.86 }, parts);
}

export function helmet(): Parts {
  return hat(
    lathe("mail", ORIGIN, HELMET, 10),
    prism("steel", [0, 0, -2], 19.5, 4, 10),
    cone("gold", [0, 0, 14], 4, 11, 6),
  );
}

export function sword(hand: Vector, roll: number): Parts {
  return group(
    { at: hand, roll },
    plate("steel", [0, 0, 7], BLADE, 3),
    box("gold", [0, 0, 4], [5, 19, 4.5]),
    box("bark", [0, 0, -8], [4, 4, 12]),
  );
}
