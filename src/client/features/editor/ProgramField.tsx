import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";
import type { EditorConfig } from "./languages/syntax.ts";

interface Props {
  config: EditorConfig;
  onChange(source: string): void;
}

/** For a listing's `programField`: the draft is the program that joins with the player. */
export function ProgramField({ config, onChange }: Props): JSX.Element {
  const [draft, save] = useDraft(config);
  const [editing, setEditing] = useState(false);
  useLayoutEffect(() => onChange(draft), [draft]);
  const fault = editing ? null : config.syntax.check(draft);
  const close = (): void => setEditing(false);
  return (
    <>
      <pre class="excerpt">{draft.split("\n", 4).join("\n")}</pre>
      {fault && <p class="notice">{fault.message}</p>}
      <button type="button" onClick={() => setEditing(true)}>
        {t("editor.edit")}
      </button>
      {editing && (
        <Editor config={config} source={draft} onChange={save} onClose={close}>
          <button type="button" class="grow" onClick={close}>
            {t("editor.use")}
          </button>
        </Editor>
      )}
    </>
  );
}
