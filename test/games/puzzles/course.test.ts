// Holds every built-in puzzle to the same promises.
import { describe, expect, test } from "vitest";
import { inEnglish } from "../../../src/engine/puzzles/run.ts";
import { previewWorlds } from "../../../src/engine/puzzles/worlds.ts";
import { arena, FAIR_ARENAS } from "../../../src/games/beasts/puzzles/arenas.ts";
import { solutions } from "../../../src/games/solutions.ts";
import { bonusSentence, languagesOf, sentence, UNITS } from "../../../src/sdk/game/puzzles.ts";
import { many } from "../../support/batches.ts";
import { named, puzzles, run, setOf } from "../../support/puzzles.ts";

const LANGUAGES = ["python", "javascript"];
/** Set PUZZLE_SEEDS for a longer search after changing how a world is generated. */
const SEEDS = many(Number(process.env.PUZZLE_SEEDS ?? 4), (number) => `seed ${number}`);

/** Returns the Python that repeats a recording's actions without asking anything. */
function fixedPath(puzzle, { steps }) {
  const calls = steps.flatMap(({ call, frame }) =>
    frame ? `${call.name}(${call.value ?? ""})` : [],
  );
  if (puzzle.style === "top") return calls.join("\n");
  if (puzzle.game === "worms") return `def act(view):\n    ${calls.join("; ")}`;
  const moves = calls.map((call) => `lambda: ${call}`);
  return `moves = [${moves}]\ndef act(view):\n    if moves: moves.pop(0)()`;
}

test("the course has at least 40 puzzles with ids of their own, in six units and two worlds", () => {
  expect(Object.keys(solutions).sort()).toEqual(puzzles.map(({ id }) => id).sort());
  expect([...new Set(puzzles.map(({ unit }) => unit))]).toEqual([...UNITS]);
  const count = (game) => puzzles.filter((puzzle) => puzzle.game === game).length;
  expect(count("beasts")).toBeGreaterThanOrEqual(30);
  expect(count("worms")).toBeGreaterThanOrEqual(10);
});

describe.each(puzzles)("$id", (puzzle) => {
  const { id, unit, isGenerated, starter, example } = puzzle;
  const seeds = isGenerated ? SEEDS : ["any"];

  test.each(LANGUAGES)(
    "is solved for three stars in %s, with each step on its line",
    (language) => {
      for (const seed of seeds) {
        const source = solutions[id][language];
        const { stars, error, recordings } = run(puzzle, source, language, seed);
        expect({ seed, stars, error }).toEqual({ seed, stars: 3 });
        const isElsewhere = ({ call, line }) =>
          call && !source.split("\n")[line - 1].includes(call.name);
        expect(recordings.flatMap(({ steps }) => steps).filter(isElsewhere)).toEqual([]);
      }
    },
  );

  test.each(LANGUAGES)(
    "is not solved by an empty program, its starter or its example in %s",
    (language) => {
      for (const source of ["", starter[language], example?.[language] ?? ""]) {
        const { solved, stars, error } = run(puzzle, source, language);
        expect({ solved, stars }, source).toEqual({ solved: false, stars: 0 });
        expect(error.kind, source).not.toBe("syntax");
        expect(inEnglish(setOf(puzzle), error)).toMatch(/^[^{}]+ [^{}]+$/);
      }
      expect(run(puzzle, starter[language], language).error.code).not.toBe("failure.not_offered");
    },
  );

  test("has its sentences, hints, bonuses and blocks", () => {
    const keys = ["title", "brief", ...many(puzzle.hints, (index) => `hint.${index + 1}`)];
    const own = keys.map((key) => sentence(`puzzle.${id}.${key}`));
    for (const one of [...own, puzzle.goal, ...puzzle.bonuses.map(bonusSentence)])
      expect(inEnglish(setOf(puzzle), one)).not.toBe(one.code);
    expect(puzzle.hints).toBeGreaterThanOrEqual(2);
    expect([1, 2]).toContain(puzzle.bonuses.length);
    expect(isGenerated).toBe(UNITS.indexOf(unit) >= UNITS.indexOf("conditions"));
    for (const snippet of [starter, solutions[id], example ?? starter])
      expect("blocks" in snippet).toBe(languagesOf(puzzle).includes("blocks"));
  });

  if (isGenerated)
    test("is not solved by the fixed path of any one of its worlds", () => {
      for (const seed of seeds) {
        const { recordings } = run(puzzle, solutions[id].python, "python", seed);
        expect(recordings.map(({ world }) => world)).toEqual(
          previewWorlds(puzzle, seed).map(({ world }) => world),
        );
        for (const recording of recordings) {
          const path = fixedPath(puzzle, recording);
          expect(run({ ...puzzle, worlds: () => [recording.world] }, path).solved).toBe(true);
          expect(run(puzzle, path, "python", seed).error?.kind, seed).toBe("goal");
        }
      }
    });
});

test.each(LANGUAGES)(
  "the dress rehearsal's %s solution earns three stars in every arena",
  (language) => {
    const puzzle = named("dress-rehearsal");
    const [{ world }] = previewWorlds(puzzle, "any");
    for (const seed of FAIR_ARENAS) {
      const worlds = () => [{ ...arena(seed), goal: world.goal }];
      expect(run({ ...puzzle, worlds }, solutions[puzzle.id][language], language).stars, seed).toBe(
        3,
      );
    }
  },
);
