// Lists every sound. Import only its types, except in the synthesiser, which loads on demand.

import {
  bell,
  block,
  crunch,
  drum,
  gong,
  horn,
  marimba,
  matchStrike,
  pluck,
  rubble,
  slide,
  tune,
  type Voice,
  whoosh,
} from "./instruments.ts";

export interface Recipe {
  voices: Voice[];
  /** A frequent sound is quieter, and its pitch varies more. */
  frequent: boolean;
  /** A warning is heard however much else happens at the same time. */
  warns?: boolean;
}

function sound(...parts: Voice[][]): Recipe {
  return { voices: parts.flat(), frequent: false };
}

function frequent(...parts: Voice[][]): Recipe {
  return { voices: parts.flat(), frequent: true };
}

function warning(...parts: Voice[][]): Recipe {
  return { ...sound(...parts), warns: true };
}

export const RECIPES = {
  // The site plays these.
  turn: sound(matchStrike(), tune(bell, [8, 10], 0.13, 0.16)),
  win: sound(tune(marimba, [3, 5, 7, 8], 0.1), tune(bell, [5, 7, 8, 10], 0.02, 0.46)),
  loss: sound(tune(marimba, [7, 6, 5], 0.2), marimba(-1, 0.62), bell(4, 0.62)),
  draw: sound(tune(marimba, [5, 8, 6], 0.17), bell(6, 0.52), bell(3, 0.52)),
  chat: frequent(slide(6, 9, 0.08), slide(8, 11, 0.1, 0.09)),
  switchOn: sound(matchStrike(), marimba(5, 0.14)),

  // These are for pieces that are picked up and moved.
  select: frequent(block(9)),
  hop: frequent(block(4)),
  swivel: frequent(tune(block, [7, 8], 0.045)),
  crawl: frequent(slide(2, 5, 0.13)),
  jump: sound(slide(2, 9, 0.28), pluck(0)),
  drop: sound(slide(11, 4, 0.36)),
  land: frequent(drum(0)),
  march: sound(tune(drum, [2, 0, 2, 0], 0.12)),
  ready: frequent(marimba(6)),

  // These are for fights.
  blow: sound(drum(3), block(6), crunch(11)),
  arrow: sound(pluck(2), whoosh(14, 9, 0.22)),
  pierce: sound(tune(block, [8, 3], 0.025), crunch(13, 0, 0.05)),
  shot: sound(drum(1), whoosh(7, 13, 0.35, 0.03)),
  clash: frequent(tune(block, [10, 6, 9], 0.07), crunch(13, 0.07)),
  death: sound(tune(marimba, [4, 2], 0.09), tune(block, [1, 1], 0.07, 0.24)),
  launch: sound(whoosh(0, 13, 0.8), slide(0, 8, 0.8)),
  laser: sound(slide(13, 6, 0.12), slide(13, 6, 0.12, 0.1), crunch(10, 0.2, 0.25)),
  explosion: sound(drum(-2), crunch(6, 0, 0.9), whoosh(3, -3, 1), rubble(4, 5, 0.25)),
  burst: frequent(drum(-2), crunch(13, 0, 0.12), rubble(9, 3, 0.1)),
  shotgun: sound(drum(2), crunch(12, 0, 0.22), tune(block, [9, 7], 0.07, 0.3)),
  toss: sound(whoosh(6, 11, 0.25)),
  beep: sound(tune(bell, [13, 13, 13], 0.16)),
  splash: sound(slide(3, 9, 0.1), whoosh(13, 7, 0.55, 0.04), slide(6, 11, 0.08, 0.24)),
  ouch: sound(slide(11, 6, 0.2), block(4)),
  raze: sound(drum(0), rubble(7, 8, 0.03)),
  capture: sound(drum(1), tune(horn, [3, 5], 0.14), bell(10, 0.3)),
  fall: sound(gong(-1), tune(marimba, [5, 4, 2], 0.16, 0.1), rubble(5, 5)),
  monster: sound(drum(-1), horn(-3), whoosh(4, 0, 0.4)),
  wave: warning(tune(horn, [-1, 2, -1], 0.24)),
  alarm: warning(tune(bell, [9, 7, 9, 7], 0.11)),

  // These are for making and gaining things.
  recruit: sound(block(2), tune(pluck, [3, 5], 0.09, 0.04)),
  produce: sound(tune(block, [3, 6], 0.08), pluck(8, 0.16)),
  build: sound(tune(block, [5, 5, 7], 0.11)),
  found: sound(tune(drum, [1, 3], 0.12), tune(marimba, [0, 3, 5], 0.02, 0.26)),
  grow: sound(tune(marimba, [2, 3, 4, 5, 7], 0.065)),
  collect: sound(tune(marimba, [7, 9], 0.07)),
  bounty: sound(tune(bell, [11, 13], 0.07)),
  heal: frequent(slide(5, 7, 0.4), slide(8, 10, 0.4, 0.08)),
  repair: frequent(tune(block, [8, 8], 0.13)),
  research: sound(tune(bell, [6, 8, 9, 12], 0.085)),
  epoch: sound(gong(0), tune(horn, [3, 5, 8], 0.17, 0.1)),
  thwarted: sound(tune(pluck, [1, -1], 0.14)),
  spell: sound(whoosh(8, 14, 0.6), tune(bell, [13, 10, 12, 9, 11], 0.07)),

  // These are for creatures that eat.
  eat: sound(crunch(10), crunch(9, 0.1), slide(4, 8, 0.12, 0.16)),
  poison: sound(crunch(10), slide(6, 4, 0.18, 0.08), slide(4, 1, 0.26, 0.24)),
  bite: sound(crunch(12), block(2), drum(2, 0.09), marimba(8, 0.18)),
  eaten: sound(crunch(11), drum(0, 0.08), slide(7, -1, 0.4, 0.14)),
  starve: sound(tune(pluck, [4, 3, 1, -1], 0.17)),
} satisfies Record<string, Recipe>;

export type Sound = keyof typeof RECIPES;
