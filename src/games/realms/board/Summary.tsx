import type { JSX } from "preact";
import { Chart } from "../../../sdk/board/panels/Chart.tsx";
import { SeatName } from "./panels/SeatName.tsx";
import { scoresByRound } from "./scores.ts";
import type { Props } from "./types.ts";

export function ScoreChart({
  transition: { view },
  players,
  result,
  say,
}: Props): JSX.Element | null {
  const rounds = scoresByRound(view, result !== null);
  const lines = players.map(({ label }, seat) => ({
    label,
    seat,
    values: rounds.map((scores) => scores[seat] ?? 0),
  }));
  return rounds.length > 1 ? <Chart title={say("summary.chart")} lines={lines} /> : null;
}

export function Summary(props: Props): JSX.Element {
  const {
    transition: { view },
    players,
    result,
    say,
  } = props;
  const rankOf = (seat: number): number => result?.ranks[seat] ?? 0;
  const realms = [...view.realms.entries()].sort(([a], [b]) => rankOf(a) - rankOf(b));
  return (
    <>
      <p class="quiet">{say("summary.formula", view.figures.score)}</p>
      <table class="seat-table">
        <tbody>
          {realms.map(
            ([seat, { out, tally }]) =>
              tally && (
                <tr key={seat}>
                  <SeatName board={props} seat={seat} />
                  {/* A realm that is out ranks by when it fell, whatever points it has left. */}
                  {out ? (
                    <td>{say(players[seat]?.resigned ? "board.resigned" : "board.out")}</td>
                  ) : (
                    <td>
                      {tally.castles}×{view.figures.score.castles} + {tally.soldiers}×
                      {view.figures.score.soldiers} + {tally.collected}×
                      {view.figures.score.collected} = <b>{tally.score}</b>
                    </td>
                  )}
                </tr>
              ),
          )}
        </tbody>
      </table>
      <ScoreChart {...props} />
    </>
  );
}
