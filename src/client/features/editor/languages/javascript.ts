import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import type { EditorGame } from "../game.ts";
import type { Syntax } from "./syntax.ts";
import type { Schema } from "./view-fields.ts";
import { completeFields, completeFunctions, helpEntries } from "./vocabulary.ts";

export default function javascriptSyntax(game: EditorGame, view: Schema): Syntax {
  const sources = [completeFunctions(game, "javascript"), completeFields(view, "javascript")];
  return {
    language: "javascript",
    extension: [
      javascript(),
      sources.map((autocomplete) => javascriptLanguage.data.of({ autocomplete })),
    ],
    keys: [";", "=", "(", ")", "{", "}", "[", "]", '"', ".", "<", ">", "===", "!", "&&", "||"],
    words: helpEntries(game, "javascript", view),
  };
}
