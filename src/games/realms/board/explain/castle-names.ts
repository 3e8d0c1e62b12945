import { at } from "../../../../sdk/game/json.ts";

const STARTS =
  "Ash Bram Cinder Dun Elm Fern Flint Glen Haw Holl Ivy Kings Lark Moss Nor Oak Pine Quar Red Rush Sand Spark Stan Tall Thorn Tinder Ulver Wad Well Whit Wil Yar".split(
    " ",
  );
const ENDS =
  "by ford wick ton dale mere stead worth bury field gate holm ley mont ness vale brook croft".split(
    " ",
  );

/** A castle's name follows from its cell, so all players see the same one. No two cells of a map share one. */
export function castleName(cell: number): string {
  // 181 has no factor in common with the number of names, so this visits each name once.
  const index = (cell * 181) % (STARTS.length * ENDS.length);
  return at(STARTS, index % STARTS.length) + at(ENDS, Math.floor(index / STARTS.length));
}
