// The soldiers that only the Peoples edition has. Each function takes the hat of the soldier's people.
import { horse } from "../../../../sdk/board/models/animals.ts";
import { wolf } from "../../../../sdk/board/models/monsters.ts";
import { faceOn, person, sideOn, sword, torso } from "../../../../sdk/board/models/people.ts";
import { emblem } from "../../../../sdk/board/solids/model.ts";
import {
  ball,
  block,
  both,
  box,
  cone,
  corners,
  group,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../../../../sdk/board/solids/vector.ts";
import { recoloured } from "./recoloured.ts";

const CLOAK: Pair[] = [
  [-24, 0],
  [24, 0],
  [12, 50],
  [-12, 50],
];

function armour(colour: "mail" | "gold"): Parts {
  return [
    group({ turn: -24 }, block(colour, [0, 0, 22], [21, 22, 34], 4)),
    both((side) => ball(colour, [0, 14 * side, 51], [9, 9, 7], 6)),
  ];
}

export function scout(hat: Parts): Parts {
  const spyglass = [
    rod("bark", [20, -8, 78], [30, -24, 82], 4, 5, 6),
    rod("gold", [29, -22, 81.5], [38, -40, 86], 6, 8, 6),
  ];
  const bundle = [rod("timber", [2, 20, 34], [-6, 36, 78], 2), ball("team", [-6, 37, 68], 10, 6)];
  return faceOn(group({ size: 0.92 }, person([3, 22, 38], [26, -20, 74]), hat, spyglass, bundle));
}

export function healer(hat: Parts): Parts {
  const robe = prism("white", [0, 0, 4], 20, 50, 8, 10);
  const leaves = [-40, 0, 40].map((roll) =>
    group({ at: [6, 28, 84], roll }, ball("leaf", [0, 0, 12], [4, 6.5, 13], 6)),
  );
  const basket = [
    prism("timber", [10, -24, 16], 9, 12, 6, 12),
    ball("lime", [10, -24, 29], [10, 10, 7], 6),
  ];
  return faceOn(
    person([6, 26, 42], [9, -20, 36]),
    hat,
    robe,
    rod("bark", [6, 26, 0], [6, 28, 88], 2.6),
    leaves,
    basket,
  );
}

export function swordsman(hat: Parts): Parts {
  const hand: Vector = [12, 24, 34];
  return faceOn(
    person(hand, [14, 10, 28]),
    hat,
    armour("mail"),
    group({ at: hand, size: [1.4, 1.7, 1.5] }, sword(ORIGIN, -14)),
  );
}

export function champion(hat: Parts): Parts {
  const hammer = [
    rod("bark", [8, 24, 14], [8, 38, 88], 3.4),
    group({ at: [8, 37, 78], roll: -11 }, block("steel", ORIGIN, [17, 34, 20])),
  ];
  const cloak = group({ at: [-16, 0, 5], tip: 8 }, plate("teamDark", ORIGIN, CLOAK, 4));
  return group(
    { size: 1.2 },
    faceOn(person([8, 27, 38], [6, -24, 32]), hat, armour("gold"), cloak, hammer),
  );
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

/** A tamed wolf has a lighter coat than a wild one, and wears its owner's colour. */
export function tamedWolf(): Parts {
  const coat = recoloured(wolf.parts(), {
    iron: "clay",
    rock: "plaster",
    steel: "plaster",
    flame: "ink",
  });
  const harness = [
    block("team", [-8, 0, 22], [26, 25, 23], 4),
    rod("team", [19, 0, 41], [25, 0, 46], 18, 16, 8),
    cone("gold", [30, 8, 27], 4, 7, 5),
  ];
  return [coat, group({ turn: -10 }, harness)];
}
