import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardModule } from "../../../../sdk/board/contract.ts";
import { playersOf } from "../../../../sdk/board/players.tsx";
import { type Say, t } from "../../../../sdk/board/text/catalogue.ts";
import type { GameTypes, Result } from "../../../../sdk/game/contract.ts";
import { seated } from "../../../../sdk/game/viewers.ts";
import { Loading } from "../../../base/ui/Lazy.tsx";
import { Scrubber } from "../../replay/Scrubber.tsx";
import type { OutputLine, TrialProps } from "../languages/syntax.ts";
import { type Still, stillOf } from "./snapshots.ts";
import { type Practice, practiceMatch, practiceSeats } from "./trial-match.ts";

/** The page stays responsive while the match is worked out. */
const SLICE_MS = 12;
const YOU = seated(0);

interface Props<T extends GameTypes> extends TrialProps, Omit<Practice<T>, "source"> {
  board: BoardModule<T>;
  say: Say;
  outputOf(view: T["view"]): OutputLine[];
}

interface Played {
  level: unknown;
  stills: Still[];
  result: Result | null;
}

/** The program against bots, played in the browser and shown as a replay. A new `key` plays anew. */
export function Trial<T extends GameTypes>(props: Props<T>): JSX.Element {
  const { rules, options, rivals, board, say } = props;
  const [played, setPlayed] = useState<Played | null>(null);

  useEffect(() => {
    const table = practiceMatch(props);
    const stills = [stillOf(table, YOU, [])];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const playOn = (): void => {
      const until = performance.now() + SLICE_MS;
      while (!table.result && performance.now() < until)
        stills.push(stillOf(table, YOU, table.step(), stills.at(-1)));
      setPlayed({ level: table.level, stills: [...stills], result: table.result });
      props.onOutput(props.outputOf(table.view(YOU)));
      if (!table.result) timer = setTimeout(playOn);
    };
    playOn();
    return () => clearTimeout(timer);
  }, []);

  if (!played) return <Loading />;
  const players = playersOf(practiceSeats(t("editor.you"), rivals));
  const ranks = played.result?.ranks;
  const verdict = ranks
    ? t("editor.placed", { rank: ranks[0] ?? 0, seats: ranks.length })
    : t("editor.playing");
  const won = ranks?.every((rank, seat) => (rank === 1) === (seat === 0));
  return (
    <>
      <p class="outcome" role="status">
        {won ? t("editor.won") : verdict}
      </p>
      <Scrubber
        {...played}
        board={board as BoardModule}
        realTime={rules.realTime}
        options={options}
        seat={0}
        players={players}
        say={say}
      />
    </>
  );
}
