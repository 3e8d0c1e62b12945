// A cover is a small scene that stands for a game. The build renders it, so no page downloads its models.

import { faceOn, person } from "./models/people.ts";
import { FLAT, type Model, UNIT } from "./solids/model.ts";
import type { Colour } from "./solids/palette.ts";
import { type Facing, TILE } from "./solids/projection.ts";
import { box, group, lathe, type Parts } from "./solids/shapes.ts";
import { ORIGIN, type Pair } from "./solids/vector.ts";

export interface Piece {
  model: Model;
  /** This is a column and a row of the land, and may lie between tiles. */
  at: Pair;
  /** This is the height above the land, in a model's units. */
  lift?: number;
  size?: number;
  seat?: number;
  facing?: Facing;
}

/** A cover is the default export of a game's board/cover.ts, which the build finds by that path. */
export interface Cover {
  /** This is the colour behind the scene. */
  sky: `#${string}`;
  land: Parts;
  /** They are drawn from back to front. The first one also stands alone for the game in lists. */
  pieces: [Piece, ...Piece[]];
}

/** Water lies this far below the land. */
export const WATER_LEVEL = -20;

const TOPS: Record<string, Colour> = { g: "grass", h: "heath", m: "moss", s: "sand" };

function tile(letter: string): Parts {
  const layer = (colour: Colour, from: number, to: number): Parts =>
    box(colour, [0, 0, from], [TILE, TILE, to - from]);
  if (letter === "w") return [layer("shallow", -30, WATER_LEVEL), layer("deep", -44, -30)];
  const top = TOPS[letter];
  return top ? [layer(top, -11, 0), layer("sand", -26, -11), layer("clay", -44, -26)] : [];
}

/** Builds land from rows of letters: `g` grass, `h` heath, `m` moss, `s` sand, `w` water and `.` nothing. */
export function island(...rows: string[]): Parts {
  return rows.map((row, y) =>
    [...row].map((letter, x) => group({ at: [x * TILE, y * TILE, 0] }, tile(letter))),
  );
}

/** This person raises one hand. */
export const waving: Model = {
  name: "waving",
  style: UNIT,
  parts: () => faceOn(person([4, 19, 28], [6, -29, 64])),
};

const TONGUE: Pair[] = [
  [8, 0],
  [19, 5],
  [26, 16],
  [28, 29],
  [26, 43],
  [20, 58],
  [11, 74],
  [4, 89],
  [0, 104],
];

const flame: Model = {
  name: "flame",
  style: { ...FLAT, contrast: 0.3 },
  parts: () =>
    group(
      { at: [0, 0, 54], turn: 45 },
      group({ roll: 4 }, lathe("ember", ORIGIN, TONGUE, 14)),
      group({ at: [0, 9, 12], roll: -12, size: 0.68 }, lathe("ember", ORIGIN, TONGUE, 14)),
      group(
        { at: [24, 0, 22], roll: 3, size: [0.8, 0.8, 0.7] },
        lathe("flame", ORIGIN, TONGUE, 14),
      ),
    ),
};

/** Returns a standing person together with a flame behind their head. */
export function lit(piece: Piece): [Piece, Piece] {
  const [x, y] = piece.at;
  return [piece, { ...piece, model: flame, at: [x - 0.001, y] }];
}
