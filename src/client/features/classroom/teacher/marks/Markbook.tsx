// Shows each pupil's marks, with a column for each batch of tasks.
import type { JSX } from "preact";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { download } from "../../../../../sdk/board/ui/download.ts";
import type { Batch } from "../../tasks/batches.ts";
import { formatDay, toDateField } from "../../tasks/dates.ts";
import { byName, knownName, type TeacherContext } from "../context.ts";
import { spreadsheet } from "../exports.ts";
import { fileName } from "../file-name.ts";
import { WithWork, type WorkContext } from "../tasks/WithWork.tsx";
import { markedBatches, markRows, type Total, totalOf } from "./marks.ts";
import "./marks.css";

function exportMarks({ grid, teacher, texts, reply }: WorkContext, batches: Batch[]): void {
  const columns = batches.flatMap(({ tasks }) =>
    tasks.map((task) => {
      const day = task.setAt === null ? "" : ` (${toDateField(task.setAt)})`;
      return { task, title: texts.title(task.goal) + day };
    }),
  );
  const rows = markRows(grid, byName(teacher.pupils), columns, t);
  download(`${fileName(`${reply.title} ${t("teach.tab.marks")}`)}.csv`, spreadsheet(rows));
}

function Sum({
  total: { marks, outOf, percent, late, isOverridden },
}: {
  total: Total;
}): JSX.Element {
  return (
    <span class="sum" style={{ "--share": `${percent}%` }}>
      <span>
        <b>{marks}</b>/{outOf}
        {isOverridden && "*"}{" "}
        {late > 0 && <small class="error-text">{t("marks.lateCount", { count: late })}</small>}
      </span>
    </span>
  );
}

function Marks({ context }: { context: WorkContext }): JSX.Element {
  const { grid, teacher, texts, reply } = context;
  const batches = markedBatches(grid, teacher.tasks);
  const tasks = batches.flatMap((batch) => batch.tasks);
  const path = `/c/${reply.code}/teacher`;
  if (tasks.length === 0 || teacher.pupils.length === 0)
    return <p class="card">{t("marks.none")}</p>;
  return (
    <section class="card stack">
      <div class="row wrap">
        <p class="grow quiet marks-about">{t("marks.about")}</p>
        <button type="button" onClick={() => exportMarks(context, batches)}>
          {t("marks.export")}
        </button>
        <a class="button" href={`${path}/reports`}>
          {t("marks.printAll")}
        </a>
      </div>
      <div class="table-scroller">
        <table class="markbook" aria-label={t("teach.tab.marks")}>
          <thead>
            <tr>
              <th scope="col">{t("export.realName")}</th>
              <th scope="col">{t("marks.total")}</th>
              {batches.map(({ number, tasks: own, setAt }) => (
                <th key={number} scope="col">
                  {texts.batchTitle(own)}
                  <small>{setAt !== null && formatDay(setAt)}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {byName(teacher.pupils).map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <a href={`${path}/report-${pupil.id}`}>
                    <bdi>{knownName(pupil)}</bdi>
                  </a>
                </th>
                <td>
                  <span class="chip">{totalOf(grid, pupil.id, tasks).percent}%</span>
                </td>
                {batches.map((batch) => (
                  <td key={batch.number}>
                    <Sum total={totalOf(grid, pupil.id, batch.tasks)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export default function Markbook({ context }: { context: TeacherContext }): JSX.Element {
  return <WithWork context={context}>{(loaded) => <Marks context={loaded} />}</WithWork>;
}
