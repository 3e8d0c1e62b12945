import cover from "cover:../cover.ts";
import type { JSX } from "preact";
import { Banner } from "../../../../sdk/board/ui/Banner.tsx";
import { ScoreChart } from "../Summary.tsx";
import type { Props } from "../types.ts";
import { SeatName } from "./SeatName.tsx";

export function Standings({ board }: { board: Props }): JSX.Element {
  const { transition, say } = board;
  const { realms, history, me } = transition.view;
  const latestScores = Object.values(history).at(-1);
  return (
    <table class="seat-table">
      <tbody>
        {realms.map(({ out, tally }, seat) => (
          <tr key={seat}>
            <SeatName board={board} seat={seat} />
            <td>
              {out
                ? say("board.out")
                : ((seat === me?.seat ? me : tally)?.score ?? latestScores?.[seat] ?? "–")}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The scoreboard is for someone who only watches, and replaces a map that would be all fog. */
export function Scoreboard({ board }: { board: Props }): JSX.Element {
  const { transition, say } = board;
  const { round, rounds } = transition.view;
  return (
    <div class="realms-scoreboard">
      <section class="page stack">
        <Banner cover={cover}>
          <p>{say("board.round", { round, rounds })}</p>
        </Banner>
        <p class="notice">{say("board.fogged")}</p>
        <Standings board={board} />
        <ScoreChart {...board} />
      </section>
    </div>
  );
}
