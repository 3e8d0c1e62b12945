import type { JSX } from "preact";
import type { Task } from "../../../../../engine/api/types.ts";
import type { PuzzleResult } from "../../../../../engine/puzzles/results.ts";
import { useLoaded } from "../../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../../sdk/board/ui/LazyPart.tsx";
import { navigate } from "../../../../base/navigation.ts";
import { Lazy } from "../../../../base/ui/Lazy.tsx";
import type { PuzzleRef } from "../../../puzzles/load.ts";
import type { Program } from "../../../puzzles/program.ts";
import { fromHanded, toHanded } from "../../tasks/programs.ts";
import { homePath, type TaskProps, taskPath } from "./context.ts";
import { HelpButton, TaskNotes } from "./TaskNotes.tsx";

/** On another device, a pupil goes on from their latest attempt. */
async function latestProgram({ session, task }: TaskProps): Promise<Program | null> {
  if (session.work.progressOn(task.id).attempts === 0) return null;
  const { attempts } = await session.client.call("GET /api/classes/{code}/tasks/attempts", {
    query: { task: task.id },
  });
  const program = attempts.at(-1)?.program;
  return program ? fromHanded(program) : null;
}

/** Each run is handed in, and the server's result is the one that is shown. */
export function PuzzleTask({
  puzzle,
  next,
  ...props
}: TaskProps & { puzzle: PuzzleRef; next?: Task }): JSX.Element {
  const { session, task } = props;
  const { value: initial } = useLoaded(() => latestProgram(props).catch(() => null), []);
  const handIn = async (program: Program): Promise<PuzzleResult & { seed?: string }> => {
    const { progress, seed } = await session.work.handIn(task.id, toHanded(program));
    const { stars = 0, bonuses = [], error } = progress.latest ?? {};
    return { solved: stars > 0, stars, bonuses, error: error && { world: 0, ...error }, seed };
  };
  if (initial === undefined) return <Loading />;
  return (
    <Lazy
      load={() => import("../../../puzzles/PuzzleScreen.tsx")}
      puzzle={puzzle}
      initial={initial ?? undefined}
      language={task.notation === "script" ? undefined : (task.notation ?? undefined)}
      stars={session.work.progressOn(task.id).stars}
      onBack={() => navigate(homePath(session))}
      onNext={next && (() => navigate(taskPath(session, next)))}
      onRun={handIn}
      tools={<HelpButton {...props} />}
      notice={<TaskNotes {...props} />}
    />
  );
}
