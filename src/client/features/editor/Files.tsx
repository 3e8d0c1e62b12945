import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../engine/limits.ts";
import { languageOfFile } from "../../../programs/file-names.ts";
import type { Example } from "../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../sdk/board/ui/Confirm.tsx";
import { download } from "../../../sdk/board/ui/download.ts";
import { FileButton } from "../../../sdk/board/ui/FileButton.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import type { Language } from "../../../sdk/game/programs.ts";
import { type Drafts, fileNameOf, readDraft } from "./drafts.ts";
import type { EditorGame } from "./game.ts";

type Replace = (language: Language, source: string) => void;

/** Returns a function that replaces a draft, and the dialog in which it asks before it replaces the user's own work. */
export function useReplacing(
  game: EditorGame,
  drafts: Drafts,
  onReplaced: () => void,
): [Replace, JSX.Element | null] {
  const [question, setQuestion] = useState<Question | null>(null);
  const replace: Replace = (language, source) => {
    const act = async (): Promise<void> => {
      drafts.save(language, source);
      onReplaced();
    };
    const old = readDraft(game, language);
    const examples = Object.values(game.programs.examples[language] ?? {});
    if (!old.trim() || [source, ...examples].includes(old)) return void act();
    const sure =
      language === drafts.notation
        ? t("editor.replace.sure")
        : t("editor.replace.other", { language: t(`language.${language}`) });
    setQuestion({ label: t("editor.replace"), sure, act });
  };
  return [replace, question && <Confirm question={question} onClose={() => setQuestion(null)} />];
}

interface Props {
  game: EditorGame;
  drafts: Drafts;
  /** These are offered after the game's own. */
  examples: Example[];
  onReplace: Replace;
}

/** Offers the examples, and opens and saves files. */
export function Files({ game, drafts, examples, onReplace }: Props): JSX.Element {
  const { language, source } = drafts;
  const offered = game.programs.examples;
  const own = Object.entries(offered[language] ?? {}).map(
    ([name, text]): Example => ({ label: unchecked(game.say)(`example.${name}`), source: text }),
  );
  const open = async (file: File): Promise<void> => {
    if (file.size > LIMITS.programBytes)
      return toast(t("editor.fileTooLarge", { kilobytes: LIMITS.programBytes / 1024 }));
    const text = await file.text();
    if (text.includes("\0")) return toast(t("editor.notText"));
    // Notepad adds .txt to the name that was typed.
    const named = languageOfFile(file.name.replace(/\.txt$/i, ""));
    onReplace(offered[named] ? named : language, text);
  };
  return (
    <div class="stack">
      <div class="tiles">
        <FileButton label={t("editor.open")} onFile={open} />
        <button type="button" onClick={() => download(fileNameOf(game, language), source)}>
          {t("editor.save")}
        </button>
      </div>
      <p class="quiet">{t("editor.saved")}</p>
      <h3>{t("editor.examples")}</h3>
      {[...own, ...examples].map((example) => (
        <button
          key={example.label}
          type="button"
          class="example"
          onClick={() => onReplace(language, example.source)}
        >
          {example.label}
        </button>
      ))}
    </div>
  );
}
