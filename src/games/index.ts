import type { Game } from "../sdk/game/contract.ts";
import type { PuzzleSet } from "../sdk/game/puzzles.ts";
import { beasts } from "./beasts/index.ts";
import { puzzleSet as beastsPuzzles } from "./beasts/puzzles/index.ts";
import { craters } from "./craters/index.ts";
import { epochs } from "./epochs/index.ts";
import { realms } from "./realms/index.ts";
import { village } from "./village/index.ts";
import { worms } from "./worms/index.ts";
import { puzzleSet as wormsPuzzles } from "./worms/puzzles/index.ts";

export const games: Game[] = [realms, worms, epochs, village, beasts, craters];

export const puzzleSets: PuzzleSet[] = [beastsPuzzles, wormsPuzzles];
