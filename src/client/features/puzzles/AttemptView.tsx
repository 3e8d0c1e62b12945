// Plays a given program on a puzzle, for a teacher or on the projector.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { Stars } from "../match/campaign/Stars.tsx";
import { type LoadedPuzzle, loadPuzzle, type PuzzleRef } from "./load.ts";
import { ProgramView } from "./ProgramView.tsx";
import type { Program } from "./program.ts";
import { MOST_STARS } from "./progress.ts";
import { RunButtons } from "./screen/RunButtons.tsx";
import { errorText, markOf, useRun } from "./use-run.ts";
import { Stage } from "./world/Stage.tsx";
import "./attempt.css";

export interface AttemptViewProps {
  puzzle: PuzzleRef;
  program: Program;
  /** With the seed of an attempt, it shows the worlds that the attempt was checked on. */
  seed?: string;
  /** A large view fills its parent, and plays at once. */
  large?: boolean;
}

function Attempt(props: AttemptViewProps & { loaded: LoadedPuzzle }): JSX.Element {
  const { loaded, program, seed = "", large } = props;
  const runner = useRun(loaded);
  const { run, status } = runner;
  const start = () => runner.start(program, seed);
  useEffect(() => {
    if (large) void start().then((started) => started?.playback.play());
  }, []);
  const result = run?.playback.state.value === "ended" ? run.result : null;
  return (
    <div class={large ? "attempt-view large" : "attempt-view"}>
      <Stage
        {...{ loaded, seed }}
        language={program.language}
        playback={run?.playback ?? null}
        onRewind={runner.stop}
      />
      <div class="attempt-program">
        <ProgramView
          game={loaded.game}
          program={program}
          marked={markOf(run)}
          scale={large ? 1.2 : undefined}
        />
      </div>
      <div class="row">
        <p class="grow" role="status">
          {status === "unavailable" && t("editor.unavailable")}
          {result?.error && errorText(loaded, result.error, program)}
          {result?.solved && <Stars count={result.stars} of={MOST_STARS} />}
        </p>
        <RunButtons runner={runner} start={start} kind="secondary" />
      </div>
    </div>
  );
}

export default function AttemptView(props: AttemptViewProps): JSX.Element {
  const { puzzle, program, seed } = props;
  const { value, error } = useLoaded(() => loadPuzzle(puzzle), [JSON.stringify(puzzle)]);
  if (error) return <p role="alert">{explain(error)}</p>;
  if (value?.ref.id !== puzzle.id) return <Loading />;
  return <Attempt key={[puzzle.id, seed, program.source].join()} {...props} loaded={value} />;
}
