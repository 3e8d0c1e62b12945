import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/index.ts";
import type { Bench } from "./bench.ts";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";

interface Props {
  bench: Bench;
  onChange(source: string): void;
}

/** For a listing's `programField`: the draft is the program that joins with the player. */
export function ProgramField({ bench, onChange }: Props): JSX.Element {
  const [draft, save] = useDraft(bench);
  const [editing, setEditing] = useState(false);
  useLayoutEffect(() => onChange(draft), [draft]);
  const fault = editing ? null : bench.syntax.check(draft);
  const close = (): void => setEditing(false);
  return (
    <>
      <pre class="excerpt">{draft.split("\n", 4).join("\n")}</pre>
      {fault && <p class="notice">{fault.message}</p>}
      <button type="button" onClick={() => setEditing(true)}>
        {t("editor.edit")}
      </button>
      {editing && (
        <Editor bench={bench} source={draft} onChange={save} onClose={close}>
          <button type="button" class="grow" onClick={close}>
            {t("editor.use")}
          </button>
        </Editor>
      )}
    </>
  );
}
