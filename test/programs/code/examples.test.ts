import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { games } from "../../../src/games/index.ts";
import { languageOfFile } from "../../../src/programs/file-names.ts";
import { outputOf } from "./fixture.ts";

/** A whole match of every example would take a minute, so each plays this many steps. */
const STEPS = { realms: 25, craters: 4, worms: 8, epochs: 35, village: 20, beasts: 15 };

const examples = games.flatMap(({ id }) =>
  readdirSync(`examples/${id}`)
    .filter((name) => /^(starter|contender|forager)\.(py|js)$/.test(name))
    .map((name) => [id, name]),
);

function play(game, name, program) {
  const bots = Array(Math.max(2, game.seats.min) - 1).fill({ bot: game.bots.easy });
  const seats = [{ program, language: languageOfFile(name) }, ...bots];
  const match = new LocalMatch(game, game.paces.now.options, seats, "examples");
  for (let step = 0; step < STEPS[game.id] && !match.result; step++) match.step();
  return match;
}

test("every game has a starter and a stronger example in both languages", () => {
  expect(examples).toHaveLength(4 * games.length);
});

test.each(examples)("%s/%s plays without a note", (id, name) => {
  const game = games.find((one) => one.id === id);
  const match = play(game, name, readFileSync(`examples/${id}/${name}`, "utf8"));
  expect(outputOf(match).sentences).toEqual([]);
  expect(match.work).toBeGreaterThan(0);
});
