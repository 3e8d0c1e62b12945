// The table of every game's translations is too long for the shell, so this module loads on demand.
import files from "games:text/*.json";
import type { Messages } from "../../../sdk/game/text.ts";
import { importGameFile } from "../games/import-game-file.ts";

export function importGameText(game: string, language: string): Promise<{ default: Messages }> {
  return importGameFile(files, `${game}/text/${language}.json`);
}
