// The soldiers that only the Peoples edition has. Each function takes the hat of the soldier's people.
import { armour } from "../../../../sdk/board/models/heavy-units.ts";
import { wolf } from "../../../../sdk/board/models/monsters.ts";
import { faceOn, person, sword } from "../../../../sdk/board/models/people.ts";
import { recoloured } from "../../../../sdk/board/solids/recoloured.ts";
import {
  ball,
  block,
  cone,
  group,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../../../../sdk/board/solids/vector.ts";

const CLOAK: Pair[] = [
  [-24, 0],
  [24, 0],
  [12, 50],
  [-12, 50],
];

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
