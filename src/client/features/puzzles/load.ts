// Loads a puzzle with all that shows it and edits its program.
import type { PuzzleBoard } from "../../../sdk/board/programs/puzzles.ts";
import { addText, type UncheckedSay } from "../../../sdk/board/text/catalogue.ts";
import type { Painting, Puzzle } from "../../../sdk/game/puzzles.ts";
import { ApiError } from "../../base/api/api-error.ts";
import { loadPuzzleBoard } from "../../base/games/load-puzzle-board.ts";
import { loadPuzzles } from "../../base/games/load-puzzles.ts";
import { campaignMessages } from "../../base/text/en/campaign.ts";
import { puzzleScreen } from "../../base/text/en/puzzles.ts";
import { type EditorGame, loadEditorGame } from "../editor/game.ts";

addText({ ...campaignMessages, ...puzzleScreen });

/** This names one of the games' puzzles, or holds a teacher's own. */
export interface PuzzleRef {
  id: string;
  painting?: Painting;
}

export interface LoadedPuzzle {
  ref: PuzzleRef;
  puzzle: Puzzle;
  title: string;
  /** This is its place in its unit, counted from 1. A painted puzzle has 0. */
  number: number;
  say: UncheckedSay;
  board: PuzzleBoard;
  game: EditorGame;
}

export async function loadPuzzle(ref: PuzzleRef): Promise<LoadedPuzzle> {
  const { id, painting } = ref;
  const { sets, puzzles } = await loadPuzzles();
  const puzzle = painting
    ? sets[painting.game]?.paintings?.puzzle(painting, id)
    : puzzles.find((one) => one.id === id);
  const say = sets[puzzle?.game ?? ""]?.say;
  if (!puzzle || !say) throw new ApiError(404, { code: "not_found", message: id });
  const [board, game] = await Promise.all([
    loadPuzzleBoard(puzzle.game),
    loadEditorGame(puzzle.game),
  ]);
  return {
    ref,
    puzzle,
    title: puzzle.text?.title ?? say(`puzzle.${id}.title`),
    number: puzzles.filter(({ unit }) => unit === puzzle.unit).indexOf(puzzle) + 1,
    say,
    board,
    game: { ...game, offered: puzzle.words },
  };
}
