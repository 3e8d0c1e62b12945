import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { ProgramEditorProps } from "../../../sdk/board/programs/contract.ts";
import { Output } from "../../../sdk/board/programs/Output.tsx";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { type Item, Select } from "../../../sdk/board/ui/fields.tsx";
import { useLoaded, useTask } from "../../../sdk/board/ui/hooks.ts";
import { IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { Lazy } from "../../base/ui/Lazy.tsx";
import { BlocksPython } from "./blocks/BlocksPython.tsx";
import { CodePane, type Pane } from "./CodePane.tsx";
import { findError, type Tried, useCheck, withTrialError } from "./check.ts";
import { type Drafts, type Notation, notationsOf } from "./drafts.ts";
import { Files, useReplacing } from "./Files.tsx";
import { FullScreenDialog } from "./FullScreenDialog.tsx";
import type { EditorGame } from "./game.ts";
import { loadSyntax } from "./languages/index.ts";
import "./editor.css";

const TABS = {
  text: ["code", "words", "files", "output"],
  blocks: ["blocks", "python", "files", "output"],
} as const;
type Tab = (typeof TABS)[keyof typeof TABS][number];

export interface EditorProps extends Omit<ProgramEditorProps, "game"> {
  game: EditorGame;
  drafts: Drafts;
}

export function notationItems(game: EditorGame): Item<Notation>[] {
  return notationsOf(game).map((value) => ({ value, label: t(`language.${value}`) }));
}

/** Shows the program editor, which covers the page for as long as it is rendered. */
export function Editor(props: EditorProps): JSX.Element {
  const { game, drafts, examples = [], actions, onClose } = props;
  const { notation, language, source } = drafts;
  const isBlocks = notation === "blocks";
  const tabs: readonly Tab[] = TABS[isBlocks ? "blocks" : "text"];
  const [chosenTab, setTab] = useState<Tab | null>(null);
  // The first tab is the program itself. A wide screen shows it all the time, with the second beside it.
  const sideTab = tabs.slice(1).find((name) => name === chosenTab);
  const side = sideTab ?? tabs[1];
  const [trying, setTrying] = useState(false);
  const [tried, setTried] = useState<Tried | null>(null);
  const output = tried?.output ?? props.output ?? [];
  const parsed = useCheck(game, drafts);
  const error = parsed?.source === source ? parsed.error : null;
  const checked = useMemo(() => withTrialError(parsed, tried), [parsed, tried]);
  const loaded = useLoaded(() => loadSyntax(game, language), [language]);
  const syntax = loaded.value?.language === language ? loaded.value : null;

  const pane = useRef<Pane | null>(null);
  const showProgram = (): void => {
    if (!matchMedia("(min-width: 900px)").matches) setTab(null);
  };
  const edit = (change: (shown: Pane) => void): void => {
    if (pane.current) change(pane.current);
    showProgram();
  };
  const shownError = checked?.error;
  const faulty =
    shownError && checked.source === source
      ? ({ line: shownError.line, kind: "faulty" } as const)
      : null;
  // The block at fault is highlighted. Any other line can be found only in the blocks' Python.
  const goTo = (line: number, column?: number): void =>
    isBlocks && line !== faulty?.line
      ? setTab("python")
      : edit((shown) => shown.goTo?.(line, column));
  const [replace, confirmation] = useReplacing(game, drafts, showProgram);
  const [run, checking] = useTask();
  const tryIt = async (): Promise<void> => {
    // If the check cannot be made, the trial cannot start either, and says so.
    const found = await findError(game, drafts).catch(() => null);
    if (found) toast(found.message);
    else setTrying(true);
  };
  const endTrial = (): void => {
    setTrying(false);
    if (output.length > 0) setTab("output");
    showProgram();
  };
  const fix = (line: number): void => {
    endTrial();
    if (line > 0) goTo(line);
  };

  const tools = (
    <>
      <Select
        bare
        label={t("editor.notation")}
        value={notation}
        items={notationItems(game)}
        onChange={(chosen) => {
          drafts.choose(chosen);
          setTried(null);
          setTab(null);
        }}
      />
      <IconButton icon="undo" label={t("editor.undo")} onClick={() => edit((one) => one.undo())} />
      <button
        type="button"
        class="primary"
        aria-disabled={error !== null}
        aria-busy={checking}
        onClick={() => run(tryIt)}
      >
        {t("editor.try")}
      </button>
    </>
  );
  const status = (
    <div class="syntax-status" role="status">
      {shownError ? (
        <button type="button" onClick={() => goTo(shownError.line, shownError.column)}>
          {shownError.message}
        </button>
      ) : (
        checked && t("editor.valid")
      )}
    </div>
  );
  return (
    <FullScreenDialog title={t("editor.title")} tools={tools} onClose={onClose}>
      <div class="editor" data-shows={sideTab ? "side" : "program"} data-notation={notation}>
        <nav>
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === (sideTab ?? tabs[0])}
              onClick={() => setTab(name)}
            >
              {t(`editor.tab.${name}`)}
            </button>
          ))}
        </nav>
        <div class="source">
          {isBlocks ? (
            <Lazy
              load={() => import("./blocks/BlocksPane.tsx")}
              game={game}
              text={drafts.text}
              marked={faulty}
              pane={pane}
              onChange={(text) => drafts.save("blocks", text)}
            />
          ) : syntax ? (
            <CodePane
              key={language}
              {...{ syntax, source, checked, pane, status }}
              onChange={(text) => drafts.save(language, text)}
            />
          ) : (
            loaded.error !== undefined && <p role="alert">{t("editor.unavailable")}</p>
          )}
          {isBlocks && shownError && status}
        </div>
        <div key={side} class="side">
          {side === "words" &&
            syntax?.words.map(({ word, meaning, insert = word }) => (
              <button
                key={word}
                type="button"
                class="word"
                onClick={() => edit((shown) => shown.insert?.(insert))}
              >
                <code>{word}</code> <small>{meaning}</small>
              </button>
            ))}
          {side === "python" && (
            <BlocksPython source={source} onContinue={() => replace("python", source)} />
          )}
          {side === "files" && <Files {...{ game, drafts, examples }} onReplace={replace} />}
          {side === "output" && output.length === 0 && <p class="quiet">{t("editor.noOutput")}</p>}
          {side === "output" && output.length > 0 && (
            <Output label={t("editor.tab.output")} lines={output} onLine={goTo} />
          )}
        </div>
      </div>
      {actions && <footer>{actions({ language, source, error: error?.message ?? null })}</footer>}
      {confirmation}
      {trying && (
        <FullScreenDialog title={t("editor.trial")} onClose={endTrial}>
          <Lazy
            load={() => import("./trial/Trial.tsx")}
            {...{ game, language, source }}
            onOutput={(lines) => setTried({ source, output: lines })}
            onFix={fix}
          />
        </FullScreenDialog>
      )}
    </FullScreenDialog>
  );
}
