import type { JSX } from "preact";
import { Chart } from "../../../sdk/board/panels/Chart.tsx";
import { SeatTable } from "../../../sdk/board/panels/SeatTable.tsx";
import { formatDuration } from "../../../sdk/board/text/duration.ts";
import { epochKey } from "../rules/epoch-key.ts";
import type { Props } from "./types.ts";

export function Standings({ transition: { view }, players, say }: Props): JSX.Element {
  const epochs = (seat: number): number[] =>
    view.sectors.flatMap(({ tower }) => (tower?.owner === seat ? tower.epoch : []));
  const best = (seat: number): string =>
    epochs(seat).length > 0 ? say(epochKey(Math.max(...epochs(seat)))) : "–";
  const columns = [
    { title: say("summary.towers"), of: (seat: number) => epochs(seat).length },
    { title: say("summary.epoch"), of: best },
  ];
  return <SeatTable players={players} columns={columns} />;
}

export function Summary(props: Props): JSX.Element {
  const { transition, level, players, say } = props;
  const { view } = transition;
  const samples = Object.values(view.history);
  const lines = players.map(({ label }, seat) => ({
    label,
    seat,
    values: [view.options.men + level.figures.extraMen, ...samples.map((men) => men[seat] ?? 0)],
  }));
  return (
    <>
      <Standings {...props} />
      {samples.length > 0 && (
        <Chart
          title={say("summary.chart")}
          lines={lines}
          times={[0, ...Object.keys(view.history).map(Number)]}
          first={formatDuration(0)}
          last={formatDuration(view.step)}
        />
      )}
    </>
  );
}
