import type { JSX } from "preact";
import { type AnySay, t } from "../text/catalogue.ts";
import { Dialog } from "./Dialog.tsx";
import { useTask } from "./hooks.ts";

/** Something that cannot be undone, and the question to ask first. */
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
  /** For a refusal in a game's own words. */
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
