// The solution to each puzzle, by the puzzle's id. Pupils must not load these, so only the server imports them.
import type { Snippet } from "../sdk/game/puzzles.ts";
import { solutions as beasts } from "./beasts/puzzles/solutions.ts";
import { solutions as worms } from "./worms/puzzles/solutions.ts";

export const solutions: Record<string, Snippet> = { ...beasts, ...worms };
