import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explain } from "../../../../../sdk/board/text/errors.ts";
import { Loading } from "../../../../../sdk/board/ui/LazyPart.tsx";
import { navigate } from "../../../../base/navigation.ts";
import { ErrorPage } from "../../../../base/ui/ErrorPage.tsx";
import { Lazy } from "../../../../base/ui/Lazy.tsx";
import { withGame } from "../../../editor/entry-points.tsx";
import { puzzleRefOf } from "../../tasks/programs.ts";
import type { PupilSession } from "../pupil-session.ts";
import { homePath, type Me, useTasks } from "./context.ts";
import type { DuelProps } from "./DuelTask.tsx";
import { MissionMatch, MissionTask } from "./MissionTask.tsx";
import { PuzzleTask } from "./PuzzleTask.tsx";
import "./pupil-tasks.css";

interface Props {
  session: PupilSession;
  me: Me;
  id: number;
  /** Set this to show a mission's match in place of its briefing. */
  playing: boolean;
}

export default function TaskPage({ session, me, id, playing }: Props): JSX.Element {
  const { value: texts, error } = useTasks(session, me);
  const task = me.tasks.find((one) => one.id === id);
  // The teacher may hide or remove a task while it is open.
  useEffect(() => {
    if (!task) navigate(homePath(session), "replaceState");
  }, [task]);
  if (error) return <ErrorPage message={explain(error)} retry />;
  if (!task || !texts) return <Loading />;
  const { goal } = task;
  const props = { session, task, texts };
  if (goal.kind === "mission")
    return playing ? <MissionMatch {...props} /> : <MissionTask {...props} />;
  if (goal.kind === "duel") {
    const load = withGame<DuelProps>(goal.game, () => import("./DuelTask.tsx"));
    return <Lazy load={load} {...props} wins={goal.wins} />;
  }
  const puzzle = puzzleRefOf(task);
  const next = me.tasks.find((one) => one.batch === task.batch && one.id > id);
  return puzzle ? <PuzzleTask {...props} {...{ puzzle, next }} /> : <Loading />;
}
