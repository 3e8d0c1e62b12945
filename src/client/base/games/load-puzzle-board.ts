import files from "games:board/puzzles/index.ts";
import type { PuzzleBoard } from "../../../sdk/board/programs/puzzles.ts";
import { importGameFile } from "./import-game-file.ts";

/** The build finds the file by its path, which keeps it out of the listings that every page downloads. */
export async function loadPuzzleBoard(game: string): Promise<PuzzleBoard> {
  return (await importGameFile(files, `${game}/board/puzzles/index.ts`)).default;
}
