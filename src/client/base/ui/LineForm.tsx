import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../../../sdk/board/ui/hooks.ts";

interface Props {
  label: string;
  action: string;
  /** With it, the text stays in the field after it was sent. */
  initial?: string;
  /** What an earlier try left in the field. */
  unsent?: string;
  maxLength?: number;
  /** A code, which a phone must not correct. */
  code?: boolean;
  onSubmit(text: string): Promise<unknown>;
}

const CODE_FIELD = {
  class: "code",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: false,
} as const;

/** One field and its button. A refusal is shown, and the text stays for another try. */
export function LineForm({
  label,
  action,
  initial,
  unsent,
  maxLength,
  code,
  onSubmit,
}: Props): JSX.Element {
  const [text, setText] = useState(initial ?? unsent ?? "");
  const [run, busy] = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => onSubmit(text.trim()).then(() => initial === undefined && setText("")));
  };
  return (
    <form class="row bottom" onSubmit={submit}>
      <label class="field grow">
        {label}
        <input
          required
          pattern=".*\S.*"
          autocomplete="off"
          {...(code && CODE_FIELD)}
          maxLength={maxLength}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button type="submit" aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}
