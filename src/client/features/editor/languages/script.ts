// Describes the script language, with one game's words, to the editor.
import { completeFromList } from "@codemirror/autocomplete";
import { StreamLanguage, type StringStream } from "@codemirror/language";
import { CONSTANTS, FUNCTIONS, gameWords, KEYWORDS } from "../../../../programs/script/words.ts";
import { unchecked } from "../../../../sdk/board/text/catalogue.ts";
import type { Words } from "../../../../sdk/game/programs.ts";
import type { EditorGame } from "../game.ts";
import type { Syntax } from "./syntax.ts";

function tokenOf(stream: StringStream, { actions, operators, values }: Words): string | null {
  if (stream.match(/\/\/.*/)) return "comment";
  if (stream.match(/\d+(\.\d+)?/)) return "number";
  if (!stream.match(/\p{L}[\p{L}\d_]*/u)) {
    stream.next();
    return null;
  }
  const word = stream.current();
  if (KEYWORDS.includes(word)) return "keyword";
  if (CONSTANTS.includes(word)) return "atom";
  if (Object.hasOwn(actions, word)) return "macroName";
  return [...FUNCTIONS, ...operators, ...values].includes(word) ? "propertyName" : null;
}

export function scriptSyntax({ programs: { words: vocabulary }, say }: EditorGame): Syntax {
  if (!vocabulary) throw new Error("A game with scripts must list its words.");
  const words = [...gameWords(vocabulary), ...KEYWORDS, ...CONSTANTS, ...FUNCTIONS].map((word) => ({
    word,
    meaning: unchecked(say)(`word.${word}`),
    insert: vocabulary.actions[word] === 0 || word === "break" ? `${word};` : `${word} `,
  }));
  const stream = StreamLanguage.define({
    startState: () => ({ depth: 0 }),
    token(input, state) {
      const token = tokenOf(input, vocabulary);
      if (input.current() === "{") state.depth++;
      if (input.current() === "}") state.depth = Math.max(0, state.depth - 1);
      return token;
    },
    indent: ({ depth }, next, { unit }) => unit * Math.max(0, depth - Number(/^\s*\}/.test(next))),
    languageData: {
      commentTokens: { line: "//" },
      indentOnInput: /^\s*\}$/,
      autocomplete: completeFromList(words.map(({ word }) => word)),
    },
  });
  return {
    language: "script",
    extension: stream,
    keys: [";", ":=", ":", "{", "}", "(", ")", "<", ">", "==", "!", "&&", "||", "+", "-", "*", "/"],
    words,
  };
}
