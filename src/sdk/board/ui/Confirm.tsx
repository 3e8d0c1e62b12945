import type { JSX } from "preact";
import { type AnySay, t } from "../text/catalogue.ts";
import { Dialog } from "./Dialog.tsx";
import { useTask } from "./hooks.ts";

/** A question asks the user to confirm something that cannot be undone. */
export interface Question {
  label: string;
  sure: string;
  act(): Promise<unknown>;
}

export function Confirm({
  question,
  say,
  onClose,
}: {
  question: Question;
  /** With a game's `say`, a refusal is explained in that game's words. */
  say?: AnySay;
  onClose(): void;
}): JSX.Element {
  const [run, busy] = useTask(say);
  return (
    <Dialog title={question.label} onClose={onClose}>
      <p>{question.sure}</p>
      <button
        type="button"
        class="primary"
        aria-busy={busy}
        onClick={() => run(() => question.act().then(onClose))}
      >
        {question.label}
      </button>
      <button type="button" onClick={onClose}>
        {t("site.cancel")}
      </button>
    </Dialog>
  );
}
