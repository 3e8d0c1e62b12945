import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { previewWorlds } from "../../../../engine/puzzles/worlds.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { Puzzle } from "../../../../sdk/game/puzzles.ts";
import { loadPuzzleBoard } from "../../../base/games/load-puzzle-board.ts";
import { WorldCanvas } from "./WorldCanvas.tsx";

interface Props {
  puzzle: Puzzle;
  /** This leaves out the aids for programming. */
  isPlain?: boolean;
}

/** Shows the start of a puzzle's first world. It is always the same one, even if the puzzle generates its worlds. */
export default function WorldStill({ puzzle, isPlain }: Props): JSX.Element {
  const { game } = puzzle;
  const { value } = useLoaded(async () => ({ game, board: await loadPuzzleBoard(game) }), [game]);
  const { world, start } = useMemo(() => at(previewWorlds(puzzle, ""), 0), [puzzle]);
  const moment = { frames: [start], fraction: 1, isPlain };
  return (
    <div class="world-still">
      {value?.game === game && <WorldCanvas board={value.board} world={world} moment={moment} />}
    </div>
  );
}
