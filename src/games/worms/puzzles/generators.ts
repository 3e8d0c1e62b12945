// Draws the landscapes that several puzzles share.
import { rowsOf } from "../../../sdk/game/puzzle-parts.ts";
import { type Layout, layoutOf } from "./world.ts";

/** Each digit of a map is a place for one of `marks`, or stays empty. */
function filled(map: string[], marks: Record<number, string>): Layout {
  return layoutOf(map.map((row) => row.replace(/\d/g, (place) => marks[Number(place)] ?? ".")));
}

/** Five worms surround the pupil's, an eighth of a circle apart. The first is straight ahead. */
export function fan(marks: string): Layout {
  // biome-ignore format: laid out as the world looks
  const map = [
    "....###....",
    ".##..2..##.",
    ".#3.....1#.",
    "...........",
    "...........",
    ".4...S...0.",
    "###########",
  ];
  return filled(map, [...marks]);
}

export const PERCHES = 8;

/** Worms hang from the roof of a cave, and none is in the line of fire to another. */
export function cave(marks: Record<number, string>): Layout {
  // biome-ignore format: laid out as the world looks
  const map = [
    "#############",
    "####4..3.####",
    "##5.......2##",
    "#6.........1#",
    "#...........#",
    "#7.........0#",
    "#.....S.....#",
    "#############",
  ];
  return filled(map, marks);
}

/** This is high enough for the highest shot of the bazooka. */
const SKY = 7;
const WALL = 2;

/** Rivals and walls stand on flat ground, at these distances to the right of the pupil's worm. */
export function range(rivals: number[], walls: number[]): Layout {
  const left = Math.min(0, ...rivals) - 1;
  const width = Math.max(8, ...rivals) + 2 - left;
  const markAt = (column: number, row: number): string => {
    const [away, height] = [column + left, SKY - 1 - row];
    if (height < 0 || (height < WALL && walls.includes(away))) return "#";
    if (height > 0) return ".";
    return away === 0 ? "S" : rivals.includes(away) ? "T" : ".";
  };
  return layoutOf(rowsOf(width, SKY + 1, markAt));
}
