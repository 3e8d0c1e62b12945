// Shows one pupil's marks, or everyone's with a printed page for each. The rest of the page is not printed.
import type { JSX } from "preact";
import type { PupilInfo, Task } from "../../../../../engine/api/types.ts";
import { isLate, markOf, statusOf } from "../../../../../engine/classroom/tasks/progress.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { serverNow } from "../../../../base/api/request.ts";
import type { Batch } from "../../tasks/batches.ts";
import { formatDay } from "../../tasks/dates.ts";
import { byName, knownName, type TeacherContext } from "../context.ts";
import { progressIn } from "../tasks/class-work.ts";
import { MarkSelect } from "../tasks/MarkSelect.tsx";
import { WithWork, type WorkContext } from "../tasks/WithWork.tsx";
import { markedBatches, totalOf } from "./marks.ts";
import "./marks.css";

interface Props {
  context: WorkContext;
  pupil: PupilInfo;
  isEditable: boolean;
}

function TaskRow({ context, pupil, isEditable, task }: Props & { task: Task }): JSX.Element {
  const progress = progressIn(context.grid, pupil.id, task.id);
  const { attempts, solvedAt, comment, mark } = progress;
  const status =
    statusOf(progress) === "notStarted" ? "tasks.status.notStarted" : "tasks.notSolved";
  return (
    <tr>
      <th scope="row">
        <bdi>{context.texts.title(task.goal)}</bdi>
        {comment && (
          <small>
            <bdi>{comment}</bdi>
          </small>
        )}
      </th>
      <td>
        {solvedAt === undefined ? t(status) : formatDay(solvedAt)}{" "}
        {isLate(task, progress) && <b class="error-text">{t("marks.late")}</b>}
      </td>
      <td>{attempts}</td>
      <td>
        {isEditable && <MarkSelect bare work={context.work} {...{ pupil, task, progress }} />}
        <span class="given-mark">
          <b>{markOf(progress)}</b>/{task.outOf}
          {mark !== undefined && "*"}
        </span>
      </td>
    </tr>
  );
}

function Report({ batches, ...props }: Props & { batches: Batch[] }): JSX.Element {
  const { grid, texts, reply } = props.context;
  const { pupil } = props;
  const total = totalOf(
    grid,
    pupil.id,
    batches.flatMap(({ tasks }) => tasks),
  );
  return (
    <article class="card stack report">
      <header class="row">
        <div class="grow">
          <h2>
            <bdi>{knownName(pupil)}</bdi>
          </h2>
          <p class="quiet">
            <bdi>{reply.title}</bdi> · {formatDay(serverNow())}
          </p>
        </div>
        <b class="code">
          {total.marks}/{total.outOf} · {total.percent}%
        </b>
      </header>
      <table>
        {batches.map(({ number, tasks }) => (
          <tbody key={number}>
            <tr class="report-head">
              <th scope="col">{texts.batchTitle(tasks)}</th>
              <th scope="col">{t("tasks.status.solved")}</th>
              <th scope="col">{t("marks.attempts")}</th>
              <th scope="col">{t("marks.mark")}</th>
            </tr>
            {tasks.map((task) => (
              <TaskRow key={task.id} {...props} task={task} />
            ))}
          </tbody>
        ))}
      </table>
      {total.isOverridden && <p class="quiet">{t("marks.overridden")}</p>}
    </article>
  );
}

/** Without `only`, it shows every pupil. */
export default function Reports({
  context,
  only,
}: {
  context: TeacherContext;
  only?: number;
}): JSX.Element {
  const pupils = byName(context.teacher.pupils).filter(({ id }) => id === (only ?? id));
  return (
    <WithWork context={context}>
      {(loaded) => {
        const batches = markedBatches(loaded.grid, loaded.teacher.tasks);
        return (
          <div class="stack reports">
            <button type="button" class="primary" onClick={() => print()}>
              {t("teach.print")}
            </button>
            {pupils.map((pupil) => (
              <Report
                key={pupil.id}
                context={loaded}
                {...{ pupil, batches }}
                isEditable={only !== undefined}
              />
            ))}
          </div>
        );
      }}
    </WithWork>
  );
}
