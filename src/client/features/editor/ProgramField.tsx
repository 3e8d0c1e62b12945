import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../sdk/board/ui/fields.tsx";
import type { Source } from "../../../sdk/game/programs.ts";
import { useCheck } from "./check.ts";
import { useDrafts } from "./drafts.ts";
import { Editor, notationItems } from "./Editor.tsx";
import type { EditorGame } from "./game.ts";

interface Props {
  game: EditorGame;
  onChange(program: Source): void;
}

/** Shows the start of the player's program, which they bring to a match or hand in. */
export default function ProgramField({ game, onChange }: Props): JSX.Element {
  const { lobbyNote } = game.programs;
  const drafts = useDrafts(game);
  const { language, source } = drafts;
  const [editing, setEditing] = useState(false);
  useLayoutEffect(() => onChange({ language, source }), [language, source]);
  const error = useCheck(game, drafts)?.error;
  const close = (): void => setEditing(false);
  const note = lobbyNote ?? (game.info.programs ? undefined : "editor.wholeMatch");
  return (
    <>
      {note && <p class="quiet">{unchecked(game.say)(note)}</p>}
      <pre class="excerpt">{source.split("\n", 4).join("\n")}</pre>
      {error && !editing && <p class="notice">{error.message}</p>}
      <div class="row wrap">
        <Select
          bare
          label={t("editor.notation")}
          value={drafts.notation}
          items={notationItems(game)}
          onChange={drafts.choose}
        />
        <button type="button" class="grow" onClick={() => setEditing(true)}>
          {t("editor.edit")}
        </button>
      </div>
      {editing && (
        <Editor
          game={game}
          drafts={drafts}
          onClose={close}
          actions={() => (
            <button type="button" class="grow" onClick={close}>
              {t("editor.use")}
            </button>
          )}
        />
      )}
    </>
  );
}
