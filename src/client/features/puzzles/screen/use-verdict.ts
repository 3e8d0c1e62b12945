// In a class, the server checks each run on worlds of its own, and its verdict is the one that counts.
import { useState } from "preact/hooks";
import type { PuzzleResult } from "../../../../engine/puzzles/results.ts";
import type { Run } from "../use-run.ts";

/** `seed` made the worlds that the result is for. */
export type Verdict = PuzzleResult & { seed?: string };

export interface Judged {
  /** This is null while the verdict is on its way, or if it could not be had. */
  verdict: Verdict | null;
  error?: unknown;
}

/** Returns the verdict on a run, and a function that asks for it. Without an answer, the run's own result stands. */
export function useVerdict(
  run: Run | null,
): [judged: Judged, ask: (run: Run, answer?: Promise<Verdict | undefined>) => void] {
  const [verdicts] = useState(() => new WeakMap<Run, Judged>());
  const [, setLatest] = useState<Judged | null>(null);
  const ask = (asked: Run, answer?: Promise<Verdict | undefined>): void => {
    const note = (judged: Judged): void => {
      verdicts.set(asked, judged);
      setLatest(judged);
    };
    note({ verdict: answer ? null : asked.result });
    answer?.then(
      (verdict) => note({ verdict: verdict ?? asked.result }),
      (error: unknown) => note({ verdict: null, error }),
    );
  };
  return [(run && verdicts.get(run)) ?? { verdict: null }, ask];
}
