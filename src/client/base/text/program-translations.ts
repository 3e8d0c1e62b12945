// Loads the translated sentences of the programming languages. They become part of a game's own, as they
// are in English.
import { addTranslation, language } from "./language.ts";

export function loadCodeTranslation(game: string): Promise<void> {
  return addTranslation(
    `${game}:`,
    () => import(`../../../programs/sandbox/text/${language}.json`),
  );
}

/** Loads the sentences of all languages, for a game that has words. */
export async function loadProgramTranslations(game: string): Promise<void> {
  await Promise.all([
    addTranslation(`${game}:`, () => import(`../../../programs/script/text/${language}.json`)),
    loadCodeTranslation(game),
  ]);
}
