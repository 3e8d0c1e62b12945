// Loads the games' puzzles with their sentences. Import this only from a page that loads on demand.

import puzzleFiles from "games:puzzles/index.ts";
import textFiles from "games:puzzles/text/*.json";
import { puzzleMessages } from "../../../engine/puzzles/text/en.ts";
import { inTeachingOrder } from "../../../engine/puzzles/worlds.ts";
import { codeMessages } from "../../../programs/sandbox/text/en.ts";
import { scriptMessages } from "../../../programs/script/text/en.ts";
import { gameText, type UncheckedSay, unchecked } from "../../../sdk/board/text/catalogue.ts";
import type { Puzzle, PuzzleSet } from "../../../sdk/game/puzzles.ts";
import { addTranslation, language, loadGameTranslation } from "../text/language.ts";
import { loadProgramTranslations } from "../text/program-translations.ts";
import { importGameFile } from "./import-game-file.ts";

export interface LoadedSet extends PuzzleSet {
  /** It knows the sentences of the puzzles, of their game and of programs' errors. */
  say: UncheckedSay;
}

export interface Puzzles {
  /** The key is a game's id. */
  sets: Record<string, LoadedSet>;
  /** These are in teaching order. */
  puzzles: Puzzle[];
}

async function loadSet(path: string): Promise<LoadedSet> {
  const [game = ""] = path.split("/");
  const [{ puzzleSet }] = await Promise.all([
    importGameFile(puzzleFiles, path),
    loadGameTranslation(game),
    loadProgramTranslations(game),
    addTranslation(`${game}:`, () => import(`../../../engine/puzzles/text/${language}.json`)),
    addTranslation(`${game}:`, () =>
      importGameFile(textFiles, `${game}/puzzles/text/${language}.json`),
    ),
  ]);
  const { gameMessages, messages } = puzzleSet;
  const english = {
    ...scriptMessages,
    ...codeMessages,
    ...gameMessages,
    ...puzzleMessages,
    ...messages,
  };
  return { ...puzzleSet, say: unchecked(gameText(game, english)) };
}

export async function loadPuzzles(): Promise<Puzzles> {
  const sets = await Promise.all(Object.keys(puzzleFiles).map(loadSet));
  return {
    sets: Object.fromEntries(sets.map((set) => [set.game, set])),
    puzzles: inTeachingOrder(sets),
  };
}
