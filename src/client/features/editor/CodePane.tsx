import { indentLess, indentMore, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import type { Checked } from "./check.ts";
import {
  createEditorView,
  goTo,
  insertText,
  type MarkedLine,
  markError,
  markLine,
  replaceAll,
} from "./codemirror.ts";
import type { BlocksDraft } from "./drafts.ts";
import type { Syntax } from "./languages/syntax.ts";
import "./code.css";

/** The editor's buttons use this to act on the pane that shows the program. */
export interface Pane {
  undo(): void;
  insert?(text: string): void;
  goTo?(line: number, column?: number): void;
  removeBlock?(): void;
  /** Returns the blocks as they are now, which may be ahead of the last change that was reported. */
  blocks?(): BlocksDraft | null;
}

interface Props {
  syntax: Syntax;
  source: string;
  checked: Checked | null;
  marked?: MarkedLine | null;
  pane: RefObject<Pane | null>;
  /** This is shown between the text and the row of keys. */
  status?: ComponentChildren;
  onChange(source: string): void;
}

/** Shows a program's text for editing. */
export function CodePane(props: Props): JSX.Element {
  const { syntax, source, checked, marked, pane, status } = props;
  const container = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const changed = (text: string): void => latest.current.onChange(text);
    view.current =
      container.current && createEditorView(container.current, source, syntax, changed);
    return () => view.current?.destroy();
  }, []);
  // An example, a file or another device can replace the draft.
  useLayoutEffect(() => {
    const code = view.current;
    if (code && code.state.doc.toString() !== source) replaceAll(code, source);
  }, [source]);
  useEffect(() => {
    if (view.current && checked?.source === source) markError(view.current, checked.error);
  }, [checked]);
  useLayoutEffect(() => {
    if (view.current) markLine(view.current, marked ?? null);
  }, [marked?.line, marked?.kind]);

  // The pane may be hidden behind a tab until the next render, and only then can it take the focus.
  const [focusRequests, setFocusRequests] = useState(0);
  useEffect(() => {
    if (focusRequests > 0) view.current?.focus();
  }, [focusRequests]);
  const edit = (change: (code: EditorView) => unknown): void => {
    if (view.current) change(view.current);
    setFocusRequests(focusRequests + 1);
  };
  pane.current = {
    undo: () => edit(undo),
    insert: (text) => edit((code) => insertText(code, text)),
    goTo: (line, column) => edit((code) => goTo(code, line, column)),
  };

  const key = (text: string, press: (code: EditorView) => unknown, label?: string): JSX.Element => (
    <button
      key={text}
      type="button"
      aria-label={label}
      // Taking the focus would close the on-screen keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => edit(press)}
    >
      {text}
    </button>
  );
  return (
    <>
      <div ref={container} class="code-pane" />
      {status}
      <div class="keys">
        {syntax.language === "python" && [
          key("→", indentMore, t("editor.indent")),
          key("←", indentLess, t("editor.outdent")),
        ]}
        {syntax.keys.map((text) => key(text, (code) => insertText(code, text)))}
      </div>
    </>
  );
}
