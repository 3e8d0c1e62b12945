// Sets up CodeMirror for a beginner on a touch screen.
import { acceptCompletion, autocompletion, completionKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import { LIMITS } from "../../../engine/limits.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { addStyles } from "../../base/ui/add-styles.ts";
import type { SourceError } from "./check.ts";
import type { Syntax } from "./languages/syntax.ts";

/** A draft may exceed the size limit while it is being shortened, but not by enough to fill the profile. */
const LONGEST_DRAFT = 2 * LIMITS.programBytes;

// CodeMirror would add a <style> element, which the content security policy forbids. Its own way
// round that, a shadow root with adopted sheets, needs Safari 16.4.
const mounted = new WeakSet<StyleModule>();
StyleModule.mount = (_root, modules) => {
  for (const module of [modules].flat()) {
    if (!mounted.has(module)) addStyles(module.getRules());
    mounted.add(module);
  }
};

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "is-keyword" },
  { tag: [tags.macroName, tags.function(tags.variableName)], class: "is-action" },
  { tag: tags.propertyName, class: "is-property" },
  { tag: [tags.literal, tags.atom, tags.null], class: "is-value" },
  { tag: tags.comment, class: "is-comment" },
]);

function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(to, from + column - 1);
}

function diagnosticOf(state: EditorState, { line, column, message }: SourceError): Diagnostic {
  const { from: start, to: end, text } = state.doc.lineAt(offsetOf(state.doc, line, column));
  const from = offsetOf(state.doc, line, column);
  // If the error has no place within the line, all of the line's text is marked.
  if ((column <= 1 || from === end) && text.trim() !== "")
    return { from: start + text.search(/\S/), to: end, severity: "error", message };
  const to = Math.min(end, Math.max(from + 1, state.wordAt(from)?.to ?? 0));
  return { from, to, severity: "error", message };
}

export function markError(view: EditorView, error: SourceError | null): void {
  view.dispatch(setDiagnostics(view.state, error ? [diagnosticOf(view.state, error)] : []));
}

export function createEditorView(
  parent: HTMLElement,
  doc: string,
  syntax: Syntax,
  onChange: (source: string) => void,
): EditorView {
  const extensions = [
    syntax.extension,
    lineNumbers(),
    history(),
    highlightSpecialChars({ addSpecialChars: /[\u2000-\u200c\u202f\u205f\u2060\u3000\u3164]/ }),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(colours),
    // Enter always starts a line, and Tab completes a word. Otherwise it indents Python, or leaves the editor.
    autocompletion({ icons: false, defaultKeymap: false }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      ...(syntax.language === "python" ? [indentWithTab] : []),
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    lintGutter(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": t("editor.code"), tabindex: "0" }),
    EditorState.changeFilter.of(({ newDoc }) => {
      if (newDoc.length <= LONGEST_DRAFT) return true;
      toast(t("editor.tooLong", { kilobytes: LIMITS.programBytes / 1024 }));
      return false;
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onChange(state.doc.toString());
    }),
  ];
  return new EditorView({ parent, doc, extensions });
}

export function insertText(view: EditorView, text: string): void {
  view.dispatch(view.state.replaceSelection(text), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
}

/** Replaces the whole text in one step that can be undone. */
export function replaceAll(view: EditorView, insert: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: 0 },
    annotations: isolateHistory.of("full"),
    scrollIntoView: true,
  });
}

export function goTo(view: EditorView, line: number, column = 1): void {
  const anchor = offsetOf(view.state.doc, line, column);
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
}
