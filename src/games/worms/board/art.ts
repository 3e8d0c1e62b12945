import target from "art:emoji/bullseye";
import cactus from "art:emoji/cactus";
import cloud from "art:emoji/cloud";
import blast from "art:emoji/collision";
import tree from "art:emoji/deciduous-tree";
import pine from "art:emoji/evergreen-tree";
import gem from "art:emoji/gem-stone";
import ghost from "art:emoji/ghost";
import kangaroo from "art:emoji/kangaroo";
import wand from "art:emoji/magic-wand";
import toadstool from "art:emoji/mushroom";
import palm from "art:emoji/palm-tree";
import wizard from "art:emoji/person-mage";
import apple from "art:emoji/red-apple";
import robot from "art:emoji/robot";
import sparkles from "art:emoji/sparkles";
import type { Level } from "../rules/types.ts";

export const ART = {
  apple,
  blast,
  cloud,
  ghost,
  kangaroo,
  robot,
  sparkles,
  target,
  toadstool,
  wand,
  wizard,
};

export interface Theme {
  /** These are the colours at the top and at the horizon. */
  sky: [string, string];
  night: [string, string];
  /** These are the ground's colours, from the surface downwards. */
  layers: [string, string, string, string];
  /** Plants are decoration. They stand on the ground, behind worms and food. */
  plants: string[];
}

const HILLS: Theme = {
  sky: ["#4fa8ee", "#d8f1ff"],
  night: ["#131c45", "#5b5d9c"],
  layers: ["#63c045", "#a9713f", "#946034", "#7d4f2b"],
  plants: [tree, pine],
};

export const THEMES: Record<Level["landscape"], Theme> = {
  hills: HILLS,
  custom: { ...HILLS, plants: [] },
  islands: {
    sky: ["#27b5e0", "#e2fbf4"],
    night: ["#0c2247", "#37789a"],
    layers: ["#7fd152", "#edcb8a", "#d9af6c", "#bf9355"],
    plants: [palm],
  },
  cavern: {
    sky: ["#1f1a3a", "#47407a"],
    night: ["#16122b", "#373163"],
    layers: ["#4fc9b0", "#8079a3", "#6c658f", "#5a547c"],
    plants: [gem],
  },
  mesas: {
    sky: ["#f29a6b", "#ffeab8"],
    night: ["#2b1a48", "#a5596b"],
    layers: ["#f3c877", "#cf7040", "#b85a35", "#9c482d"],
    plants: [cactus],
  },
};
