import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../engine/limits.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { Confirm, type Question } from "../../../sdk/board/ui/Confirm.tsx";
import { download } from "../../../sdk/board/ui/download.ts";
import { FileButton } from "../../../sdk/board/ui/FileButton.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import type { EditorConfig } from "./config.ts";

interface Props {
  config: EditorConfig;
  source: string;
  onReplace(source: string): void;
}

/** Offers the examples, and opens and saves files. It asks before it replaces the user's own work. */
export function Files({ config: { examples, fileName }, source, onReplace }: Props): JSX.Element {
  const [question, setQuestion] = useState<Question | null>(null);
  const replaceSource = (text: string): void => {
    const isUnedited = !source.trim() || examples.some((example) => example.source === source);
    const act = async (): Promise<void> => onReplace(text);
    if (isUnedited) onReplace(text);
    else setQuestion({ label: t("editor.replace"), sure: t("editor.replace.sure"), act });
  };
  const open = async (file: File): Promise<void> => {
    if (file.size > LIMITS.programBytes)
      return toast(t("editor.fileTooLarge", { kilobytes: LIMITS.programBytes / 1024 }));
    const text = await file.text();
    if (text.includes("\0")) toast(t("editor.notText"));
    else replaceSource(text);
  };
  return (
    <div class="stack">
      <div class="tiles">
        <FileButton label={t("editor.open")} onFile={open} />
        <button type="button" onClick={() => download(fileName, source)}>
          {t("editor.save")}
        </button>
      </div>
      <p class="quiet">{t("editor.saved")}</p>
      <h3>{t("editor.examples")}</h3>
      {examples.map(({ label, source: text }) => (
        <button key={label} type="button" class="example" onClick={() => replaceSource(text)}>
          {label}
        </button>
      ))}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </div>
  );
}
