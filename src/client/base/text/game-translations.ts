// The build turns this import into a table of every game's translations, which is too long for the shell.
import type { Messages } from "../../../sdk/game/text.ts";

export function importGameText(game: string, language: string): Promise<{ default: Messages }> {
  return import(`../../../games/${game}/text/${language}.json`);
}
