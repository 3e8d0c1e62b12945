import type { Words } from "../../../../sdk/game/programs.ts";

export const words: Words = {
  actions: { turn: 1, move: 0, jump: 0, eat: 0, fire: 0 },
  operators: [
    "getx",
    "gety",
    "getradius",
    "getdir",
    "gethp",
    "getap",
    "getmaxap",
    "searchobj",
    "distance",
    "sameteam",
    "isworm",
    "isfood",
    "isprojectile",
  ],
  values: [],
};
