// Runs a trial of one match, which can be watched while the rest of it is still being computed.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TrialPlan } from "../../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Select } from "../../../../sdk/board/ui/fields.tsx";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { seated } from "../../../../sdk/game/viewers.ts";
import { botName } from "../../../base/games/seats.ts";
import { Scrubber } from "../../replay/Scrubber.tsx";
import type { TrialProps, TrialSetup } from "./props.ts";
import { snapshotOf } from "./snapshots.ts";
import { difficultiesOf, type Recording, trialMatch, trialPlayers } from "./trial-match.ts";

/** The match is computed in slices of this many milliseconds, so that the page stays responsive. */
const SLICE_MS = 12;
const PROGRAM = seated(0);

interface MatchChoice {
  difficulty: string;
  number: number;
}

/** Each game's latest choice is kept, so that a changed program meets the same match again. */
const lastChoices = new Map<TrialPlan, MatchChoice>();

function TrialMatch(props: TrialProps & TrialSetup & MatchChoice): JSX.Element {
  const { plan, board, say, source, difficulty, number, onOutput } = props;
  const [recording, setRecording] = useState<Recording | null>(null);

  useEffect(() => {
    const match = trialMatch(plan, difficulty, number, source);
    const snapshots = [snapshotOf(match, PROGRAM, [])];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const playSlice = (): void => {
      const until = performance.now() + SLICE_MS;
      while (!match.result && performance.now() < until)
        snapshots.push(snapshotOf(match, PROGRAM, match.step(), snapshots.at(-1)));
      setRecording({ level: match.level, snapshots: [...snapshots], result: match.result });
      onOutput(plan.outputOf(match.view(PROGRAM), unchecked(say)));
      if (!match.result) timer = setTimeout(playSlice);
    };
    playSlice();
    return () => clearTimeout(timer);
  }, []);

  if (!recording) return <Loading />;
  const ranks = recording.result?.ranks;
  const outcome = ranks
    ? t("editor.placed", { rank: ranks[0] ?? 0, seats: ranks.length })
    : t("editor.playing");
  const won = ranks?.every((rank, seat) => (rank === 1) === (seat === 0));
  return (
    <>
      <p class="outcome" role="status">
        {won ? t("editor.won") : outcome}
      </p>
      <Scrubber
        {...recording}
        board={board}
        realTime={plan.rules.realTime}
        options={plan.options}
        seat={0}
        players={trialPlayers(plan, difficulty)}
        say={unchecked(say)}
      />
    </>
  );
}

export function SingleTrial(props: TrialProps & TrialSetup): JSX.Element {
  const { plan, say } = props;
  const difficulties = difficultiesOf(plan);
  const [choice, setChoice] = useState(
    lastChoices.get(plan) ?? { difficulty: at(difficulties, 0), number: 1 },
  );
  lastChoices.set(plan, choice);
  const { difficulty, number } = choice;
  return (
    <>
      <TrialMatch key={`${difficulty} ${number}`} {...props} {...choice} />
      <footer>
        <Select
          bare
          label={t("trial.rival")}
          value={difficulty}
          onChange={(chosen) => setChoice({ number, difficulty: chosen })}
          items={difficulties.map((value) => ({ value, label: botName(value) }))}
        />
        <button
          type="button"
          class="grow"
          onClick={() => setChoice({ difficulty, number: number + 1 })}
        >
          {plan.anotherLabel ? unchecked(say)(plan.anotherLabel) : t("trial.another")}
        </button>
      </footer>
    </>
  );
}
