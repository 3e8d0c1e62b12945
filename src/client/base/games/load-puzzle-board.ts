import type { PuzzleBoard } from "../../../sdk/board/programs/puzzles.ts";

/** The build finds the file by its path, which keeps it out of the listings that every page downloads. */
export async function loadPuzzleBoard(game: string): Promise<PuzzleBoard> {
  return (await import(`../../../games/${game}/board/puzzles/index.ts`)).default;
}
