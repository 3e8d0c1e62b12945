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
import {
  type Drafts,
  examplesOf,
  fileNameOf,
  type Notation,
  notationsOf,
  parseBlocks,
  readDraft,
} from "./drafts.ts";
import type { EditorGame } from "./game.ts";

/** Blocks are saved with their positions, so their file is larger than their program. */
const BLOCKS_BYTES = 2 * LIMITS.programBytes;

/** Returns null if the file's name does not tell. */
function notationOfFile(fileName: string): Notation | null {
  // Notepad adds .txt to the name that was typed.
  const name = fileName.toLowerCase().replace(/\.txt$/, "");
  if (name.endsWith(".blocks")) return "blocks";
  const language = languageOfFile(name);
  return language === "script" ? null : language;
}

type Replace = (notation: Notation, text: string) => void;

/** Returns a function that replaces a draft, and the dialog in which it asks before it replaces the user's own work. */
export function useReplacing(
  game: EditorGame,
  drafts: Drafts,
  onReplaced: () => void,
): [Replace, JSX.Element | null] {
  const [question, setQuestion] = useState<Question | null>(null);
  const replace: Replace = (notation, text) => {
    const act = async (): Promise<void> => {
      drafts.save(notation, text);
      onReplaced();
    };
    const old = readDraft(game, notation);
    const examples = Object.values(examplesOf(game, notation));
    if (!old.trim() || [text, ...examples].includes(old)) return void act();
    const sure =
      notation === drafts.notation && notation !== "blocks"
        ? t("editor.replace.sure")
        : t("editor.replace.other", { language: t(`language.${notation}`) });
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
  const { notation } = drafts;
  const own = Object.entries(examplesOf(game, notation)).map(
    ([name, text]): Example => ({ label: unchecked(game.say)(`example.${name}`), source: text }),
  );
  const open = async (file: File): Promise<void> => {
    const named = notationOfFile(file.name);
    const wanted = named && notationsOf(game).includes(named) ? named : notation;
    const limit = wanted === "blocks" ? BLOCKS_BYTES : LIMITS.programBytes;
    if (file.size > limit) return toast(t("editor.fileTooLarge", { kilobytes: limit / 1024 }));
    const text = await file.text();
    if (text.includes("\0")) return toast(t("editor.notText"));
    if (wanted === "blocks" && !parseBlocks(text)) return toast(t("editor.notBlocks"));
    onReplace(wanted, text);
  };
  return (
    <div class="stack">
      <div class="tiles">
        <FileButton label={t("editor.open")} onFile={open} />
        <button type="button" onClick={() => download(fileNameOf(game, notation), drafts.text)}>
          {t("editor.save")}
        </button>
      </div>
      <p class="quiet">{t("editor.saved")}</p>
      <h3>{t("editor.examples")}</h3>
      {[...own, ...(notation === "blocks" ? [] : examples)].map((example) => (
        <button
          key={example.label}
          type="button"
          class="example"
          onClick={() => onReplace(notation, example.source)}
        >
          {example.label}
        </button>
      ))}
      <p class="quiet">{t("editor.ownComputer")}</p>
    </div>
  );
}
