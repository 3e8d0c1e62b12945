import { expect } from "vitest";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { checkSetup } from "../../src/engine/match/seats/lobby.ts";
import { village } from "../../src/games/village/index.ts";
import { readEconomy } from "../../src/games/village/rules/economy/read.ts";
import { SHIPPED, textOf } from "../../src/games/village/rules/economy/shipped.ts";
import { FORMAT_LIMITS } from "../../src/games/village/rules/economy/vocabulary.ts";
import { MAP_SIZES } from "../../src/games/village/rules/figures.ts";
import { explainFinding } from "../../src/games/village/text/en.ts";
import { seated } from "../../src/sdk/game/viewers.ts";
import { COURSE, MOON, TRIBE } from "../games/village/economies.ts";
import { expectLineOf, expectSentence, expectStorable, fuzz } from "./fuzz.ts";
import { texts } from "./inputs.ts";

const TICKS = 12;
// Most of a shipped file is comments, in which an edit tests little.
const shipped = Object.keys(SHIPPED).map((name) => textOf(name).replace(/^#.*\n/gm, ""));
const economies = texts([COURSE, MOON, TRIBE, ...shipped], {
  words: [..."=.,:;#[]"],
  longest: FORMAT_LIMITS.bytes,
});

fuzz("an economy is played by bots, or has errors at its lines", economies, 150, (text) => {
  const { economy, errors, warnings } = readEconomy(text);
  expect(economy === null).toBe(errors.length > 0);
  for (const finding of [...errors, ...warnings]) {
    expectSentence(explainFinding(finding));
    expectLineOf(text, finding.line);
  }
  if (!economy) return false;
  const seats = [{ bot: village.bots.easy }, { bot: village.bots.hard }];
  const options = checkSetup(village, { economy: text, size: MAP_SIZES.least }, seats.length);
  const match = new LocalMatch(village, options, seats, "fuzz");
  for (let tick = 0; tick < TICKS && !match.result; tick++) match.step();
  expectStorable([match.level, match.state]);
  const view = match.view(seated(0));
  village.viewSchema.parse(view);
  for (const command of village.legal(view, match.level)) village.commands.parse(command);
  return true;
});
