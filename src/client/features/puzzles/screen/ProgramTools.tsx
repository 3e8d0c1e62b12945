import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Confirm } from "../../../../sdk/board/ui/Confirm.tsx";
import { IconButton } from "../../../../sdk/board/ui/Icon.tsx";
import type { PuzzleLanguage } from "../../../../sdk/game/puzzles.ts";
import { PuzzleButton } from "../icons.tsx";

interface Props {
  language: PuzzleLanguage;
  offered: readonly PuzzleLanguage[];
  onChoose(language: PuzzleLanguage): void;
  onUndo(): void;
  onRemove(): void;
  onReset(): void;
}

/** This is the row above the program. */
export function ProgramTools(props: Props): JSX.Element {
  const { language, offered, onChoose, onUndo, onRemove, onReset } = props;
  const [asks, setAsks] = useState(false);
  const label = t("puzzle.reset");
  const question = { label, sure: t("puzzle.reset.sure"), act: async () => onReset() };
  return (
    <div class="program-tools">
      <fieldset class="grow" aria-label={t("editor.notation")}>
        {offered.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === language}
            onClick={() => one !== language && onChoose(one)}
          >
            {t(`language.${one}`)}
          </button>
        ))}
      </fieldset>
      {language === "blocks" && (
        <PuzzleButton icon="remove" label={t("puzzle.remove")} onClick={onRemove} />
      )}
      <IconButton icon="undo" label={t("editor.undo")} onClick={onUndo} />
      <PuzzleButton icon="bin" label={label} onClick={() => setAsks(true)} />
      {asks && <Confirm question={question} onClose={() => setAsks(false)} />}
    </div>
  );
}
