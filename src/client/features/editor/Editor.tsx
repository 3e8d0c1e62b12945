import { undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { OutputLine } from "../../../sdk/board/programs/contract.ts";
import { Output } from "../../../sdk/board/programs/Output.tsx";
import { addText, t } from "../../../sdk/board/text/catalogue.ts";
import { IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { editor } from "../../base/text/en/editor.ts";
import { Lazy } from "../../base/ui/Lazy.tsx";
import { createEditorView, goTo, insertText, replaceAll } from "./codemirror.ts";
import type { EditorConfig } from "./config.ts";
import { Files } from "./Files.tsx";
import { FullScreenDialog } from "./FullScreenDialog.tsx";
import "./editor.css";

addText(editor);

const TABS = ["code", "words", "files", "output"] as const;

interface Props {
  config: EditorConfig;
  title?: string;
  /** `source` and `onChange` come from `useDraft`. */
  source: string;
  onChange(source: string): void;
  onClose(): void;
  /** This is the program's output in a match. The output of a trial replaces it. */
  output?: OutputLine[];
  /** These are shown in a row below the editor, as the actions for the program. */
  children?: ComponentChildren;
}

/** Shows the program editor, which covers the page for as long as it is rendered. */
export function Editor(props: Props): JSX.Element {
  const { config, source, onClose, children } = props;
  const { syntax, trial } = config;
  const [tab, setTab] = useState<(typeof TABS)[number]>("code");
  const [trying, setTrying] = useState(false);
  const [trialOutput, setTrialOutput] = useState<OutputLine[] | null>(null);
  const error = useMemo(() => syntax.check(source), [syntax, source]);
  const output = trialOutput ?? props.output ?? [];

  const container = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const changed = (text: string): void => latest.current.onChange(text);
    view.current =
      container.current && createEditorView(container.current, source, syntax, changed);
    return () => view.current?.destroy();
  }, [config.fileName]);
  // If the draft was changed on another device, the editor's text is replaced.
  useLayoutEffect(() => {
    const code = view.current;
    if (code && code.state.doc.toString() !== source) replaceAll(code, source);
  }, [source]);

  const [focusRequests, setFocusRequests] = useState(0);
  useEffect(() => {
    if (focusRequests > 0) view.current?.focus();
  }, [focusRequests]);
  const edit = (change: (code: EditorView) => unknown): void => {
    if (view.current) change(view.current);
    setTab((shown) => (matchMedia("(min-width: 900px)").matches ? shown : "code"));
    setFocusRequests(focusRequests + 1);
  };
  const showError = (): void => edit((code) => error && goTo(code, error.line, error.column));
  const tryIt = (): void => (error ? toast(error.message) : setTrying(true));
  const endTrial = (): void => {
    setTrying(false);
    if (output.length > 0) setTab("output");
  };

  const tools = (
    <>
      <IconButton icon="undo" label={t("editor.undo")} onClick={() => edit(undo)} />
      <button type="button" class="primary" aria-disabled={error !== null} onClick={tryIt}>
        {t("editor.try")}
      </button>
    </>
  );
  return (
    <FullScreenDialog title={props.title ?? t("editor.title")} tools={tools} onClose={onClose}>
      <div class="editor" data-tab={tab}>
        <nav>
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={tab === name}
              onClick={() => setTab(name)}
            >
              {t(`editor.tab.${name}`)}
            </button>
          ))}
        </nav>
        <div class="source">
          <div ref={container} />
          <div class="syntax-status" role="status">
            {error ? (
              <button type="button" onClick={showError}>
                {error.message}
              </button>
            ) : (
              t("editor.valid")
            )}
          </div>
          <div class="keys">
            {syntax.keys.map((key) => (
              <button
                key={key}
                type="button"
                // Taking the focus would close the on-screen keyboard.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => edit((code) => insertText(code, key))}
              >
                {key}
              </button>
            ))}
          </div>
        </div>
        <div key={tab} class="side">
          {(tab === "words" || tab === "code") &&
            syntax.words.map(({ word, meaning, insert = word }) => (
              <button
                key={word}
                type="button"
                class="word"
                onClick={() => edit((code) => insertText(code, insert))}
              >
                <code>{word}</code> <small>{meaning}</small>
              </button>
            ))}
          {tab === "files" && (
            <Files
              config={config}
              source={source}
              onReplace={(text) => edit((code) => replaceAll(code, text))}
            />
          )}
          {tab === "output" && output.length === 0 && <p class="quiet">{t("editor.noOutput")}</p>}
          {tab === "output" && output.length > 0 && (
            <Output
              label={t("editor.tab.output")}
              lines={output}
              onLine={(line) => edit((code) => goTo(code, line))}
            />
          )}
        </div>
      </div>
      {children && <footer>{children}</footer>}
      {trying && (
        <FullScreenDialog title={t("editor.trial")} onClose={endTrial}>
          <Lazy load={trial} source={source} onOutput={setTrialOutput} />
        </FullScreenDialog>
      )}
    </FullScreenDialog>
  );
}
