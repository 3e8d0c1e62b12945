// The teacher sets tasks here, and follows the class's work on them.
import { HAS_PUZZLES } from "games:listings";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { LazyPart } from "../../../../../sdk/board/ui/LazyPart.tsx";
import { LessonsLink } from "../../../puzzles/LessonsLink.tsx";
import { pupilOf, type TeacherContext } from "../context.ts";
import { CommonErrorCard, HelpCard } from "./Attention.tsx";
import { needingHelp } from "./insights.ts";
import { TaskGrid } from "./TaskGrid.tsx";
import { WithWork, type WorkContext } from "./WithWork.tsx";
import "./tasks.css";

function Projecting({ context: { client } }: { context: WorkContext }): JSX.Element {
  const [run, busy] = useTask();
  const stop = (): Promise<unknown> =>
    client.change("POST /api/classes/{code}/tasks/project", { body: { attempt: null } });
  return (
    <section class="card row wrap projecting">
      <p class="grow">{t("tasks.projecting")}</p>
      <button type="button" aria-busy={busy} onClick={() => run(stop)}>
        {t("teach.unproject")}
      </button>
    </section>
  );
}

function Tasks({ context }: { context: WorkContext }): JSX.Element {
  const { teacher, grid, reply } = context;
  const [setting, setSetting] = useState(false);
  const [editedIds, edit] = useState<number[]>([]);
  const [opened, setOpened] = useState<{ pupil: number; task: number } | null>(null);
  const open = (pupil: number, task: number): void => setOpened({ pupil, task });
  const pupil = opened && pupilOf(context, opened.pupil);
  const task = teacher.tasks.find(({ id }) => id === opened?.task);
  const edited = teacher.tasks.filter(({ id }) => editedIds.includes(id));
  const needs = needingHelp(grid, teacher.pupils, teacher.tasks);
  const actions = (
    <div class="row wrap">
      <button type="button" class="primary grow" onClick={() => setSetting(true)}>
        {t("tasks.set")}
      </button>
      {HAS_PUZZLES && <LessonsLink class="button grow">{t("tasks.lessons")}</LessonsLink>}
    </div>
  );
  return (
    <>
      {teacher.tasks.length === 0 ? (
        <section class="card stack no-tasks">
          <h2>{t("tasks.none")}</h2>
          {HAS_PUZZLES && <p>{t("tasks.none.about")}</p>}
          {actions}
        </section>
      ) : (
        <div class="task-columns">
          <div class="stack">
            <div class="card task-actions">{actions}</div>
            <HelpCard {...{ context, needs }} onOpen={open} />
            <CommonErrorCard context={context} onOpen={open} />
          </div>
          <div class="stack">
            {reply.screen?.programSince && <Projecting context={context} />}
            <TaskGrid {...{ context, needs }} onOpen={open} onEdit={edit} />
          </div>
        </div>
      )}
      {setting && (
        <LazyPart
          load={() => import("./set/SetDialog.tsx")}
          context={context}
          onClose={() => setSetting(false)}
        />
      )}
      {edited.length > 0 && (
        <LazyPart
          load={() => import("./EditTasksDialog.tsx")}
          context={context}
          tasks={edited}
          onClose={() => edit([])}
        />
      )}
      {pupil && task && (
        <LazyPart
          load={() => import("./AttemptsDialog.tsx")}
          {...{ context, pupil, task }}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}

export default function TasksTab({ context }: { context: TeacherContext }): JSX.Element {
  return <WithWork context={context}>{(loaded) => <Tasks context={loaded} />}</WithWork>;
}
