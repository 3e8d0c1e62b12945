import { at } from "../../game/json.ts";
import { emblem, type Model, UNIT } from "../solids/model.ts";
import { block, box, group, type Parts, plate, prism, rod } from "../solids/shapes.ts";
import { ORIGIN, type Pair, polygon, type Vector } from "../solids/vector.ts";
import { horse } from "./animals.ts";
import { faceOn, hat, helmet, person, sideOn, sword, torso } from "./people.ts";

const BOW: Pair[] = [
  [-21, 0],
  [-33, 14],
  [-40, 35],
  [-40, 57],
  [-33, 78],
  [-23, 92],
];
const SPEAR_HEAD: Pair[] = [
  [0, 0],
  [7, 9],
  [0, 30],
  [-7, 9],
];
const SHIELD_RIM: Pair[] = [
  [0, 0],
  [21, 10],
  [24, 64],
  [-24, 64],
  [-21, 10],
];
const SHIELD_FACE: Pair[] = [
  [0, 5],
  [17, 13],
  [19.5, 59],
  [-19.5, 59],
  [-17, 13],
];

export function archersHat(): Parts {
  return hat(
    prism("pine", ORIGIN, 20, 4, 8, 17),
    rod("pine", [0, 0, 2], [-6, 12, 26], 16, 0, 8),
    rod("gold", [4, 12, 6], [0, 27, 22], 2, 5),
  );
}

export function guardsHelmet(): Parts {
  return hat(
    prism("mail", [0, 0, -3], 19.5, 17, 8, 17),
    box("gold", [0, 0, -3], [38, 5, 18.5], 0.9),
  );
}

export function infantrymanIn(headgear: Parts): Parts {
  const hand: Vector = [8, 24, 38];
  const buckler = [
    plate("steel", ORIGIN, polygon(12, 14.5), 3),
    plate("team", ORIGIN, polygon(12, 11.5), 4.5),
    emblem(ORIGIN, 5.5, 6),
  ];
  return faceOn(
    person(hand, [8, -20, 34]),
    headgear,
    sword(hand, -18),
    group({ at: [12, -22, 35], tip: -15 }, buckler),
  );
}

export const infantryman: Model = {
  name: "infantryman",
  style: UNIT,
  parts: () => infantrymanIn(helmet()),
};

export function archerIn(headgear: Parts): Parts {
  const bow = BOW.slice(1).map((end, index) =>
    rod("timber", [8, ...at(BOW, index)], [8, ...end], 3.6),
  );
  const string = rod("plaster", [8, -21, 0], [8, -23, 92], 0.7);
  const arrow = [
    rod("plaster", [13, -10, 46], [13, -44, 47], 1.5),
    rod("steel", [13, -43, 47], [13, -54, 47.5], 5.5, 0),
  ];
  return faceOn(person([4, 19, 30], [6, -37, 43]), headgear, bow, string, arrow);
}

export const archer: Model = { name: "archer", style: UNIT, parts: () => archerIn(archersHat()) };

export function guardIn(headgear: Parts): Parts {
  const spear = [
    rod("timber", [4, 23, 0], [4, 29, 96], 2.6),
    plate("steel", [4, 29, 90], SPEAR_HEAD, 3),
  ];
  const shield = [
    plate("steel", ORIGIN, SHIELD_RIM, 5),
    plate("team", [2, 0, 0], SHIELD_FACE, 4),
    emblem([4, 0, 34], 10),
  ];
  return faceOn(
    group({ at: [-4, 5, 0] }, person([4, 23, 34], [14, -14, 34]), headgear, spear),
    group({ at: [20, -7, 0], tip: -8 }, shield),
  );
}

export const guard: Model = { name: "guard", style: UNIT, parts: () => guardIn(guardsHelmet()) };

export function riderIn(headgear: Parts): Parts {
  const hand: Vector = [4, 24, 42];
  const saddle = block("team", [-6, 0, 30], [24, 27, 18]);
  const leg = rod("match", [-6, 13, 48], [0, 16, 26], 4);
  const seated = group(
    { at: [-9, 0, 28], size: 0.84, turn: 36 },
    torso(hand, [20, -8, 36]),
    sword(hand, -28),
    headgear,
  );
  return sideOn(horse("timber", "bark"), saddle, seated, leg);
}

export const rider: Model = { name: "rider", style: UNIT, parts: () => riderIn([]) };
