import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../../../sdk/board/ui/hooks.ts";

interface Props {
  label: string;
  action: string;
  /** If this is given, the field starts with it and is not cleared after sending. */
  initial?: string;
  /** The field starts with this text from an earlier attempt, and is cleared after sending. */
  unsent?: string;
  maxLength?: number;
  /** The field takes a code, so a phone must not autocorrect it. */
  code?: boolean;
  onSubmit(text: string): Promise<unknown>;
}

const CODE_FIELD = {
  class: "code",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: false,
} as const;

/**
 * Shows one field and its button. If the text is refused, the reason is shown and the text stays in the
 * field.
 */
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
