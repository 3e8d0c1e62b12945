import { FLAT, ICON, type Model } from "../solids/model.ts";
import type { Colour } from "../solids/palette.ts";
import { ball, both, group, type Parts, plate, rod } from "../solids/shapes.ts";
import { noiseAt, ORIGIN, polygon } from "../solids/vector.ts";

/** The rocket is a match with fins. It flies to the right of the screen, and a little down. */
export const rocket: Model = {
  name: "worms rocket",
  style: ICON,
  parts: () =>
    group(
      { tip: 22, turn: -45 },
      rod("match", [-24, 0, 0], [14, 0, 0], 6.5),
      ball("#ff4f40", [20, 0, 0], [15, 10, 10], 12),
      both((side) => rod("#b82a30", [-12, 0, 0], [-28, 0, 17 * side], 6, 1)),
      rod("ember", [-25, 0, 0], [-54, 0, 0], 7.5, 0, 8),
    ),
};

export const trailDot: Model = {
  name: "worms trail dot",
  style: FLAT,
  parts: () => ball("white", ORIGIN, 5.5, 12),
};

function burst(colour: Colour, radius: number, forward: number): Parts {
  const notches = polygon(11, radius * 0.6, Math.PI / 11);
  return polygon(11, radius).map(([y, z], index) => {
    const reach = 0.85 + 0.35 * noiseAt(index, radius);
    const [after = [0, 0], before = [0, 0]] = [notches[index], notches.at(index - 1)];
    return plate(colour, [forward, 0, 0], [[0, 0], before, [y * reach, z * reach], after]);
  });
}

export const explosion: Model = {
  name: "worms explosion",
  style: { ...FLAT, contrast: 0.2 },
  parts: () =>
    group(
      { at: [0, 0, 34], tip: -37, turn: 45 },
      burst("#ff5a2e", 50, 0),
      burst("amber", 38, 3),
      burst("flame", 27, 6),
      burst("white", 14, 9),
    ),
};
