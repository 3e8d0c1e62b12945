// Seats differ by symbol as well as by colour. The first 10 share neither, and the first 100 never share both.
import { at } from "../game/json.ts";
import { type Pair, polygon } from "./solids/vector.ts";

/** The bright colour is for models and borders. White text is readable on the dark one. */
const COLOURS: readonly (readonly [bright: string, dark: string])[] = [
  ["#3387ff", "#1f52c0"],
  ["#ff4f40", "#b82a30"],
  ["#a45be8", "#7135b5"],
  ["#ffb01f", "#a35c00"],
  ["#16c2a3", "#0a7666"],
  ["#ff6fb5", "#b8257a"],
  ["#6fbf2a", "#437311"],
  ["#7d8aa5", "#4a5568"],
  ["#35c4f0", "#0a7096"],
  ["#b98055", "#80513a"],
];

const bar = (x: number, y: number): Pair[] => [
  [-x, y],
  [x, y],
  [x, -y],
  [-x, -y],
];
const STAR_TIPS = polygon(5, 1.25);
const STAR_NOTCHES = polygon(5, 0.55, Math.PI / 5);

/**
 * These are a circle, a triangle, a square, a diamond, a star, a cross, an hourglass, a triangle on its tip, a dome and a slanted cross. Each is a list
 * of convex polygons, so that it can also be built from solids. The radius is about 1, and y runs up.
 */
export const SYMBOLS: readonly (readonly Pair[][])[] = [
  [polygon(20, 0.95)],
  [polygon(3, 1.25)],
  [polygon(4, 1.15, Math.PI / 4)],
  [polygon(4, 1.2)],
  STAR_TIPS.map((tip, index) => [
    tip,
    at(STAR_NOTCHES, index),
    [0, 0],
    at(STAR_NOTCHES, (index + 4) % 5),
  ]),
  [bar(1.05, 0.36), bar(0.36, 1.05)],
  [1, -1].map((side) => [
    [-0.9 * side, side],
    [0.9 * side, side],
    [0, -0.25 * side],
  ]),
  [polygon(3, 1.25, Math.PI)],
  [polygon(20, 1.15).flatMap(([x, y]): Pair[] => (y > -0.01 ? [[x, y - 0.5]] : []))],
  [bar(1.15, 0.3), bar(0.3, 1.15)].map((arm) =>
    arm.map(([x, y]): Pair => [(x - y) * Math.SQRT1_2, (x + y) * Math.SQRT1_2]),
  ),
];

export interface Team {
  bright: string;
  dark: string;
  /** This is an index into `SYMBOLS`. */
  symbol: number;
}

/** What belongs to no seat is grey, and has no symbol. */
export const NO_TEAM: Team = { bright: "#b0adc4", dark: "#6f6a86", symbol: -1 };

export function teamOf(seat: number): Team {
  const [bright, dark] = at(COLOURS, seat % COLOURS.length);
  return { bright, dark, symbol: (seat + Math.floor(seat / COLOURS.length)) % SYMBOLS.length };
}

/** Returns the seat's colour on which white text is readable. */
export function colourOf(seat: number): string {
  return teamOf(seat).dark;
}

/** Returns the seat's symbol as an SVG path, which fits a box from -1 to 1. */
export function symbolOf(seat: number): string {
  const point = ([x, y]: Pair): string => `${(x * 0.82).toFixed(2)} ${(y * -0.82).toFixed(2)}`;
  return at(SYMBOLS, teamOf(seat).symbol)
    .map((piece) => `M${piece.map(point).join("L")}Z`)
    .join("");
}
