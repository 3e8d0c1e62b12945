// Connects the editor to a game's draft, and offers a choice of language where the game has one.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ProgramEditorProps, ProgramLanguage } from "../../../sdk/board/programs/contract.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../sdk/board/ui/hooks.ts";
import { readEntry, writeLocalEntry } from "../../base/storage/entries.ts";
import { type EditorConfig, type EditorGame, loadConfig, scriptConfig } from "./config.ts";
import { useDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";

const LANGUAGES: ProgramLanguage[] = ["script", "javascript"];

interface Props extends Omit<ProgramEditorProps, "game"> {
  game: EditorGame;
}

function DraftEditor(
  props: Props & { config: EditorConfig; languageButtons?: JSX.Element[] },
): JSX.Element {
  const { config, examples = [], output, actions, languageButtons, onClose } = props;
  const { language, syntax } = config;
  const [source, save] = useDraft(config);
  const error = useMemo(() => syntax.check(source)?.message ?? null, [syntax, source]);
  return (
    <Editor
      config={{ ...config, examples: [...config.examples, ...examples] }}
      source={source}
      onChange={save}
      onClose={onClose}
      output={output}
    >
      {(languageButtons || actions) && (
        <>
          {languageButtons}
          {actions?.({ language, source, error })}
        </>
      )}
    </Editor>
  );
}

export default function ProgramEditor(props: Props): JSX.Element {
  const { game } = props;
  const entry = `${game.info.id}:language`;
  const [run] = useTask(game.say);
  const [config, setConfig] = useState(() => scriptConfig(game));
  const choose = (language: ProgramLanguage): void =>
    run(async () => {
      writeLocalEntry(entry, language);
      setConfig(await loadConfig(game, language));
    });
  useEffect(() => {
    if (readEntry(entry) === "javascript") choose("javascript");
  }, []);
  const buttons =
    game.programs.javascript &&
    LANGUAGES.map((language) => (
      <button
        key={language}
        type="button"
        aria-pressed={language === config.language}
        onClick={() => choose(language)}
      >
        {t(`language.${language}`)}
      </button>
    ));
  return <DraftEditor key={config.language} {...props} config={config} languageButtons={buttons} />;
}
