// The page of one puzzle for someone who is in no class. Their profile keeps the stars.
import type { JSX } from "preact";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { loadPuzzles } from "../../base/games/load-puzzles.ts";
import { navigate } from "../../base/navigation.ts";
import { entriesEdited } from "../../base/storage/entries.ts";
import PuzzleScreen from "./PuzzleScreen.tsx";
import { recordStars, starsOf } from "./progress.ts";

export default function PuzzlePage({ id }: { id: string }): JSX.Element {
  const puzzles = useLoaded(loadPuzzles, []).value?.puzzles ?? [];
  const next = puzzles[puzzles.findIndex((puzzle) => puzzle.id === id) + 1];
  // Reading the signal makes the page render again when stars are recorded.
  void entriesEdited.value;
  return (
    <PuzzleScreen
      puzzle={{ id }}
      stars={starsOf(id)}
      onBack={() => navigate("/puzzles")}
      onNext={next && (() => navigate(`/puzzles/${next.id}`, "replaceState"))}
      onRun={async ({ result }) => void recordStars(id, result.stars)}
    />
  );
}
