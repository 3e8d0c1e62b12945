import type { JSX } from "preact";
import { Badge } from "../../../../sdk/board/players.tsx";
import { Banner } from "../../../../sdk/board/ui/Banner.tsx";
import { BANNER } from "../banner.ts";
import { ScoreChart } from "../Summary.tsx";
import type { Props } from "../types.ts";

/**
 * Shows the scores to someone who only watches. With `fullPage`, they replace a map that would be
 * all fog.
 */
export function Standings({ board, fullPage }: { board: Props; fullPage?: boolean }): JSX.Element {
  const { transition, players, say } = board;
  const { realms, history, round, rounds, me } = transition.view;
  const latestScores = Object.values(history).at(-1);
  const table = (
    <table class="seat-table">
      <tbody>
        {realms.map(({ out, tally }, seat) => (
          <tr key={seat}>
            <th scope="row">
              <Badge seat={seat} /> <bdi>{players[seat]?.label}</bdi>
            </th>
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
  if (!fullPage) {
    const fallen = me && realms[me.seat]?.out && transition.view.turn !== null;
    return (
      <>
        {table}
        <p class="realms-step">{say(fallen ? "board.fallen" : "hint.look")}</p>
      </>
    );
  }
  return (
    <div class="realms-scoreboard">
      <section class="page stack">
        <Banner art={BANNER}>
          <p>{say("board.round", { round, rounds })}</p>
        </Banner>
        <p class="notice">{say("board.fogged")}</p>
        {table}
        <ScoreChart {...board} />
      </section>
    </div>
  );
}
