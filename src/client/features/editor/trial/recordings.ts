// Collects the matches of a trial from the worker that plays them.
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../../sdk/game/contract.ts";
import { applyPatch } from "../../../../sdk/game/patch.ts";
import type { Snapshot } from "../../replay/Scrubber.tsx";
import { startTrial } from "../worker/client.ts";
import type { MatchPart, OutputEntry, Run, TrialRequest } from "../worker/protocol.ts";

export interface SeenRun extends Run {
  /** This is what `act` was given. A script is given no view. */
  view: unknown;
}

export interface TrialSnapshot extends Snapshot {
  /** This is the program's latest run up to this moment. */
  run: SeenRun | null;
}

export interface Recording {
  level: unknown;
  options: unknown;
  snapshots: TrialSnapshot[];
  output: OutputEntry[];
  result: Result | null;
}

function withPart(recordings: Recording[], { start, frames, result }: MatchPart): Recording[] {
  const earlier = start ? { ...start, snapshots: [], output: [] } : recordings.at(-1);
  if (!earlier) return recordings;
  const snapshots: TrialSnapshot[] = [...earlier.snapshots];
  for (const { patch, events, run } of frames) {
    const before = snapshots.at(-1);
    snapshots.push({
      view: applyPatch(before?.view, patch),
      events,
      run: run ? { ...run, view: applyPatch(before?.run?.view, run.patch) } : (before?.run ?? null),
    });
  }
  const output = [...earlier.output, ...frames.flatMap(({ run }) => run?.output ?? [])];
  const finished = start ? recordings : recordings.slice(0, -1);
  return [...finished, { ...earlier, snapshots, output, result }];
}

/** Starts the trial once. Give the component a `key` where the request can change. */
export function useRecordings(request: Omit<TrialRequest, "type">): [Recording[], failed: boolean] {
  const [recordings, setRecordings] = useState<Recording[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(
    () =>
      startTrial(
        request,
        (part) => setRecordings((known) => withPart(known, part)),
        () => setFailed(true),
      ),
    [],
  );
  return [recordings, failed];
}
