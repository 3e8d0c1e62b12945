// These two cards say where the teacher should look first.
import type { JSX } from "preact";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { serverNow } from "../../../../base/api/request.ts";
import { knownName } from "../context.ts";
import { type Cell, mostCommonError } from "./insights.ts";
import { StatusMark } from "./StatusMark.tsx";
import type { WorkContext } from "./WithWork.tsx";

/** The grid has the others, in its first rows. */
const MOST_LISTED = 4;

interface Props {
  context: WorkContext;
  onOpen(pupil: number, task: number): void;
}

function describeNeed({ progress: { helpSince, attempts } }: Cell): string {
  if (helpSince === undefined) return t("tasks.attempts", { count: attempts });
  const minutes = Math.floor((serverNow() - helpSince) / 60_000);
  if (minutes < 1) return t("tasks.asked.now");
  return minutes < 60 ? t("tasks.asked.minutes", { minutes }) : t("tasks.asked");
}

export function HelpCard({ context, needs, onOpen }: Props & { needs: Cell[] }): JSX.Element {
  return (
    <section class="card stack">
      <h2 class="row" aria-live="polite">
        {t("tasks.needsHelp")} {needs.length > 0 && <span class="count">{needs.length}</span>}
      </h2>
      {needs.length === 0 ? (
        <p class="quiet">{t("tasks.needsHelp.nobody")}</p>
      ) : (
        <ul class="help-list">
          {needs.slice(0, MOST_LISTED).map((cell) => (
            <li key={cell.pupil.id}>
              <button type="button" onClick={() => onOpen(cell.pupil.id, cell.task.id)}>
                <StatusMark progress={cell.progress} />
                <span class="grow">
                  <bdi>{knownName(cell.pupil)}</bdi>
                  <small>
                    <bdi>{context.texts.title(cell.task.goal)}</bdi> · {describeNeed(cell)}
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function CommonErrorCard({
  context: { grid, teacher, texts },
  onOpen,
}: Props): JSX.Element | null {
  const common = mostCommonError(grid, teacher.pupils, teacher.tasks);
  if (!common) return null;
  const { error, cells } = common;
  const [{ pupil, task }] = cells;
  return (
    <section class="card stack">
      <h2>{t("tasks.commonError")}</h2>
      <p class="notice">
        <bdi>{texts.error(task.goal, { ...error, line: 0 })}</bdi>
      </p>
      <p class="quiet">
        <b>{t("tasks.commonError.count", { count: cells.length })}</b>{" "}
        <bdi>{cells.map((cell) => knownName(cell.pupil)).join(", ")}</bdi>
      </p>
      <button type="button" onClick={() => onOpen(pupil.id, task.id)}>
        {t("tasks.commonError.example")}
      </button>
    </section>
  );
}
