// The pictures of weapons, shells and items. Each points to the right, and fits a box of 48 by 48.
import { box, type Layer, oval } from "../../../sdk/board/drawing/layers.ts";
import {
  BAZOOKA,
  FLAME,
  FLYING_ROCKET,
  ROCKET,
} from "../../../sdk/board/side-view/figures/props.ts";
import { PALETTE } from "../../../sdk/board/solids/palette.ts";
import type { ShellKind, Weapon } from "../rules/types.ts";

const { ink: INK, gold: GOLD, iron: IRON, steel: STEEL } = PALETTE;
const RED = "#ff4f40";
const SHINE = "#ffffffaa";

function grenade(colour: string, pattern: Layer): Layer[] {
  return [
    [oval(-8, -15, 4), "none", INK, 4.6],
    [oval(-8, -15, 4), "none", GOLD, 2],
    [box(-4, -16, 8, 8), STEEL, INK, 3],
    [oval(0, 4, 13, 14), colour, INK, 3.4],
    pattern,
    ["M3-15Q15-14 16 0", "none", INK, 5.6],
    ["M3-15Q15-14 16 0", "none", STEEL, 2.6],
    ["M-9 0Q-8-5-4-6", "none", SHINE, 2.4],
  ];
}

const GRENADE = grenade("#5cb34f", ["M-12 1H12M-11 9H11M-4-8V16M4-8V16", "none", "#2f7a45", 1.6]);
const CLUSTER = grenade(RED, ["M0 4v.1M-6 10v.1M6 10v.1M6-2v.1M-6 2v.1", "none", "#ffe066", 4.6]);
const DRILL: Layer[] = [
  ["M-12-4L-21-11V11L-12 4Z", "#b82a30", INK, 3],
  ["M2-9L23 0L2 9Z", STEEL, INK, 3],
  ["M6-7L9 6M12-4.5L14 3.5", "none", IRON, 1.8],
  [box(-15, -8, 17, 16), GOLD, INK, 3],
  ["M-12-4H-2", "none", SHINE, 2],
];
const MATCHBOX: Layer[] = [
  ["M4-5H20M4 0H18M4 5H20", "none", INK, 6.4],
  ["M4-5H18M4 0H16M4 5H18", "none", PALETTE.match, 3.4],
  ["M19-5h1M17 0h1M19 5h1", "none", RED, 4.4],
  [box(-20, -12, 29, 24), "#ffcf3a", INK, 3],
  [box(-20, 7, 29, 5), PALETTE.bark],
  ["M-5-10C-4-6 0-5 0-1A5.5 5.5 0 0 1-11-1C-11-4-7-5-5-10", RED],
];
const BOMB: Layer[] = [
  ["M-8 0L-19-9V9Z", RED, INK, 3],
  [oval(3, 0, 15, 9), IRON, INK, 3],
  ["M0-4H9", "none", SHINE, 2.2],
];

export const MINE: Layer[] = [
  [oval(0, -7, 5), "#b82a30", INK, 3],
  ["M-19 11A19 17 0 0 1 19 11Z", IRON, INK, 3.4],
  ["M-17 7H17", "none", GOLD, 4],
  ["M-10 0Q-7-3-3-3", "none", SHINE, 2.2],
];
export const MINE_LIGHT: Layer[] = [
  [oval(0, -8, 13), "#ff4f4066"],
  [oval(0, -8, 5), "#fff", RED, 3],
];
export const DYNAMITE: Layer[] = [
  ["M0-10Q0-18 8-17", "none", INK, 2.6],
  [box(-12, -10, 24, 29), RED, INK, 3.2],
  ["M-4-10V19M4-10V19", "none", "#b82a30", 1.8],
  [box(-12, 2, 24, 6), PALETTE.match],
  ["M10-24L12-20L17-19L13-16L14-11L10-14L5-12L7-17L4-21L9-20Z", "#ffe066", PALETTE.ember, 2],
];
export const BARREL: Layer[] = [
  ["M-14-21H14Q19-2 14 17H-14Q-19-2-14-21Z", "#f4572b", INK, 3.4],
  ["M7-21H14Q19-2 14 17H7Q11-2 7-21Z", "#2d244030"],
  ["M-15-14H15M-15 10H15", "none", "#8a2c12", 2.6],
  ["M.5-11C1-7 5.5-5 5.5 0A5.5 5.5 0 0 1-5.5 0C-5.5-4-1-5 .5-11", "#ffe066"],
];
export const CRATE: Layer[] = [
  [box(-19, -21, 38, 38), PALETTE.timber, INK, 3.4],
  [box(-15, -17, 30, 30), PALETTE.plaster],
];
export const HEALTH: Layer[] = [["M0 18C-34-4-12-28 0-10C12-28 34-4 0 18Z", RED, INK, 3]];
export const PARACHUTE: Layer[] = [
  ["M-32-58L-16-21M32-58L16-21M0-58V-21", "none", INK, 1.6],
  ["M-34-58A34 30 0 0 1 34-58Z", "#fff", INK, 3],
  ["M-12-58Q-12-80 0-88Q12-80 12-58Z", RED],
];

