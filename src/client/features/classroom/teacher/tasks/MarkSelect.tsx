import type { JSX } from "preact";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../../../sdk/board/ui/fields.tsx";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import type { ClassWork } from "./class-work.ts";
import type { Cell } from "./insights.ts";

/** Lets the teacher put a mark of their own in place of the stars that a pupil has earned. */
export function MarkSelect({
  work,
  pupil,
  task,
  progress,
  bare,
}: Cell & { work: ClassWork; bare?: boolean }): JSX.Element {
  const [run] = useTask();
  const own = Array.from({ length: task.outOf + 1 }, (_, mark) => ({
    value: mark,
    label: t("marks.own", { mark }),
  }));
  return (
    <Select<number | null>
      bare={bare}
      label={t("marks.mark")}
      value={progress.mark ?? null}
      items={[{ value: null, label: t("marks.earned", { mark: progress.stars }) }, ...own]}
      onChange={(mark) => run(() => work.review({ pupil: pupil.id, task: task.id, mark }))}
    />
  );
}
