import { completeFromList, ifNotIn } from "@codemirror/autocomplete";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import type { EditorGame } from "../game.ts";
import type { Syntax } from "./syntax.ts";
import type { Schema } from "./view-fields.ts";
import { completeFields, completeFunctions, helpEntries } from "./vocabulary.ts";

/** CodeMirror's own list has all of CPython's names, which would bury the game's words. */
const COMMON_WORDS =
  `True False None abs break continue def elif else enumerate for global import len
  max min range return round sorted str sum while`.split(/\s+/);

export default function pythonSyntax(game: EditorGame, view: Schema): Syntax {
  const sources = [
    completeFunctions(game, "python"),
    completeFields(view, "python"),
    localCompletionSource,
    ifNotIn(["String", "FormatString", "Comment", "PropertyName"], completeFromList(COMMON_WORDS)),
  ];
  return {
    language: "python",
    extension: [
      pythonLanguage,
      indentUnit.of("    "),
      sources.map((autocomplete) => pythonLanguage.data.of({ autocomplete })),
    ],
    keys: [":", "(", ")", "=", '"', "[", "]", "_", "<", ">", "+", "-", "*", "/", "{", "}", "#"],
    words: helpEntries(game, "python", view),
  };
}
