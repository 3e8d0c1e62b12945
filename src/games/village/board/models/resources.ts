// Each resource has an icon, and a model for a deposit of it.
import { berries, oak, pine } from "../../../../sdk/board/models/plants.ts";
import { boulder, crystal } from "../../../../sdk/board/models/rocks.ts";
import { ICON, type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import { type Colour, PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { recoloured } from "../../../../sdk/board/solids/recoloured.ts";
import {
  ball,
  box,
  corners,
  group,
  lathe,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, polygon } from "../../../../sdk/board/solids/vector.ts";
import { log } from "./construction.ts";

export interface ResourceLook {
  icon: Model;
  /** A deposit shows one of these, by chance. */
  deposits: Model[];
  /** This is its colour on the small map, in a mine and in flying chips. */
  colour: `#${string}`;
  /** A harvester looks like this worker. */
  harvester: "woodcutter" | "miner" | "farmer";
  /** This stays where a deposit was used up. */
  remains?: Model;
}

function look(
  name: string,
  colour: ResourceLook["colour"],
  harvester: ResourceLook["harvester"],
  icon: () => Parts,
  ...deposits: (() => Parts)[]
): ResourceLook {
  return {
    icon: { name: `village ${name}`, style: ICON, parts: icon },
    deposits: deposits.map((parts, index) => ({
      name: `village ${name} deposit ${index}`,
      style: SCENERY,
      parts,
    })),
    colour,
    harvester,
  };
}

function ore(colour: Colour): Parts {
  const crystals = [
    crystal([2, 0, 6], 4, 1.4),
    crystal([6, 14, 0], -32, 1),
    crystal([16, 2, 0], 34, 1.05),
  ];
  return group(
    { size: 1.7 },
    boulder([-8, 8, 0], 17),
    boulder([10, -14, 0], 14),
    recoloured(crystals, { gold: colour }),
  );
}

function gems(name: string, colour: ResourceLook["colour"]): ResourceLook {
  const gem = (): Parts =>
    lathe(
      colour,
      [0, 0, -34],
      [
        [0, 0],
        [36, 44],
        [22, 64],
      ],
      6,
    );
  return look(name, colour, "miner", gem, () => ore(colour));
}

function lumps(name: string, colour: ResourceLook["colour"]): ResourceLook {
  const heap = (): Parts =>
    recoloured([boulder([-4, -4, 0], 36), boulder([34, -18, 0], 21), boulder([-8, 38, 0], 18)], {
      rock: colour,
    });
  return look(name, colour, "miner", () => group({ at: [0, 0, -18] }, heap()), heap);
}

function plants(name: string, colour: ResourceLook["colour"]): ResourceLook {
  const stalks = (): Parts =>
    [-28, 0, 28].map((roll) =>
      group(
        { roll, turn: 45 },
        rod("leaf", [0, 0, -30], [0, 0, 10], 3.5),
        ball(colour, [0, 0, 22], [11, 11, 21], 6),
      ),
    );
  return look(name, colour, "farmer", stalks, () =>
    corners((x, y) => group({ at: [19 * x, 19 * y, 21], size: 0.7 }, stalks())),
  );
}

function liquid(name: string, colour: ResourceLook["colour"]): ResourceLook {
  const drop = (): Parts =>
    lathe(
      colour,
      [0, 0, -34],
      [
        [12, 0],
        [27, 12],
        [28, 30],
        [16, 54],
        [0, 80],
      ],
      10,
    );
  return look(name, colour, "farmer", drop, () => [
    prism("rock", ORIGIN, 42, 12),
    prism(colour, ORIGIN, 33, 13),
    group({ at: [0, 0, 36], size: 0.5 }, drop()),
  ]);
}

function coins(): Parts {
  return group(
    { turn: 45, tip: -30, size: 0.88 },
    plate("amber", [-8, -20, 10], polygon(14, 27), 6),
    plate("gold", [-7, -20, 10], polygon(14, 20), 6),
    plate("#d98a12", [0, 10, -2], polygon(14, 32), 6),
    plate("flame", [1, 10, -2], polygon(14, 28), 6),
    plate("gold", [2, 10, -2], polygon(14, 20), 6),
    box("#d98a12", [4, 10, -13], [4, 6, 22]),
  );
}

function blocks(below: Colour, above: Colour, taper: number): Parts {
  return [
    box(below, [-4, 20, -22], [50, 34, 24], taper),
    box(below, [2, -18, -22], [50, 34, 24], taper),
    box(above, [-2, 0, 2], [46, 34, 24], taper),
  ];
}

export function sheep(): Parts {
  const one = [
    ball("cloud", [0, 0, 15], [15, 11, 11], 7, 0.15),
    ball("soot", [15, 0, 19], [7, 5.5, 6], 6),
    corners((x, y) => box("soot", [7 * x, 5 * y, 0], [3, 3, 8])),
  ];
  return [
    group({ at: [-12, 28, 0], turn: 100, size: 1.5 }, one),
    group({ at: [16, -26, 0], turn: -5, size: 1.5 }, one),
  ];
}

const stump: Model = {
  name: "village stump",
  style: SCENERY,
  parts: () => [prism("bark", ORIGIN, 15, 13, 7, 12), prism("wood", ORIGIN, 9, 14.5, 7)],
};

export const RESOURCES = {
  wood: {
    ...look(
      "wood",
      PALETTE.bark,
      "woodcutter",
      () =>
        [
          [-15, -6],
          [15, -6],
          [0, 20],
        ].map(([x = 0, z = 0]) => log([x, -26, z], [x, 26, z], 16)),
      () => oak(ORIGIN, 2.3),
      () => recoloured(pine([3, 0, 0], 2.2), { pine: "#49ab66" }),
      () => oak([0, 1, 0], 2.1, "amber"),
      () => pine(ORIGIN, 2.4),
    ),
    remains: stump,
  },
  food: look(
    "food",
    "#f0503e",
    "farmer",
    () => [
      ball("#f0503e", ORIGIN, [33, 33, 31], 10),
      rod("bark", [0, 0, 26], [4, -4, 44], 3.4),
      ball("leaf", [-12, 12, 40], [13, 13, 6], 6),
    ],
    () => group({ size: 1.3 }, berries.parts()),
  ),
  gold: look("gold", PALETTE.gold, "miner", coins, () => ore("gold")),
  stone: {
    ...lumps("stone", PALETTE.rock),
    icon: { name: "village stone blocks", style: ICON, parts: () => blocks("rock", "steel", 0.94) },
  },
  iron: look(
    "iron",
    "#566a94",
    "miner",
    () => blocks("iron", "mail", 0.72),
    () => ore("#566a94"),
  ),
  water: liquid("water", PALETTE.deep),
  oil: liquid("oil", "#4b3f6b"),
  wool: look("wool", PALETTE.cloud, "farmer", () => ball("cloud", ORIGIN, 34, 8, 0.25), sheep),
  grain: plants("grain", PALETTE.wheat),
  herbs: plants("herbs", "#3fc47c"),
  coal: lumps("coal", "#4b4560"),
  clay: lumps("clay", "#d9794f"),
  ice: gems("ice", "#a8ecff"),
  crystal: gems("crystal", "#c06bff"),
  ruby: gems("ruby", "#ff5c9a"),
  silver: gems("silver", PALETTE.steel),
} satisfies Record<string, ResourceLook>;
