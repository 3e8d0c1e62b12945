import type { JSX } from "preact";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import { PuzzleIcon } from "../icons.tsx";
import type { Run, Runner } from "../use-run.ts";

interface Props {
  runner: Runner;
  start(): Promise<Run | null>;
  /** This is the class of the main button. */
  kind: string;
}

/** One button plays a single step. The other runs the program, goes on after a step, or stops. */
export function RunButtons({ runner: { run, status, stop }, start, kind }: Props): JSX.Element {
  const state = run?.playback.state.value ?? "ended";
  const go = async (how: "play" | "step"): Promise<void> => {
    if (status !== "starting") (state === "ended" ? await start() : run)?.playback[how]();
  };
  const isPlaying = state === "playing";
  return (
    <>
      <button type="button" class="run-step" title={t("puzzle.step")} onClick={() => go("step")}>
        <PuzzleIcon name="step" />
        <span>{t("puzzle.step")}</span>
      </button>
      <button
        type="button"
        class={`run-main ${isPlaying ? "secondary" : kind}`}
        aria-keyshortcuts={kind === "primary" ? "Control+Enter" : undefined}
        aria-busy={status === "starting"}
        onClick={isPlaying ? stop : () => go("play")}
      >
        {isPlaying ? <PuzzleIcon name="stop" /> : <Icon name="play" />}
        {t(isPlaying ? "puzzle.stop" : state === "paused" ? "puzzle.resume" : "puzzle.run")}
      </button>
    </>
  );
}