export const WEAPON_PICTURES: Record<Weapon, Layer[]> = {
  bazooka: ROCKET,
  grenade: GRENADE,
  shotgun: [
    ["M-22 1L-6-4V4L-20 10Z", PALETTE.timber, INK, 3],
    [box(-7, -5, 30, 7), PALETTE.mail, INK, 3],
    ["M-5-1.5H22", "none", IRON, 1.2],
    [box(2, 2, 11, 4), PALETTE.timber, INK, 2.6],
  ],
  bat: [
    ["M-20-2L-6-2.5L17-6.5A6.5 6.5 0 0 1 17 6.5L-6 2.5L-20 2Z", PALETTE.wood, INK, 3],
    [box(-20, -2.2, 11, 4.4), RED],
    [oval(-21, 0, 2, 4), PALETTE.timber, INK, 2.4],
    ["M6-2L17-3.5", "none", "#fff", 1.8],
  ],
  cluster: CLUSTER,
  drill: DRILL,
  mine: MINE,
  dynamite: DYNAMITE,
  airStrike: [
    ["M-21-15L-14-15L-9-7H12Q22-6 22-1Q22 4 12 4H-10Q-19 2-21-15Z", "#3fb6e8", INK, 3],
    ["M-3-1H9L-1 12H-8Z", "#fff", INK, 2.6],
    ["M10-4H16", "none", "#fff", 3],
    ["M8 14v4M17 11v4", "none", INK, 5.5],
  ],
  matchbox: MATCHBOX,
  girder: [
    ["M-19 9L13-6", "none", INK, 11],
    ["M-19 9L13-6", "none", PALETTE.match, 8],
    [oval(15, -7, 7), RED, INK, 3],
  ],
  teleport: [
    [oval(0, 0, 18), "#a45be8", INK, 3.2],
    ["M0 0a3 3 0 0 1 5 2a6 6 0 0 1-11 1a9.5 9.5 0 0 1 16-10a13 13 0 0 1 1 15", "none", "#fff", 2.8],
  ],
};

/** A worm holds a weapon's picture at this size, unless the weapon is in `HELD_PICTURES`. */
const HELD_SIZE = 0.55;
const HELD_PICTURES: Partial<Record<Weapon, { layers: Layer[]; size: number }>> = {
  bazooka: { layers: BAZOOKA, size: 0.95 },
  shotgun: { layers: WEAPON_PICTURES.shotgun, size: 0.9 },
  bat: { layers: WEAPON_PICTURES.bat, size: 0.85 },
  drill: { layers: DRILL, size: 0.75 },
};

export function heldPicture(weapon: Weapon): { layers: Layer[]; size: number } {
  return HELD_PICTURES[weapon] ?? { layers: WEAPON_PICTURES[weapon], size: HELD_SIZE };
}

/** A shell `points` the way it flies, `spins`, or stays `upright`. */
export const SHELL_PICTURES: Record<
  ShellKind,
  { layers: Layer[]; size: number; turns: "points" | "spins" | "upright" }
> = {
  rocket: { layers: FLYING_ROCKET, size: 0.46, turns: "points" },
  grenade: { layers: GRENADE, size: 0.34, turns: "spins" },
  cluster: { layers: CLUSTER, size: 0.34, turns: "spins" },
  fragment: { layers: [[oval(0, 0, 10), RED, INK, 6]], size: 0.28, turns: "upright" },
  drill: { layers: DRILL, size: 0.44, turns: "points" },
  bomb: { layers: BOMB, size: 0.42, turns: "points" },
  matchbox: { layers: MATCHBOX, size: 0.36, turns: "spins" },
  flame: { layers: FLAME, size: 0.5, turns: "upright" },
};
