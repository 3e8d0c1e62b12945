// The screen on which a pupil solves one puzzle, alone or as a task of their class.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PuzzleResult } from "../../../engine/puzzles/results.ts";
import { Glyph } from "../../../sdk/board/panels/Glyph.tsx";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded, useTitle } from "../../../sdk/board/ui/hooks.ts";
import { Icon, IconButton } from "../../../sdk/board/ui/Icon.tsx";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { languagesOf, type PuzzleLanguage } from "../../../sdk/game/puzzles.ts";
import { ApiError } from "../../base/api/api-error.ts";
import { ErrorPage } from "../../base/ui/ErrorPage.tsx";
import { SoundSwitch } from "../../base/ui/SoundSwitch.tsx";
import type { Pane } from "../editor/CodePane.tsx";
import { useFitAboveKeyboard } from "../editor/fit-above-keyboard.ts";
import { Stars } from "../match/campaign/Stars.tsx";
import { type LoadedPuzzle, loadPuzzle, type PuzzleRef } from "./load.ts";
import { type Program, textOf, useDraft } from "./program.ts";
import { MOST_STARS } from "./progress.ts";
import { Brief } from "./screen/Brief.tsx";
import { Feedback } from "./screen/Feedback.tsx";
import { ProgramPane } from "./screen/ProgramPane.tsx";
import { ProgramTools } from "./screen/ProgramTools.tsx";
import { RunButtons } from "./screen/RunButtons.tsx";
import { useAttempts, type Verdict } from "./screen/use-attempts.ts";
import { WinDialog } from "./screen/WinDialog.tsx";
import { markOf, type Run } from "./use-run.ts";
import { Stage } from "./world/Stage.tsx";
import "./screen/screen.css";

export interface PuzzleScreenProps {
  /** Give the element a `key` where this can change. */
  puzzle: PuzzleRef;
  /** With this, the pupil cannot choose another language. */
  language?: PuzzleLanguage;
  /** This program is shown if the device has no draft of the puzzle. */
  initial?: Program;
  /** These are the most stars that the pupil has earned here. */
  stars?: number;
  onBack(): void;
  onNext?(): void;
  /** This is called for each run, before it is shown. A verdict that it returns replaces the run's own result. */
  onRun?(run: Program & { result: PuzzleResult; hints: number }): Promise<Verdict | undefined>;
  /** This is shown beside the buttons for hints and running. */
  tools?: ComponentChildren;
  /** This is shown above the brief. */
  notice?: ComponentChildren;
}

function Screen(props: PuzzleScreenProps & { loaded: LoadedPuzzle }): JSX.Element {
  const { loaded, onBack, onNext, onRun } = props;
  const { puzzle, title, number, say } = loaded;
  useTitle(title);
  const screen = useRef<HTMLElement>(null);
  useFitAboveKeyboard(screen);
  const draft = useDraft(puzzle, props.language, props.initial);
  const { language } = draft.program;
  const pane = useRef<Pane | null>(null);
  const [hintRequests, setHintRequests] = useState(0);
  const hints = Math.min(hintRequests, puzzle.hints);
  const attempts = useAttempts(loaded, ({ program, result }) =>
    onRun?.({ ...program, result, hints }),
  );
  const { runner, seed, hasEnded, verdict } = attempts;
  const { run, stop } = runner;
  /** The program has been edited since this run, or its win has been dismissed. */
  const [outdated, setOutdated] = useState<Run | null>(null);

  const start = (): Promise<Run | null> => {
    // Leaving the editor closes the on-screen keyboard, which would cover the world.
    if (matchMedia("(pointer: coarse)").matches) (document.activeElement as HTMLElement).blur();
    const blocks = language === "blocks" ? pane.current?.blocks?.() : null;
    return attempts.start(
      blocks ? { language, source: blocks.python, blocks: blocks.workspace } : draft.program,
    );
  };
  const edit = (text: string): void => {
    draft.save(text);
    // Blocks report a change a moment after it, which may be after the run has begun.
    if (!run || text === textOf(run.program)) return;
    if (hasEnded) setOutdated(run);
    else stop();
  };
  // New stars show only once the run has been watched.
  const best = useRef(0);
  if (runner.status !== "starting" && (!run || hasEnded)) best.current = props.stars ?? 0;
  const tip = language === "blocks" && say(`puzzle.${puzzle.id}.tip`, {}, "");
  const runWithKeys = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void start().then((made) => made?.playback.play());
  };
  return (
    <main ref={screen} class="puzzle" onKeyDownCapture={runWithKeys}>
      <div class="puzzle-layout">
        <header>
          <IconButton icon="back" label={t("puzzle.back")} onClick={onBack} />
          <div class="grow">
            <h1>{title}</h1>
            <p class="row">
              <Stars count={best.current} of={MOST_STARS} />
              {number > 0 && <small>{`${say(`unit.${puzzle.unit}`)} ${number}`}</small>}
            </p>
          </div>
          {best.current > 0 && onNext && (
            <button type="button" class="puzzle-next" onClick={onNext}>
              {t("puzzle.onward")}
              <Icon name="back" />
            </button>
          )}
          <SoundSwitch />
        </header>
        <Stage {...{ loaded, seed, language }} playback={run?.playback ?? null} onRewind={stop} />
        <Brief {...{ loaded, language, hints, hintRequests }} notice={props.notice} />
        <section class="puzzle-program" aria-label={t("editor.title")}>
          <ProgramTools
            language={language}
            offered={props.language ? [language] : languagesOf(puzzle)}
            onChoose={(chosen) => {
              stop();
              draft.choose(chosen);
            }}
            onUndo={() => pane.current?.undo()}
            onRemove={() => pane.current?.removeBlock?.()}
            onReset={() => {
              draft.save(null);
              stop();
            }}
          />
          <ProgramPane
            key={language}
            {...{ loaded, draft, pane }}
            marked={run === outdated ? null : markOf(run)}
            onChange={edit}
          />
          {tip && !run && <p class="puzzle-tip">{tip}</p>}
        </section>
        <footer>
          <Feedback loaded={loaded} attempts={attempts} />
          <div class="row">
            {puzzle.hints > 0 && (
              <button
                type="button"
                class="puzzle-hint"
                onClick={() => setHintRequests(hintRequests + 1)}
              >
                <Glyph name="bulb" />
                <span>{t("puzzle.hint")}</span>
                {hints > 0 && <small>{`${hints}/${puzzle.hints}`}</small>}
              </button>
            )}
            {props.tools}
            <RunButtons runner={runner} start={start} kind="primary" />
          </div>
        </footer>
      </div>
      {run && run !== outdated && verdict?.solved && (
        <WinDialog
          loaded={loaded}
          nextLabel={t(onNext ? "puzzle.next" : "puzzle.finish")}
          program={run.program}
          result={verdict}
          onNext={onNext ?? onBack}
          onClose={() => setOutdated(run)}
        />
      )}
    </main>
  );
}

export default function PuzzleScreen(props: PuzzleScreenProps): JSX.Element {
  const { value, error } = useLoaded(() => loadPuzzle(props.puzzle), []);
  const isUnknown = error instanceof ApiError && error.status === 404;
  if (error) return <ErrorPage message={explain(error)} retry={!isUnknown} />;
  return value ? <Screen {...props} loaded={value} /> : <Loading />;
}
