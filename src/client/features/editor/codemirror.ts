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
import { EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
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
/** The help for a completion is at most this many pixels wide. */
const HELP_WIDTH = 320;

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

/** This is the line that runs now, or the one that is to blame for an error. */
export interface MarkedLine {
  line: number;
  kind: "running" | "faulty";
}

const setMark = StateEffect.define<DecorationSet>();
const lineMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (mark, { effects, changes }) =>
    effects.find((effect) => effect.is(setMark))?.value ?? mark.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function markLine(view: EditorView, marked: MarkedLine | null): void {
  if (!marked || marked.line < 1) {
    view.dispatch({ effects: setMark.of(Decoration.none) });
    return;
  }
  const from = offsetOf(view.state.doc, marked.line, 1);
  const mark = Decoration.set(Decoration.line({ class: `is-${marked.kind}` }).range(from));
  view.dispatch({ effects: [setMark.of(mark), EditorView.scrollIntoView(from, { yMargin: 24 })] });
}

function display(syntax: Syntax): Extension {
  return [
    syntax.extension,
    lineNumbers(),
    syntaxHighlighting(colours),
    lineMark,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": t("editor.code"), tabindex: "0" }),
  ];
}

export function createReadOnlyView(parent: HTMLElement, doc: string, syntax: Syntax): EditorView {
  const fixed = [EditorState.readOnly.of(true), EditorView.editable.of(false)];
  return new EditorView({ parent, doc, extensions: [display(syntax), fixed] });
}

/** A narrow screen has no room for a choice's help beside the list, so it goes below, or else above. */
const positionInfo: NonNullable<Parameters<typeof autocompletion>[0]>["positionInfo"] = (
  view,
  list,
  _option,
  info,
  space,
) => {
  if (space.right - list.right > HELP_WIDTH)
    return { style: `top: 0; left: 100%; max-width: ${HELP_WIDTH}px` };
  const isListBelow = list.top >= (view.coordsAtPos(view.state.selection.main.head)?.top ?? 0);
  const hasRoomBelow = space.bottom - list.bottom > info.bottom - info.top;
  const width = Math.min(HELP_WIDTH, space.right - space.left - 16);
  const left = Math.min(0, space.right - 8 - width - list.left);
  // Above a list that hangs below the cursor, the help leaves the cursor's line free.
  const above = `bottom: calc(100% + ${isListBelow ? view.defaultLineHeight + 4 : 0}px)`;
  const side = isListBelow && hasRoomBelow ? "top: 100%" : above;
  return { style: `${side}; left: ${left}px; width: ${width}px` };
};

export function createEditorView(
  parent: HTMLElement,
  doc: string,
  syntax: Syntax,
  onChange: (source: string) => void,
): EditorView {
  const extensions = [
    display(syntax),
    history(),
    highlightSpecialChars({ addSpecialChars: /[\u2000-\u200c\u202f\u205f\u2060\u3000\u3164]/ }),
    indentOnInput(),
    bracketMatching(),
    // Enter always starts a line, and Tab completes a word. Otherwise it indents Python, or leaves the editor.
    autocompletion({ icons: false, defaultKeymap: false, positionInfo }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      ...(syntax.language === "python" ? [indentWithTab] : []),
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    lintGutter(),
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
