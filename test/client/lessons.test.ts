import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogue, translationFile } from "../../scripts/catalogue.ts";
import { LESSONS } from "../../src/client/features/lessons/lessons.ts";
import { defaultSize, LESSON_MINUTES, lessonUsage } from "../../src/engine/classroom/quota.ts";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { FREE_QUOTA } from "../../src/engine/quota.ts";
import { beasts } from "../../src/games/beasts/index.ts";
import { solutions } from "../../src/games/solutions.ts";
import { UNITS } from "../../src/sdk/game/puzzles.ts";
import { many } from "../support/batches.ts";
import { named, puzzles } from "../support/puzzles.ts";

const english = await catalogue();

test("each unit has a lesson of 45 minutes, which relies only on the puzzles for everyone", () => {
  expect(LESSONS.map(({ unit }) => unit)).toEqual([...UNITS]);
  for (const { unit, steps, core, onPaper, examples, contender = onPaper } of LESSONS) {
    expect(steps.reduce((sum, [, minutes]) => sum + minutes, 0)).toBe(LESSON_MINUTES);
    const ids = puzzles.filter((puzzle) => puzzle.unit === unit).map(({ id }) => id);
    expect(ids.slice(0, core)).toEqual(expect.arrayContaining([onPaper, ...examples, contender]));
    for (const id of examples) expect(named(id).example).toBeDefined();
  }
});

const found = (messages, pattern) =>
  Object.entries(messages).map(([key, text]) => [key, (text.match(pattern) ?? []).sort()]);
const LABEL = /\*[\w.]+\*/g;

test("the plans name only buttons that the site has", () => {
  const labels = found(english.lessons, LABEL).flatMap(([, marked]) => marked);
  expect(labels.length).toBeGreaterThan(20);
  expect(labels.filter((label) => !(label.slice(1, -1) in english.site))).toEqual([]);
});

test.each(["de", "fr", "nl", "zh"])(
  "%s has the same buttons and code as the English",
  (language) => {
    const marks = new RegExp(`${LABEL.source}|\`[^\`]*\``, "g");
    for (const part of ["lessons", "beasts/puzzles", "worms/puzzles"]) {
      const translated = JSON.parse(readFileSync(translationFile(part, language), "utf8"));
      expect(found(translated, marks)).toEqual(found(english[part], marks));
    }
  },
);

test.each(LESSONS)("five classes fit one free day in the lesson on $unit", ({ steps }) => {
  const pupils = 32;
  expect(defaultSize(beasts, pupils)).toBe(pupils);
  const inArena = steps.filter(([activity]) => ["play", "arena", "contest"].includes(activity));
  // The arena may take twice as long as planned. The puzzles' budget is a tenth of each quota.
  const part = (2 * inArena.reduce((sum, [, minutes]) => sum + minutes, 0)) / LESSON_MINUTES;
  const arena = lessonUsage({ realTime: true, pupils, withoutSockets: 0, matches: 1 });
  for (const [name, quota] of Object.entries(FREE_QUOTA))
    expect(5 * (part * arena[name] + quota / 10), name).toBeLessThan(quota);
});

test.each(["python", "javascript"])(
  "the last puzzle's %s solution is strong enough for the homework",
  (language) => {
    const seats = [
      { program: solutions["dress-rehearsal"][language], language },
      ...many(beasts.seats.min - 1, () => ({ bot: beasts.bots.easy })),
    ];
    const ranks = many(
      10,
      (number) => new LocalMatch(beasts, {}, seats, `homework ${number}`).playOut().ranks[0],
    );
    expect(ranks.filter((rank) => rank === 1).length).toBeGreaterThanOrEqual(7);
  },
);
