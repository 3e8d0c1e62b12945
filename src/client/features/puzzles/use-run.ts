// Runs a program in the web worker, and plays the result back.
import { useEffect, useRef, useState } from "preact/hooks";
import type { PuzzleError, PuzzleResult } from "../../../engine/puzzles/results.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import type { MarkedLine } from "../editor/codemirror.ts";
import { playPuzzle } from "../editor/worker/client.ts";
import type { LoadedPuzzle } from "./load.ts";
import { codeLanguageOf, type Program } from "./program.ts";
import { Playback } from "./world/playback.ts";

export interface Run {
  program: Program;
  seed: string;
  result: PuzzleResult;
  playback: Playback;
}

export interface Runner {
  run: Run | null;
  status: "idle" | "starting" | "unavailable";
  /** Resolves to the run, which is paused at its start, or to null if it failed or was stopped. */
  start(program: Program, seed: string): Promise<Run | null>;
  stop(): void;
}

export function useRun({ ref, puzzle, board }: LoadedPuzzle): Runner {
  const [state, setState] = useState<Pick<Runner, "run" | "status">>({ run: null, status: "idle" });
  const latest = useRef(0);
  useEffect(() => () => state.run?.playback.dispose(), [state.run]);
  useEffect(() => () => void latest.current++, []);
  return {
    ...state,
    async start(program, seed) {
      const ticket = ++latest.current;
      setState({ run: null, status: "starting" });
      const { source } = program;
      const language = codeLanguageOf(program.language);
      const request = { ...ref, game: puzzle.game, source, language, seed };
      const played = await playPuzzle(request).catch(() => null);
      if (ticket !== latest.current) return null;
      if (!played) {
        setState({ run: null, status: "unavailable" });
        return null;
      }
      const { recordings = [], ...result } = played;
      const run = { program, seed, result, playback: new Playback(board, recordings) };
      setState({ run, status: "idle" });
      return run;
    },
    stop() {
      latest.current++;
      setState({ run: null, status: "idle" });
    },
  };
}

/** Returns the line that runs now, or at the end the one that is to blame. */
export function markOf(run: Run | null): MarkedLine | null {
  if (!run) return null;
  const hasEnded = run.playback.state.value === "ended";
  const line = hasEnded ? run.result.error?.line : run.playback.beat.value?.step?.line;
  return line ? { line, kind: hasEnded ? "faulty" : "running" } : null;
}

/** Blocks have no numbered lines. The block at fault is highlighted instead. */
export function errorText(
  { puzzle, say }: LoadedPuzzle,
  { kind, code, params, line, world }: PuzzleError,
  { language }: Program,
): string {
  const sentence = say(code, params);
  if (kind === "syntax") return sentence;
  const text =
    line > 0 && language !== "blocks" ? t("script.at", { line, text: sentence }) : sentence;
  return puzzle.isGenerated && world > 0 ? t("puzzle.inWorld", { number: world + 1, text }) : text;
}
