import type { Language } from "../../../../sdk/game/programs.ts";
import { api } from "../../../base/api/request.ts";
import type { EditorGame } from "../game.ts";
import type { Syntax } from "./syntax.ts";
import type { Schema } from "./view-fields.ts";

/** A language's parser is large, so it loads only when that language is chosen. */
export async function loadSyntax(game: EditorGame, language: Language): Promise<Syntax> {
  if (language === "script") return (await import("./script.ts")).scriptSyntax(game);
  const [{ default: syntaxOf }, view] = await Promise.all([
    language === "python" ? import("./python.ts") : import("./javascript.ts"),
    // The editor also works without the view's fields.
    api("GET /api/games/{game}/view", { params: { game: game.info.id } }).catch(() => ({})),
  ]);
  return syntaxOf(game, view as Schema);
}
