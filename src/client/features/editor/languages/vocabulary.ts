// Lists and completes what a game adds to Python and JavaScript: its functions, and its view's fields.
import { type CompletionSource, ifNotIn } from "@codemirror/autocomplete";
import { argumentCounts, wordsByFunction } from "../../../../programs/sandbox/words.ts";
import type { HelpEntry } from "../../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import type { CodeLanguage } from "../../../../sdk/game/programs.ts";
import type { EditorGame } from "../game.ts";
import { allFields, fieldsAt, type Schema } from "./view-fields.ts";

export interface GameFunction {
  name: string;
  /** The function takes this many values. */
  count: number;
  meaning: string;
}

/** A word's message shows it as a script writes it, such as `go 7;`. That becomes `go(7)` here. */
export function wordFunctions(
  { programs, say, offered }: EditorGame,
  language: CodeLanguage,
): GameFunction[] {
  if (!programs.words) return [];
  const counts = argumentCounts(programs.words);
  const all = Object.entries(wordsByFunction(programs.words));
  return all
    .filter(([name]) => offered?.includes(name) ?? true)
    .map(([name, word]) => {
      const count = counts[name] ?? 0;
      const meaning = unchecked(say)(`word.${word}`)
        .replace(new RegExp(count ? `${word} (\\w+);?` : `${word}();`), `${name}($1)`)
        .replace(/\bnull\b/, language === "python" ? "None" : "null");
      return { name, count, meaning };
    });
}

function functionsOf(game: EditorGame, language: CodeLanguage): GameFunction[] {
  const ofMatch = [
    { name: "legal", count: 0, meaning: t("editor.word.legal") },
    { name: "level", count: 0, meaning: t("editor.word.level") },
  ];
  return [
    ...wordFunctions(game, language),
    ...(game.offered ? [] : ofMatch),
    { name: "print", count: 1, meaning: t("editor.word.print") },
  ];
}

export function helpEntries(game: EditorGame, language: CodeLanguage, view: Schema): HelpEntry[] {
  const isPython = language === "python";
  const act = {
    word: "act(view)",
    meaning: t(game.info.realTime ? "editor.word.act.realTime" : "editor.word.act.turns"),
    insert: isPython ? "def act(view):\n    " : "function act(view) {}",
  };
  return [
    act,
    ...functionsOf(game, language).map(({ name, count, meaning }) => ({
      word: `${name}(${count ? "…" : ""})`,
      meaning,
      insert: count ? `${name}(` : `${name}()`,
    })),
    ...fieldsAt(view, []).map(({ name, description }) => ({
      word: isPython ? `view["${name}"]` : `view.${name}`,
      meaning: isPython ? description.replace(/\bnull\b/g, "None") : description,
    })),
    ...((!isPython && game.programs.javascriptHelp?.(unchecked(game.say))) || []),
  ];
}

export function completeFunctions(game: EditorGame, language: CodeLanguage): CompletionSource {
  const options = functionsOf(game, language).map(({ name, count, meaning }) => ({
    label: name,
    apply: count ? `${name}(` : `${name}()`,
    info: meaning,
    boost: 2,
  }));
  const elsewhere = ["String", "FormatString", "TemplateString", "Comment", "LineComment"];
  return ifNotIn(elsewhere, (context) => {
    const typed = context.matchBefore(/\.?\w+/);
    return typed && !typed.text.startsWith(".") ? { from: typed.from, options } : null;
  });
}

/** These match a variable, the steps after it, and the start of one more field. */
const FIELD_ACCESS = {
  python: /(\w+)((?:\[[^\]]+\])*)\[["'](\w*)$/,
  javascript: /([A-Za-z_]\w*)((?:\.\w+|\[[^\]]+\])*)\.(\w*)$/,
};

export function completeFields(view: Schema, language: CodeLanguage): CompletionSource {
  const everyField = allFields(view);
  return ({ state, pos }) => {
    const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const [, variable, steps = "", typed = ""] = FIELD_ACCESS[language].exec(before) ?? [];
    if (!variable || (variable !== "view" && /^[A-Z]|^console$/.test(variable))) return null;
    const path = (steps.match(/\.\w+|\[[^\]]+\]/g) ?? []).map((step) => step.replace(/\W/g, ""));
    const fields = variable === "view" ? fieldsAt(view, path) : everyField;
    const isClosed = language === "javascript" || /["']/.test(state.sliceDoc(pos, pos + 1));
    const closing = isClosed ? "" : `${before.at(-typed.length - 1)}]`;
    return {
      from: pos - typed.length,
      options: fields.map(({ name, description }) => ({
        label: name,
        apply: name + closing,
        info: description || undefined,
      })),
      validFor: /^\w*$/,
    };
  };
}
