// Loads all that the editor needs to know about a game.
import type { ProgramSupport } from "../../../sdk/board/programs/contract.ts";
import { addText } from "../../../sdk/board/text/catalogue.ts";
import { type LoadedGame, loadGame } from "../../base/api/site.ts";
import { listingOf } from "../../base/games/listings.ts";
import { editor } from "../../base/text/en/editor.ts";
import { loadProgramText } from "./program-text.ts";

addText(editor);

export interface EditorGame extends LoadedGame {
  programs: ProgramSupport;
  /** With this, the editor offers only these of the game's functions, as in a puzzle. */
  offered?: readonly string[];
}

export async function loadEditorGame(id: string): Promise<EditorGame> {
  const [game, programs] = await Promise.all([loadGame(id), listingOf(id).programs?.()]);
  if (!programs) throw new Error(`The listing of ${id} has no programs.`);
  await loadProgramText(id);
  return { ...game, programs: programs.default };
}
