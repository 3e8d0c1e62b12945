import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { type EditorGame, scriptConfig } from "./config.ts";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";

interface Props {
  game: EditorGame;
  onChange(source: string): void;
}

/** Shows the start of the player's script, which they bring to a match or hand in. */
export default function ProgramField({ game, onChange }: Props): JSX.Element {
  const { lobbyNote } = game.programs;
  const config = useMemo(() => scriptConfig(game), [game]);
  const [draft, save] = useDraft(config);
  const [editing, setEditing] = useState(false);
  useLayoutEffect(() => onChange(draft), [draft]);
  const error = editing ? null : config.syntax.check(draft);
  const close = (): void => setEditing(false);
  return (
    <>
      {lobbyNote && <p class="quiet">{unchecked(game.say)(lobbyNote)}</p>}
      <pre class="excerpt">{draft.split("\n", 4).join("\n")}</pre>
      {error && <p class="notice">{error.message}</p>}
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
