// An attempt is a run with its verdict. In a class the server checks each run on worlds of its own, and its
// verdict is the one that counts.
import { useEffect, useReducer, useState } from "preact/hooks";
import type { PuzzleResult } from "../../../../engine/puzzles/results.ts";
import { randomKey } from "../../../base/api/random-key.ts";
import type { LoadedPuzzle } from "../load.ts";
import type { Program } from "../program.ts";
import { type Run, type Runner, useRun } from "../use-run.ts";

/** `seed` made the worlds that the result is for. */
export type Verdict = PuzzleResult & { seed?: string };

export interface Attempts {
  runner: Runner;
  /** The worlds stay the same from run to run, so that a pupil can mend what they saw fail. */
  seed: string;
  hasEnded: boolean;
  /** This is set once the run has been watched and judged. */
  verdict?: Verdict;
  /** The run could not be handed in, because of this. */
  failure?: unknown;
  start(program: Program): Promise<Run | null>;
  handInAgain(): void;
}

type Judged = Pick<Attempts, "verdict" | "failure">;

/** If `judge` gives no verdict, the run's own result stands. */
export function useAttempts(
  loaded: LoadedPuzzle,
  judge: (run: Run) => Promise<Verdict | undefined> | undefined,
): Attempts {
  const runner = useRun(loaded);
  const { run } = runner;
  const [seed, setSeed] = useState(randomKey);
  const [judgements] = useState(() => new WeakMap<Run, Judged>());
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  const note = (judged: Run, judgement: Judged): void => {
    judgements.set(judged, judgement);
    render();
  };
  const handIn = async (made: Run): Promise<void> => {
    note(made, {});
    try {
      note(made, { verdict: (await judge(made)) ?? made.result });
    } catch (failure) {
      note(made, { failure });
    }
  };
  const hasEnded = run?.playback.state.value === "ended";
  const { verdict, failure } = (hasEnded && judgements.get(run)) || {};

  // A program that solves the pupil's worlds but not the server's is shown failing in those.
  const isRefuted = run?.result.solved && verdict?.solved === false && verdict.seed !== run.seed;
  const otherSeed = isRefuted ? verdict.seed : undefined;
  useEffect(() => {
    if (!run || !otherSeed) return;
    setSeed(otherSeed);
    void runner.start(run.program, otherSeed).then((again) => {
      if (again) note(again, { verdict });
      again?.playback.play();
    });
  }, [otherSeed]);

  return {
    runner,
    seed,
    hasEnded,
    verdict: otherSeed ? undefined : verdict,
    failure,
    async start(program) {
      const made = await runner.start(program, seed);
      if (made) void handIn(made);
      return made;
    },
    handInAgain: () => void (run && handIn(run)),
  };
}
