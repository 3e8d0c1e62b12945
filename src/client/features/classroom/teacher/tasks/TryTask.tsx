import type { JSX } from "preact";
import type { Task } from "../../../../../engine/api/types.ts";
import { navigate } from "../../../../base/navigation.ts";
import PuzzleScreen from "../../../puzzles/PuzzleScreen.tsx";
import { puzzleRefOf } from "../../tasks/programs.ts";

/** The teacher solves a task's puzzle as a pupil would. Nothing is handed in. */
export default function TryTask({ code, task }: { code: string; task: Task }): JSX.Element | null {
  const puzzle = puzzleRefOf(task);
  return (
    puzzle && <PuzzleScreen puzzle={puzzle} onBack={() => navigate(`/c/${code}/teacher/tasks`)} />
  );
}
