// Each people has its own hat. Its soldiers are told apart by what they carry.
import { hat } from "../../../../sdk/board/models/people.ts";
import {
  ball,
  block,
  both,
  cone,
  group,
  lathe,
  type Parts,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair } from "../../../../sdk/board/solids/vector.ts";
import type { People } from "../../rules/types.ts";

const DOME: Pair[] = [
  [18.5, 0],
  [17, 6],
  [12, 12],
  [0, 15],
];

export const HATS: Record<People, () => Parts> = {
  woodfolk: () =>
    hat(
      lathe("pine", ORIGIN, DOME, 8),
      both((side) => [
        rod("plaster", [0, 9 * side, 8], [0, 22 * side, 31], 3, 1.8),
        rod("plaster", [0, 15 * side, 18], [2, 30 * side, 19], 2.4, 1.4),
        rod("plaster", [0, 17 * side, 22], [0, 10 * side, 33], 2.2, 1.2),
      ]),
    ),
  highlanders: () =>
    hat(
      lathe("iron", ORIGIN, DOME, 10),
      prism("steel", [0, 0, -2], 19.5, 5, 10),
      both((side) => [
        rod("plaster", [0, 14 * side, 6], [0, 28 * side, 11], 6, 5, 6),
        rod("plaster", [0, 27 * side, 9], [0, 30 * side, 30], 5, 0, 6),
      ]),
    ),
  seafarers: () =>
    hat(
      group(
        { turn: 60 },
        prism("gold", ORIGIN, 27, 3, 3),
        prism("#27447a", [0, 0, 2], 26, 10, 3, 33),
      ),
      lathe("#27447a", [0, 0, 6], DOME, 8),
      rod("white", [0, -10, 14], [-6, -20, 30], 2, 6),
    ),
  riders: () =>
    hat(
      prism("bark", [0, 0, -3], 21, 9, 10),
      cone("sand", [0, 0, 5], 17, 22, 10),
      rod("ember", [0, 0, 23], [-8, 12, 36], 2, 6.5),
    ),
  farmers: () =>
    hat(
      prism("straw", ORIGIN, 31, 5, 12, 17),
      prism("bark", [0, 0, 4], 15.5, 4, 10),
      prism("straw", [0, 0, 7], 15, 9, 10, 11),
    ),
  wardens: () =>
    hat(
      lathe("soot", [0, 0, -2], DOME, 8),
      block("rock", [19, 0, 2], [16, 13, 8]),
      ball("ink", [27, 0, 8], 3.2, 6),
      both((side) => [
        cone("soot", [0, 11 * side, 7], 7.5, 21, 4),
        ball("flame", [12, 7 * side, 10], 2.8, 6),
      ]),
    ),
};
