import type { JSX } from "preact";
import { Chart } from "../../../sdk/board/panels/Chart.tsx";
import type { Props } from "./types.ts";

export function Summary({ transition: { view }, players, say }: Props): JSX.Element {
  const rounds = [...Object.values(view.history), view.teams.map(({ hp }) => hp)];
  const lines = players.map(({ label }, seat) => ({
    label,
    seat,
    values: rounds.map((hp) => hp[seat] ?? 0),
  }));
  return <Chart title={say("summary.chart")} lines={lines} first={0} last={view.round} />;
}
