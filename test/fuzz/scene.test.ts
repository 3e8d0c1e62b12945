import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { runScript } from "../../src/cli/run-script.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { checkSetup } from "../../src/engine/match/seats/lobby.ts";
import { Problem } from "../../src/engine/problems.ts";
import { readScene } from "../../src/games/worms/board/options/scene-faults.ts";
import { worms } from "../../src/games/worms/index.ts";
import { soloSeats } from "../../src/games/worms/rules/programs/solo.ts";
import { messages } from "../../src/games/worms/text/en.ts";
import { boardMessages } from "../../src/games/worms/text/en-board.ts";
import { format } from "../../src/sdk/game/text.ts";
import { seated } from "../../src/sdk/game/viewers.ts";
import { expectSentence, expectStorable, fuzz } from "./fuzz.ts";
import { jsonTexts } from "./inputs.ts";

const say = (key, params) => format({ ...messages, ...boardMessages }, key, params);
const source = "eat; print getx self; jump; turn 1; move; fire;";

const ledge = JSON.parse(readFileSync("examples/worms/ledge.json", "utf8"));
const worm = (x, more) => ({ x, y: 1.31, radius: 0.3, heading: 1, ...more });
const everyField = {
  map: ["#.............", ...Array(3).fill(".............."), "##############", "##############"],
  cellSize: 0.5,
  worms: [worm(1, { team: 1, ap: 20 }), worm(2, { team: 1, hp: 1 }), worm(5, { team: null })],
  food: [
    { x: 1.2, y: 1.21, poisoned: true },
    { x: 4, y: 1.21, poisoned: false },
  ],
};
const scenes = jsonTexts([ledge, everyField], { longest: LIMITS.bodyBytes / 2 });

/** Returns why `matchstick run` refuses the scene, or null once it has run a script in it. */
function refusalOfRun(scene) {
  try {
    runScript({ source }, scene, 2, "fuzz");
    return null;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return error.message;
  }
}

fuzz("a scene starts, or its fault has a line, a row or a field", scenes, 300, (text) => {
  const scene = readScene(text, say);
  if (typeof scene === "string") {
    expectSentence(scene);
    expect(scene).toMatch(/\b(line|Row|Worm|Food) \d+|“.*”/s);
    if (!/JSON/.test(scene))
      expect(refusalOfRun(JSON.parse(text))).toMatch(/\bscene[.:]|(Worm|Food) \d+/);
    return false;
  }
  expect(refusalOfRun(JSON.parse(text))).toBe(null);
  const teams = soloSeats({ scene });
  if (teams < worms.seats.min) return true;
  const seats = Array(teams).fill({ bot: worms.bots.easy });
  const match = new LocalMatch(worms, checkSetup(worms, { scene }, teams), seats, "fuzz");
  for (let step = 0; step < 4 && !match.result; step++) match.step();
  expectStorable([match.level, match.state]);
  worms.viewSchema.parse(match.view(seated(0)));
  return true;
});
