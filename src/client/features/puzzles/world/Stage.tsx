// The stage shows a puzzle's worlds: at their start before a run, and then as the playback moves them.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Shown, Step } from "../../../../engine/puzzles/results.ts";
import { previewWorlds } from "../../../../engine/puzzles/worlds.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { Size } from "../../../../sdk/board/viewport/camera.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { PuzzleLanguage } from "../../../../sdk/game/puzzles.ts";
import { PuzzleButton, PuzzleIcon } from "../icons.tsx";
import type { LoadedPuzzle } from "../load.ts";
import { isFast, type Playback } from "./playback.ts";
import { WorldCanvas } from "./WorldCanvas.tsx";

/** The controls in the top corners are this large, in pixels. */
const CONTROLS = { width: 44, height: 36 };
/** A world counts as tall if its picture is at most this much wider than it is high. */
const TALL_RATIO = 1.6;
const PRINTED_LINES = 3;

interface Props {
  loaded: LoadedPuzzle;
  seed: string;
  language: PuzzleLanguage;
  playback: Playback | null;
  /** This is called when the pupil wants to see a world at its start again. */
  onRewind(): void;
}

/** Writes a question with its answer as the pupil's language would. */
function questionText({ call, frame }: Step, language: PuzzleLanguage): string {
  if (!call || frame || call.answer === undefined) return "";
  const written = (value: Shown | undefined): string => {
    if (typeof value === "number") return String(Number(value.toFixed(2)));
    if (typeof value === "string") return value;
    if (language === "javascript") return String(value);
    if (value === null) return "None";
    if (language === "blocks") return t(value ? "puzzle.yes" : "puzzle.no");
    return value ? "True" : "False";
  };
  const answer = written(call.answer);
  if (language === "blocks") return answer;
  return `${call.name}(${call.value === null ? "" : written(call.value)}) → ${answer}`;
}

interface PictureProps extends Pick<Props, "loaded" | "playback"> {
  world: unknown;
  start: unknown;
  corner: Size;
}

/** Only this part renders for each frame of the animation. */
function Picture({ loaded, playback, world, start, corner }: PictureProps): JSX.Element {
  const { board, say } = loaded;
  const moment = playback?.moment ?? { frames: [start], fraction: 1 };
  const frame = moment.frames.at(-1);
  const label = useMemo(() => board.describe(world, frame, say), [world, frame]);
  return (
    <>
      <WorldCanvas {...{ board, world, moment, label, corner }} />
      <p class="stage-status">{board.status(world, frame, say).join("\n")}</p>
    </>
  );
}

export function Stage({ loaded, seed, language, playback, onRewind }: Props): JSX.Element {
  const worlds = useMemo(() => previewWorlds(loaded.puzzle, seed), [loaded, seed]);
  const [chosen, choose] = useState(0);
  const beat = playback?.beat.value;
  const state = playback?.state.value;
  const shown = beat?.world ?? Math.min(chosen, worlds.length - 1);
  const outcomeOf = (world: number): "solved" | "failed" | undefined => {
    if (!beat || world > beat.world) return undefined;
    if (world < beat.world || beat.kind === "cheer") return "solved";
    return state === "ended" ? "failed" : undefined;
  };
  const show = (world: number): void => {
    choose(world);
    onRewind();
  };
  const question = beat?.step ? questionText(beat.step, language) : "";
  const printed = playback?.printed.slice(-PRINTED_LINES) ?? [];
  const tabs = worlds.length > 1 ? worlds.length : 0;
  const corner = { ...CONTROLS, width: CONTROLS.width * (tabs + 2) };
  const isTall = useMemo(
    () =>
      worlds
        .map(({ world }) => loaded.board.pictureOf(world).size)
        .some(({ width, height }) => width < TALL_RATIO * height),
    [worlds],
  );
  return (
    <div
      class="stage"
      style={{ "--tabs": tabs }}
      data-tall={isTall}
      data-running={Boolean(beat) && state !== "ended"}
    >
      <Picture {...{ loaded, playback, corner }} {...at(worlds, shown)} />
      {tabs > 0 && (
        <div class="stage-worlds">
          {worlds.map((_, world) => {
            const outcome = outcomeOf(world);
            return (
              <button
                key={world}
                type="button"
                class={outcome}
                aria-current={world === shown}
                aria-label={t(`puzzle.world${outcome ? (`.${outcome}` as const) : ""}`, {
                  number: world + 1,
                })}
                onClick={() => show(world)}
              >
                <span>{outcome ? <PuzzleIcon name={outcome} /> : world + 1}</span>
              </button>
            );
          })}
        </div>
      )}
      <div class="stage-controls">
        {playback && state !== "ended" && (
          <PuzzleButton icon="skip" label={t("puzzle.skip")} onClick={() => playback.skipToEnd()} />
        )}
        {beat && state === "ended" && (
          <PuzzleButton icon="restart" label={t("puzzle.rewind")} onClick={() => show(shown)} />
        )}
        <PuzzleButton
          icon="fast"
          label={t("puzzle.fast")}
          isOn={isFast.value}
          onClick={() => {
            isFast.value = !isFast.value;
          }}
        />
      </div>
      <div class="stage-output">
        {printed.length > 0 && (
          <samp role="log" aria-label={t("editor.tab.output")}>
            {printed.join("\n")}
          </samp>
        )}
        {question && <code>{question}</code>}
      </div>
    </div>
  );
}
