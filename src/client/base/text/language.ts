// Chooses the page's language, and loads the site's and each game's sentences in it on demand.

import { addText, translation } from "../../../sdk/board/text/catalogue.ts";
import type { Messages } from "../../../sdk/game/text.ts";
import { readEntry, writeLocalEntry } from "../storage/entries.ts";
import { shell } from "./en/shell.ts";

addText(shell);

/** Each language is listed under its own name, because a user may not be able to read the current one. */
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

/**
 * Adds the sentences of a file that the translation lacks. If the file is missing or cannot be fetched,
 * English shows.
 */
export async function addTranslation(
  prefix: string,
  load: () => Promise<{ default: Messages }>,
): Promise<void> {
  if (language === "en") return;
  const loaded = await Promise.resolve()
    .then(load)
    .catch(() => null);
  if (!loaded) return;
  const entries = Object.entries(loaded.default).map(([key, sentence]) => [prefix + key, sentence]);
  const messages = { ...Object.fromEntries(entries), ...translation.peek().messages };
  translation.value = { language, messages };
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
}

const loadGameTable = () => import("./game-translations.ts");

export function loadSiteTranslation(): Promise<void> {
  return addTranslation("", () => {
    // Fetching the table now spares a game's translation the wait for it.
    loadGameTable().catch(() => {});
    return import(`./languages/${language}.json`);
  });
}

export function loadGameTranslation(game: string): Promise<void> {
  return addTranslation(`${game}:`, async () =>
    (await loadGameTable()).importGameText(game, language),
  );
}

export function chooseLanguage(code: string): void {
  writeLocalEntry("language", code);
  location.reload();
}
