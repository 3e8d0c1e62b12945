// "Try it": a series against bots, worked out in the browser. Any of its matches can be watched.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { LocalMatch } from "../../../../engine/local-match.ts";
import board from "../../../../games/beasts/board/index.ts";
import { outputOf } from "../../../../games/beasts/board/programs/output.ts";
import { ProgramDriver } from "../../../../games/beasts/board/programs/program-driver.ts";
import {
  MATCHES,
  OPTIONS,
  rivalsOf,
  trialMatch,
} from "../../../../games/beasts/board/programs/trial.ts";
import type { BeastsTypes, Level, View } from "../../../../games/beasts/rules/types.ts";
import type { BoardModule } from "../../../../sdk/board/contract.ts";
import { playersOf } from "../../../../sdk/board/players.tsx";
import { type Say, t } from "../../../../sdk/board/text/catalogue.ts";
import type { Result } from "../../../../sdk/game/contract.ts";
import { seated } from "../../../../sdk/game/viewers.ts";
import { Loading } from "../../../base/ui/Lazy.tsx";
import { Scrubber } from "../../replay/Scrubber.tsx";
import type { TrialProps } from "../languages/syntax.ts";
import { type Still, stillOf } from "./snapshots.ts";
import { practiceSeats } from "./trial-match.ts";

/** The program is told what any beast is told; its author sees everything. */
const BEAST = seated(0);
const AUTHOR = { ...BEAST, omniscient: true };

interface Props extends TrialProps {
  language: "script" | "javascript";
  say: Say;
}

interface Played {
  level: Level;
  stills: Still[];
  result: Result | null;
}

/** Lets the page paint and take taps. */
function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

async function playOut(
  table: LocalMatch<BeastsTypes>,
  driver: ProgramDriver | null,
): Promise<Played> {
  const stills = [stillOf(table, AUTHOR, [])];
  while (!table.result) {
    // One overrun is enough: waiting for it in every round would take minutes.
    if (driver && !driver.stalled) table.apply(0, await driver.answer(table.view(BEAST)));
    stills.push(stillOf(table, AUTHOR, table.step(), stills.at(-1)));
  }
  if (driver && !driver.stalled) await driver.answer(table.view(AUTHOR));
  driver?.stop();
  return { level: table.level, stills, result: table.result };
}

function useSeries({ source, language, say }: Props, level: string): [Played[], done: boolean] {
  const [series, setSeries] = useState<[Played[], boolean]>([[], false]);
  useEffect(() => {
    let wanted = true;
    const play = async (): Promise<void> => {
      const played: Played[] = [];
      for (let done = false; wanted && !done; await breathe()) {
        const driver = language === "javascript" ? new ProgramDriver(source, say) : null;
        played.push(
          await playOut(trialMatch(played.length + 1, level, driver ? undefined : source), driver),
        );
        done = played.length === MATCHES || Boolean(driver?.stalled);
        if (wanted) setSeries([[...played], done]);
      }
    };
    play();
    return () => {
      wanted = false;
    };
  }, [level]);
  return series;
}

function Series({ level, ...props }: Props & { level: string }): JSX.Element {
  const { say, onOutput } = props;
  const [series, done] = useSeries(props, level);
  const [chosen, setChosen] = useState(0);
  const shown = series[chosen];
  const outputs = useMemo(
    () => series.map(({ stills }) => outputOf(stills.at(-1)?.view as View, say)),
    [series],
  );
  // An error is shown from whichever match had one, the chosen match first.
  const faults = outputs.map((lines) => lines.find(({ kind }) => kind === "error"));
  const faulty = faults[chosen] ? chosen : faults.findIndex(Boolean);
  const fault = faults[faulty];
  const output = useMemo(() => {
    const lines = outputs[chosen] ?? [];
    if (!fault || faulty === chosen) return lines;
    return [
      ...lines,
      { ...fault, origin: `${say("trial.inMatch", { number: faulty + 1 })} ${fault.origin}` },
    ];
  }, [outputs, chosen]);
  useEffect(() => onOutput(output), [output]);
  const players = useMemo(
    () => playersOf(practiceSeats(t("editor.you"), rivalsOf(level))),
    [level],
  );
  if (!shown) return <Loading />;

  const ranks = series.map(({ result }) => result?.ranks[0] ?? 0);
  const score = { wins: ranks.filter((rank) => rank === 1).length, matches: series.length };
  return (
    <>
      <p class="outcome" role="status">
        {done ? say("trial.score", score) : t("editor.playing")}{" "}
        {fault && (
          <small>
            {say("trial.inMatch", { number: faulty + 1 })} {fault.text}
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
            aria-label={say("trial.match", { number: index + 1, rank })}
            onClick={() => setChosen(index)}
          >
            {say("trial.place", { rank })}
          </button>
        ))}
      </div>
      <Scrubber
        key={chosen}
        {...shown}
        board={board as BoardModule}
        realTime
        options={OPTIONS}
        seat={0}
        players={players}
        say={say}
      />
    </>
  );
}

export function Trial(props: Props): JSX.Element {
  const [level, setLevel] = useState("easy");
  return (
    <>
      <div class="trial-rivals">
        {["easy", "hard"].map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === level}
            onClick={() => setLevel(one)}
          >
            {props.say(`trial.against.${one}`)}
          </button>
        ))}
      </div>
      <Series key={level} {...props} level={level} />
    </>
  );
}
