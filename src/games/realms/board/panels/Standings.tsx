import cover from "cover:../cover.ts";
import type { JSX } from "preact";
import { Banner } from "../../../../sdk/board/ui/Banner.tsx";
import { hasAllies } from "../../rules/teams.ts";
import { ScoreChart } from "../Summary.tsx";
import type { Props } from "../types.ts";
import { SeatName } from "./SeatName.tsx";

export function Standings({ board }: { board: Props }): JSX.Element {
  const { transition, say } = board;
  const { realms, history, me, teams } = transition.view;
  const latestScores = Object.values(history).at(-1);
  const scoreOf = (seat: number): number | undefined =>
    (seat === me?.seat ? me : realms[seat]?.tally)?.score ?? latestScores?.[seat];
  const totalOf = (team: number): number =>
    realms.reduce(
      (sum, { out }, seat) => sum + (teams[seat] === team && !out ? (scoreOf(seat) ?? 0) : 0),
      0,
    );
  return (
    <table class="seat-table">
      <tbody>
        {realms.map(({ out }, seat) => (
          <tr key={seat}>
            <SeatName board={board} seat={seat} />
            <td>{out ? say("board.out") : (scoreOf(seat) ?? "–")}</td>
          </tr>
        ))}
      </tbody>
      {hasAllies(transition.view) && latestScores && (
        <tfoot>
          {[...new Set(teams)].map((team) => (
            <tr key={team}>
              <th scope="row">{say("board.team", { team: team + 1 })}</th>
              <td>
                <b>{totalOf(team)}</b>
              </td>
            </tr>
          ))}
        </tfoot>
      )}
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
