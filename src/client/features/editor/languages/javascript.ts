// Describes JavaScript to the editor. The source is only parsed here, and never run.
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import type { HelpEntry } from "../../../../sdk/board/programs/contract.ts";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { editor } from "../../../base/text/en/editor.ts";
import type { SourceError, Syntax } from "./syntax.ts";

addText(editor);

function check(source: string): SourceError | null {
  const cursor = javascriptLanguage.parser.parse(source).cursor();
  while (!cursor.type.isError) if (!cursor.next()) return null;
  const lines = source.slice(0, cursor.from).split("\n");
  const place = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  return { ...place, message: t("editor.notJavaScript", place) };
}

/** `words` explain the functions that the game calls, and the values that it passes to them. */
export function javascriptSyntax(words: HelpEntry[]): Syntax {
  const keys = [";", "=", "(", ")", "{", "}", "[", "]", '"', ".", "<", ">", "===", "!", "&&", "||"];
  return { extension: javascript(), keys, words, check };
}
