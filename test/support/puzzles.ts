// Runs programs on the built-in puzzles.
import { gameNamed } from "../../src/engine/lookup.ts";
import { runPuzzle } from "../../src/engine/puzzles/run.ts";
import { findPuzzle, inTeachingOrder } from "../../src/engine/puzzles/worlds.ts";
import { games, puzzleSets } from "../../src/games/index.ts";

export const puzzles = inTeachingOrder(puzzleSets);
export const named = (id) => findPuzzle(puzzleSets, id);
export const setOf = ({ game }) => puzzleSets.find((set) => set.game === game);

export function run(puzzle, source, language = "python", seed = "seed") {
  const game = gameNamed(games, puzzle.game);
  return runPuzzle(game, puzzle, { source, language }, seed, { record: true });
}

const padded = (program, line) =>
  program + line.repeat(Math.floor((8180 - program.length) / line.length));

/** These are the costliest hand-ins that were found, each as its puzzle's id, its language and its source. */
export const COSTLY = {
  "Python, an endless loop": ["first-steps", "python", "while True: pass"],
  "Python, endless printing in 8 KB": [
    "first-steps",
    "python",
    padded("while True: print(1)\n", "x=[1]*2\n"),
  ],
  "Python, endless legal()": ["clean-sweep", "python", "def act(view):\n while True: legal()"],
  "Python, 120 busy rounds that change 32 KB": [
    "look-both-ways",
    "python",
    `x = [0] * 8000
def act(view):
    for i in range(0, 8000, 5): x[i] += 1
    go(12 if isstronger(8) or isstronger(13) or isstronger(18) else 13)`,
  ],
  "JavaScript, an endless loop": ["first-steps", "javascript", "for (;;);"],
  "JavaScript, endless printing in 8 KB": [
    "first-steps",
    "javascript",
    padded("for (;;) print(1);\n", "x=[1,2];\n"),
  ],
  "JavaScript, a regular expression": ["radar", "javascript", "/(a+)+b/.test('a'.repeat(99));"],
};
