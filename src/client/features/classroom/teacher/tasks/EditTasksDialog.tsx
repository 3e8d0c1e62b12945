import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Task, TaskTerms } from "../../../../../engine/api/types.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Confirm } from "../../../../../sdk/board/ui/Confirm.tsx";
import { Dialog } from "../../../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../../../sdk/board/ui/hooks.ts";
import { at } from "../../../../../sdk/game/json.ts";
import { puzzleRefOf } from "../../tasks/programs.ts";
import { TermsFields, useNotations } from "./TermsFields.tsx";
import type { WorkContext } from "./WithWork.tsx";

interface Props {
  context: WorkContext;
  tasks: Task[];
  onClose(): void;
}

/** Changes or removes one task, or all that were set together. */
export default function EditTasksDialog({
  context: { client, texts },
  tasks,
  onClose,
}: Props): JSX.Element {
  const first = at(tasks, 0);
  const { goal, due, notation, hidden } = first;
  const [terms, setTerms] = useState<TaskTerms>({ due, notation, hidden });
  const [removing, setRemoving] = useState(false);
  const [run, busy] = useTask();
  const notations = useNotations(
    texts,
    tasks.map((task) => task.goal),
  );
  const ids = tasks.map(({ id }) => id);
  const save = (event: Event): void => {
    event.preventDefault();
    const body = { tasks: ids, ...terms };
    run(() => client.change("POST /api/classes/{code}/tasks/edit", { body }).then(onClose));
  };
  const removal = {
    label: t("tasks.remove", { count: ids.length }),
    sure: t("tasks.remove.sure"),
    act: () =>
      client
        .change("POST /api/classes/{code}/tasks/remove", { body: { tasks: ids } })
        .then(onClose),
  };
  if (removing) return <Confirm question={removal} onClose={() => setRemoving(false)} />;
  const isOne = tasks.length === 1;
  return (
    <Dialog
      title={isOne ? texts.title(goal) : texts.batchTitle(tasks)}
      class="terms-dialog"
      onClose={onClose}
    >
      <form class="stack" onSubmit={save}>
        <TermsFields {...{ terms, notations }} onChange={setTerms} />
        <button type="submit" class="primary" aria-busy={busy}>
          {t("teach.save")}
        </button>
      </form>
      {isOne && puzzleRefOf(first) && (
        <a class="button" href={`/c/${client.code}/teacher/try-${first.id}`}>
          {t("tasks.try")}
        </a>
      )}
      <button type="button" onClick={() => setRemoving(true)}>
        {removal.label}
      </button>
    </Dialog>
  );
}
