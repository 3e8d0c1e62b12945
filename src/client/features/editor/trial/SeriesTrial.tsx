// Runs a trial of many matches. It reports the program's wins, and any of the matches can be watched.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { LocalMatch } from "../../../../engine/local-match.ts";
import type { JavaScriptDriver, TrialPlan } from "../../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { seated } from "../../../../sdk/game/viewers.ts";
import { botName } from "../../../base/games/seats.ts";
import { Scrubber } from "../../replay/Scrubber.tsx";
import type { TrialProps, TrialSetup } from "./props.ts";
import { snapshotOf } from "./snapshots.ts";
import { difficultiesOf, type Recording, trialMatch, trialPlayers } from "./trial-match.ts";
import "./series.css";

/** The program sees what its seat may see, and its author sees everything. */
const PROGRAM = seated(0);
const AUTHOR = { ...PROGRAM, omniscient: true };

interface Props extends TrialProps, TrialSetup {
  series: NonNullable<TrialPlan["series"]>;
}

/** Lets the page paint and handle taps. */
function yieldToPage(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

async function record(match: LocalMatch, driver?: JavaScriptDriver): Promise<Recording> {
  const snapshots = [snapshotOf(match, AUTHOR, [])];
  while (!match.result) {
    // A program that ran too long is not called again, because waiting in every round would take minutes.
    if (driver && !driver.stalled) match.apply(0, await driver.answer(match.view(PROGRAM)));
    snapshots.push(snapshotOf(match, AUTHOR, match.step(), snapshots.at(-1)));
  }
  if (driver && !driver.stalled) await driver.answer(match.view(AUTHOR));
  driver?.stop();
  return { level: match.level, snapshots, result: match.result };
}

function useRecordings(props: Props, difficulty: string): [Recording[], done: boolean] {
  const { plan, series, source, language, say } = props;
  const [progress, setProgress] = useState<[Recording[], boolean]>([[], false]);
  useEffect(() => {
    let wanted = true;
    const play = async (): Promise<void> => {
      const played: Recording[] = [];
      for (let done = false; wanted && !done; await yieldToPage()) {
        const driver =
          language === "javascript" ? series.driver?.(source, unchecked(say)) : undefined;
        const match = trialMatch(plan, difficulty, played.length + 1, driver ? undefined : source);
        played.push(await record(match, driver));
        done = played.length === series.matches || Boolean(driver?.stalled);
        if (wanted) setProgress([[...played], done]);
      }
    };
    play();
    return () => {
      wanted = false;
    };
  }, [difficulty]);
  return progress;
}

function Series({ difficulty, ...props }: Props & { difficulty: string }): JSX.Element {
  const { plan, board, say, onOutput } = props;
  const [series, done] = useRecordings(props, difficulty);
  const [chosen, setChosen] = useState(0);
  const shown = series[chosen];
  const outputs = useMemo(
    () => series.map(({ snapshots }) => plan.outputOf(snapshots.at(-1)?.view, unchecked(say))),
    [series],
  );
  // An error is shown from whichever match had one, the chosen match first.
  const errors = outputs.map((lines) => lines.find(({ kind }) => kind === "error"));
  const failedMatch = errors[chosen] ? chosen : errors.findIndex(Boolean);
  const error = errors[failedMatch];
  const output = useMemo(() => {
    const lines = outputs[chosen] ?? [];
    if (!error || failedMatch === chosen) return lines;
    return [
      ...lines,
      { ...error, origin: `${t("trial.inMatch", { number: failedMatch + 1 })} ${error.origin}` },
    ];
  }, [outputs, chosen]);
  useEffect(() => onOutput(output), [output]);
  const players = useMemo(() => trialPlayers(plan, difficulty), [difficulty]);
  if (!shown) return <Loading />;

  const ranks = series.map(({ result }) => result?.ranks[0] ?? 0);
  const score = { wins: ranks.filter((rank) => rank === 1).length, matches: series.length };
  return (
    <>
      <p class="outcome" role="status">
        {done ? t("trial.score", score) : t("editor.playing")}{" "}
        {error && (
          <small>
            {t("trial.inMatch", { number: failedMatch + 1 })} {error.text}
          </small>
        )}
      </p>
      <div class="trial-matches">
        {ranks.map((rank, index) => (
          <button
            key={index}
            type="button"
            class={rank === 1 ? "won" : undefined}
            aria-pressed={index === chosen}
            aria-label={t("trial.match", { number: index + 1, rank })}
            onClick={() => setChosen(index)}
          >
            {t("trial.place", { rank })}
          </button>
        ))}
      </div>
      <Scrubber
        key={chosen}
        {...shown}
        board={board}
        realTime={plan.rules.realTime}
        options={plan.options}
        seat={0}
        players={players}
        say={unchecked(say)}
      />
    </>
  );
}

export function SeriesTrial(props: Props): JSX.Element {
  const difficulties = difficultiesOf(props.plan);
  const [difficulty, setDifficulty] = useState(at(difficulties, 0));
  return (
    <>
      <div class="trial-rivals">
        {difficulties.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === difficulty}
            onClick={() => setDifficulty(one)}
          >
            {unchecked(props.say)(`trial.against.${one}`, {}, botName(one))}
          </button>
        ))}
      </div>
      <Series key={difficulty} {...props} difficulty={difficulty} />
    </>
  );
}
