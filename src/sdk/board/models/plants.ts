import { FLAT, type Model, SCENERY } from "../solids/model.ts";
import type { Colour } from "../solids/palette.ts";
import { ball, block, cone, group, lathe, type Parts, prism, rod } from "../solids/shapes.ts";
import { noiseAt, ORIGIN, type Vector } from "../solids/vector.ts";

export function pine(at: Vector, size = 1): Parts {
  return group(
    { at, size, turn: at[0] * 7 },
    prism("bark", ORIGIN, 4, 12, 5),
    cone("pine", [0, 0, 9], 20, 28, 6),
    cone("pine", [0, 0, 24], 15.5, 25, 6),
    cone("pine", [0, 0, 38], 10.5, 22, 6),
  );
}

export function oak(at: Vector, size = 1, leaves: Colour = "leaf"): Parts {
  return group(
    { at, size, turn: at[1] * 9 },
    prism("bark", ORIGIN, 4.5, 20, 5, 3.5),
    ball(leaves, [0, 0, 32], [19, 19, 20], 7, 0.22),
  );
}

export const forest: Model = {
  name: "forest",
  style: SCENERY,
  parts: () => [
    pine([-24, -22, 0], 1.15),
    pine([20, -26, 0], 0.95),
    pine([-26, 20, 0], 0.9),
    oak([2, 2, 0], 0.85),
    pine([28, 16, 0], 0.75),
  ],
};

export const grove: Model = {
  name: "grove",
  style: SCENERY,
  parts: () => [
    oak([-20, -22, 0], 1.1),
    pine([24, -20, 0]),
    oak([-22, 22, 0], 0.9, "amber"),
    oak([18, 20, 0], 0.85, "lime"),
  ],
};

export const autumnGrove: Model = {
  name: "autumnGrove",
  style: SCENERY,
  parts: () => [
    oak([-20, -22, 0], 1.1, "amber"),
    pine([24, -20, 0]),
    oak([-22, 22, 0], 0.9, "gold"),
    oak([18, 20, 0], 0.85, "amber"),
  ],
};

export const wheatField: Model = {
  name: "wheatField",
  style: SCENERY,
  parts() {
    const ear = (x: number, y: number): Parts =>
      group(
        { at: [x, y, 3], size: 0.8, turn: x + y },
        lathe(
          "wheat",
          ORIGIN,
          [
            [4, 0],
            [8, 11],
            [0, 21 + 5 * noiseAt(x, y)],
          ],
          5,
        ),
      );
    const rows = [-29, -10, 10, 29].map((y) => [-32, -19, -6, 6, 19, 32].map((x) => ear(x, y)));
    return [block("soil", ORIGIN, [84, 84, 3], 2), rows];
  },
};

function berryBush(x: number, y: number, radius: number): Parts {
  const berries = [0, 1, 2, 3].map((index) => {
    const angle = index * 1.15 - 0.95;
    const height = radius * (0.95 + (index % 2) * 0.38);
    const reach = radius * (0.9 - (index % 2) * 0.2);
    return ball(
      "#f0365a",
      [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, height],
      5.2,
      6,
    );
  });
  return [ball("#3fa052", [x, y, radius * 0.7], radius, 7, 0.2), berries];
}

export const berries: Model = {
  name: "berries",
  style: SCENERY,
  parts: () => [berryBush(-17, -10, 18), berryBush(19, -13, 14), berryBush(2, 20, 15)],
};

export const meadow: Model = {
  name: "meadow",
  style: FLAT,
  parts() {
    const tuft = (at: Vector): Parts =>
      group(
        { at },
        [-4, 0, 4].map((lean) =>
          rod("leaf", [lean / 2, -lean / 2, 0], [lean, -lean, 10 - Math.abs(lean)], 2.2, 0.3),
        ),
      );
    const flower = (at: Vector, petals: Colour): Parts => [
      prism(petals, at, 3.4, 3, 6),
      prism("gold", at, 1.3, 4, 5),
    ];
    return [
      tuft([-22, 12, 0]),
      tuft([18, -20, 0]),
      flower([16, 22, 0], "white"),
      flower([30, 18, 0], "#ffb3c7"),
      flower([-6, -4, 0], "white"),
    ];
  },
};
