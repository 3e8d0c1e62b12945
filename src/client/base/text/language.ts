// Which language the page speaks. Its sentences load on demand: the shell's, then each game's.

import { addText, translation } from "../../../sdk/board/text/catalogue.ts";
import type { Messages } from "../../../sdk/game/text.ts";
import { readEntry, writeLocalEntry } from "../storage/entries.ts";
import { shell } from "./en/shell.ts";

addText(shell);

/** Each under its own name, since whoever looks for theirs cannot read the present one. */
export const LANGUAGES: Record<string, string> = {
  en: "English",
  de: "Deutsch",
  fr: "Français",
  nl: "Nederlands",
  zh: "中文",
};

const wanted = [readEntry<string>("language") ?? "", ...navigator.languages].map(
  (tag) => tag.toLowerCase().split("-")[0] ?? "",
);

export const language = wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

/** `part` is "shell" or a game's id. Where it has no file, or cannot be fetched, English shows. */
export async function loadTranslation(part: string): Promise<void> {
  if (language === "en") return;
  try {
    const loaded: { default: Messages } = await (part === "shell"
      ? import(`./languages/${language}.json`)
      : import(`../../../games/${part}/text/${language}.json`));
    const prefix = part === "shell" ? "" : `${part}:`;
    const entries = Object.entries(loaded.default).map(([key, sentence]) => [
      prefix + key,
      sentence,
    ]);
    translation.value = { ...translation.peek(), ...Object.fromEntries(entries) };
    document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  } catch {
    // See above.
  }
}

export function chooseLanguage(code: string): void {
  writeLocalEntry("language", code);
  location.reload();
}
