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
import { createCode, goTo, replaceAll, type } from "./codemirror.ts";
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
  const [tried, setTried] = useState<OutputLine[] | null>(null);
  const fault = useMemo(() => syntax.check(source), [syntax, source]);
  const output = tried ?? props.output ?? [];

  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const changed = (text: string): void => latest.current.onChange(text);
    view.current = holder.current && createCode(holder.current, source, syntax, changed);
    return () => view.current?.destroy();
  }, [config.fileName]);
  // If the draft was changed on another device, the editor's text is replaced.
  useLayoutEffect(() => {
    const code = view.current;
    if (code && code.state.doc.toString() !== source) replaceAll(code, source);
  }, [source]);

  const [visits, setVisits] = useState(0);
  useEffect(() => {
    if (visits > 0) view.current?.focus();
  }, [visits]);
  const edit = (change: (code: EditorView) => unknown): void => {
    if (view.current) change(view.current);
    setTab((shown) => (matchMedia("(min-width: 900px)").matches ? shown : "code"));
    setVisits(visits + 1);
  };
  const showFault = (): void => edit((code) => fault && goTo(code, fault.line, fault.column));
  const tryIt = (): void => (fault ? toast(fault.message) : setTrying(true));
  const endTrial = (): void => {
    setTrying(false);
    if (output.length > 0) setTab("output");
  };

  const tools = (
    <>
      <IconButton icon="undo" label={t("editor.undo")} onClick={() => edit(undo)} />
      <button type="button" class="primary" aria-disabled={fault !== null} onClick={tryIt}>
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
          <div ref={holder} />
          <div class="verdict" role="status">
            {fault ? (
              <button type="button" onClick={showFault}>
                {fault.message}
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
                onClick={() => edit((code) => type(code, key))}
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
                onClick={() => edit((code) => type(code, insert))}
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
          <Lazy load={trial} source={source} onOutput={setTried} />
        </FullScreenDialog>
      )}
    </FullScreenDialog>
  );
}
