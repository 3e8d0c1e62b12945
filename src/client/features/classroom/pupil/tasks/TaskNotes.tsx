// The parts that every kind of task shows: the teacher's comment, the date, and the call for help.
import type { JSX } from "preact";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../../../sdk/board/ui/toasts.tsx";
import { serverNow } from "../../../../base/api/request.ts";
import { formatDay } from "../../tasks/dates.ts";
import type { TaskProps } from "./context.ts";

export function DueChip({ due }: { due: number }): JSX.Element {
  const isOverdue = serverNow() > due;
  return (
    <span class={isOverdue ? "chip due error-text" : "chip due"}>
      {t(isOverdue ? "task.overdue" : "task.due", { day: formatDay(due) })}
    </span>
  );
}

export function TaskNotes({ session, task }: TaskProps): JSX.Element {
  const { comment, stars, helpSince } = session.work.progressOn(task.id);
  return (
    <div class="task-notes">
      <div role="status">
        {helpSince !== undefined && <b class="error-text">{t("task.help.waiting")}</b>}
        {comment && (
          <p class="notice">
            <b>{t("task.comment")}</b> <bdi>{comment}</bdi>
          </p>
        )}
      </div>
      <p class="quiet">
        {task.due !== null && stars === 0 && <DueChip due={task.due} />} {t("task.seen")}
      </p>
    </div>
  );
}

export function HelpButton({ session: { work }, task }: TaskProps): JSX.Element {
  const [run, busy] = useTask();
  const isWaiting = work.progressOn(task.id).helpSince !== undefined;
  const toggle = async (): Promise<void> => {
    await work.askForHelp(task.id, !isWaiting);
    toast(t(isWaiting ? "task.help.withdrawn" : "task.help.sent"));
  };
  return (
    <button
      type="button"
      class="help-button"
      aria-pressed={isWaiting}
      aria-busy={busy}
      onClick={() => run(toggle)}
    >
      {t("task.help")}
    </button>
  );
}
