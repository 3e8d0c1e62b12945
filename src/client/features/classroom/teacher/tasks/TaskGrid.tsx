// The table of pupils by tasks. The latest tasks are on the left, and those who need help are at the top.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Progress, PupilInfo, Task } from "../../../../../engine/api/types.ts";
import { NO_PROGRESS } from "../../../../../engine/classroom/tasks/progress.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { type Batch, batchesOf } from "../../tasks/batches.ts";
import { formatDay } from "../../tasks/dates.ts";
import { byName, knownName } from "../context.ts";
import { Presence } from "../PupilTag.tsx";
import { progressIn } from "./class-work.ts";
import type { Cell } from "./insights.ts";
import { describeProgress, markClass, markText, StatusMark } from "./StatusMark.tsx";
import type { WorkContext } from "./WithWork.tsx";

interface Props {
  context: WorkContext;
  needs: Cell[];
  onOpen(pupil: number, task: number): void;
  onEdit(tasks: number[]): void;
}

interface Column {
  task: Task;
  title: string;
  /** The first column of a batch has a line on its left. */
  edge: string | undefined;
}

const LEGEND = [
  ["tasks.status.notStarted", NO_PROGRESS],
  ["tasks.status.trying", { attempts: 2, stars: 0 }],
  ["tasks.status.stuck", { attempts: 6, stars: 0 }],
  ["tasks.asked", { attempts: 0, stars: 0, helpSince: 0 }],
  ["tasks.status.solved", { attempts: 1, stars: 3 }],
] as const satisfies [string, Progress][];

function describeBatch({ tasks, due, setAt }: Batch): string {
  if (setAt === null || tasks.every(({ hidden }) => hidden)) return t("tasks.hidden");
  return due === null ? formatDay(setAt) : t("task.due", { day: formatDay(due) });
}

interface RowProps extends Pick<Props, "context" | "onOpen"> {
  pupil: PupilInfo;
  columns: Column[];
}

/** A large class has thousands of cells, so a row's are made again only when its pupil's work changes. */
function Row({ context, pupil, columns, onOpen }: RowProps): JSX.Element {
  const name = knownName(pupil);
  const work = context.grid[pupil.id];
  const cells = useMemo(
    () =>
      columns.map(({ task, title, edge }) => {
        const progress = work?.[task.id] ?? NO_PROGRESS;
        return (
          <td key={task.id} class={edge}>
            <button
              type="button"
              class={markClass(progress)}
              aria-label={`${name}, ${title}: ${describeProgress(progress, task.outOf)}`}
              onClick={() => onOpen(pupil.id, task.id)}
            >
              {markText(progress)}
            </button>
          </td>
        );
      }),
    [work, columns, name],
  );
  return (
    <tr>
      <th scope="row" title={pupil.name}>
        <span class="row tag">
          <Presence context={context} pupil={pupil} />
          <bdi>{name}</bdi>
        </span>
      </th>
      {cells}
    </tr>
  );
}

export function TaskGrid({ context, needs, onOpen, onEdit }: Props): JSX.Element {
  const { teacher, texts, grid } = context;
  const all = batchesOf(teacher.tasks);
  const isShown = ({ tasks }: Batch): boolean => tasks.some(({ hidden }) => !hidden);
  const batches = [...all.filter(isShown).reverse(), ...all.filter((batch) => !isShown(batch))];
  const columns = useMemo(
    () =>
      batches.flatMap(({ tasks }) =>
        tasks.map((task, index) => ({
          task,
          title: texts.title(task.goal),
          edge: index === 0 ? "edge" : undefined,
        })),
      ),
    [JSON.stringify(teacher.tasks), texts],
  );
  const pupils = [...new Set([...needs.map(({ pupil }) => pupil), ...byName(teacher.pupils)])];
  const solvers = ({ id }: Task): number =>
    pupils.filter((pupil) => progressIn(grid, pupil.id, id).stars > 0).length;
  return (
    <section class="card stack">
      <div class="table-scroller">
        <table class="task-grid" aria-label={t("teach.tab.tasks")}>
          <thead>
            <tr>
              <td rowSpan={2} />
              {batches.map((batch) => (
                <th
                  key={batch.number}
                  class="edge batch-head"
                  scope="colgroup"
                  colSpan={batch.tasks.length}
                >
                  <button
                    type="button"
                    title={t("teach.edit")}
                    onClick={() => onEdit(batch.tasks.map(({ id }) => id))}
                  >
                    {texts.batchTitle(batch.tasks)}
                    <small>{describeBatch(batch)}</small>
                  </button>
                </th>
              ))}
            </tr>
            <tr>
              {columns.map(({ task, title, edge }) => (
                <th key={task.id} class={`task-head ${edge ?? ""}`} scope="col">
                  <button
                    type="button"
                    class={task.hidden ? "quiet" : undefined}
                    title={title}
                    onClick={() => onEdit([task.id])}
                  >
                    <bdi>{title}</bdi>
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <Row key={pupil.id} {...{ context, pupil, columns, onOpen }} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("tasks.status.solved")}</th>
              {columns.map(({ task, edge }) => (
                <td key={task.id} class={edge}>
                  {solvers(task)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {pupils.length === 0 && <p class="quiet">{t("teach.nobody")}</p>}
      <ul class="row wrap legend">
        {LEGEND.map(([key, progress]) => (
          <li key={key} class="row">
            <StatusMark progress={progress} />
            {t(key)}
          </li>
        ))}
      </ul>
    </section>
  );
}
