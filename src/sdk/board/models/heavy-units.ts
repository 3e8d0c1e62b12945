// The armoured rider and the siege engine. Each takes the hat that its soldier wears.
import { emblem } from "../solids/model.ts";
import {
  ball,
  block,
  both,
  box,
  corners,
  group,
  type Parts,
  prism,
  rod,
} from "../solids/shapes.ts";
import { ORIGIN, type Vector } from "../solids/vector.ts";
import { horse } from "./animals.ts";
import { person, sideOn, torso } from "./people.ts";

export function armour(colour: "mail" | "gold"): Parts {
  return [
    group({ turn: -24 }, block(colour, [0, 0, 22], [21, 22, 34], 4)),
    both((side) => ball(colour, [0, 14 * side, 51], [9, 9, 7], 6)),
  ];
}

export function knight(hat: Parts): Parts {
  const hand: Vector = [8, 22, 40];
  const trapper = [
    block("team", [-2, 0, 13], [58, 29, 35], 5),
    box("gold", [-2, 0, 11], [59, 30, 4]),
  ];
  const seated = group(
    { at: [-9, 0, 28], size: 0.84, turn: 36 },
    torso(hand, [20, -8, 36]),
    armour("mail"),
    hat,
  );
  const lance = [
    rod("gold", [-30, 21, 46], [66, 24, 92], 4.4, 0.8),
    ball("steel", [-6, 22, 57], 8, 6),
  ];
  return sideOn(
    horse("white", "iron"),
    trapper,
    group({ at: [-4, 15, 30], turn: 90 }, emblem(ORIGIN, 9)),
    seated,
    lance,
  );
}

export function catapult(hat: Parts): Parts {
  const wheels = corners((x, y) =>
    rod("bark", [24 * x + 4, 16 * y, 11], [24 * x + 4, 23 * y, 11], 11, 11, 10),
  );
  const frame = [
    both((side) => [
      box("timber", [4, 13 * side, 10], [70, 7, 8]),
      rod("timber", [14, 13 * side, 14], [14, 13 * side, 50], 4),
      rod("timber", [36, 13 * side, 16], [15, 13 * side, 44], 3),
    ]),
    rod("team", [14, -19, 50], [14, 19, 50], 7, 7, 6),
  ];
  const arm = [
    rod("wood", [12, 0, 16], [-26, 0, 62], 4.5),
    prism("teamDark", [-28, 0, 58], 8, 8, 8, 14),
    ball("rock", [-28, 0, 71], 11, 6, 0.2),
  ];
  const crew = group({ at: [-26, 30, 0], size: 0.56, turn: 40 }, person(), hat);
  return sideOn(wheels, frame, arm, crew);
}
