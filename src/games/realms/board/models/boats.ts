// A soldier at sea sits in a boat, and is known by its hat.
import { helmet, sideOn, torso } from "../../../../sdk/board/models/people.ts";
import { archersHat, guardsHelmet } from "../../../../sdk/board/models/soldiers.ts";
import { emblem, type Model, UNIT } from "../../../../sdk/board/solids/model.ts";
import { ball, group, type Parts, plate, rod } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../../../../sdk/board/solids/vector.ts";
import type { SoldierKind } from "../../rules/types.ts";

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

function boatWith(name: string, hat: () => Parts): Model {
  const ring = (size: number, z: number): Vector[] => DECK.map(([x, y]) => [x * size, y * size, z]);
  return {
    name: `realms boat ${name}`,
    style: UNIT,
    parts() {
      const hull: Parts = [
        { colour: "timber", rings: [ring(0.72, 0), ring(1, 19)] },
        { colour: "team", rings: [ring(1.07, 15), ring(1.07, 21)] },
        { colour: "wood", rings: [ring(0.88, 20), ring(0.88, 22)] },
      ];
      const mast = [rod("bark", [10, 0, 20], [10, 0, 104], 2.8), ball("gold", [10, 0, 105], 4)];
      const sail = [
        plate("plaster", ORIGIN, SAIL),
        plate("team", ORIGIN, STRIPE, 3),
        emblem([1, 0, 28], 8.5, 3),
        rod("bark", [0, -23, 57], [0, 23, 57], 2.4),
      ];
      const sailor = group(
        { at: [-29, 4, 12], size: 0.62, turn: 40 },
        torso([8, 16, 30], [8, -16, 30]),
        hat(),
      );
      return sideOn(hull, mast, group({ at: [15, 0, 38], turn: 42 }, sail), sailor);
    },
  };
}

export const BOATS: Record<SoldierKind, Model> = {
  infantry: boatWith("infantry", helmet),
  archer: boatWith("archer", archersHat),
  guard: boatWith("guard", guardsHelmet),
  cavalry: boatWith("cavalry", () => []),
};
