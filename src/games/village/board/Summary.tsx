import type { JSX } from "preact";
import { Chart } from "../../../sdk/board/panels/Chart.tsx";
import { SeatTable } from "../../../sdk/board/panels/SeatTable.tsx";
import { formatDuration } from "../../../sdk/board/text/duration.ts";
import type { Statistics } from "../rules/types.ts";
import type { Props } from "./types.ts";

const MEASURES: (keyof Statistics)[] = ["worth", "gathered", "workers", "soldiers"];

/** Shows each seat's latest statistics. */
export function Standings({ transition: { view }, level, players, say }: Props): JSX.Element {
  const tallies = Object.values(view.history).at(-1);
  const columns = (["worth", "workers", "soldiers"] as const).map((measure) => ({
    title: say(`summary.${measure}`),
    of: (seat: number) => tallies?.[seat]?.[measure] ?? "–",
  }));
  const hasTeams = level.mode !== "defence" && new Set(level.teams).size < players.length;
  const teams = { title: say("summary.team"), of: (seat: number) => (level.teams[seat] ?? 0) + 1 };
  return <SeatTable players={players} columns={hasTeams ? [teams, ...columns] : columns} />;
}

export function Summary(props: Props): JSX.Element {
  const { transition, players, say } = props;
  const { view } = transition;
  const samples = Object.values(view.history);
  const measures = MEASURES.filter((measure) => samples.flat().some((tally) => tally[measure] > 0));
  return (
    <>
      <Standings {...props} />
      {measures.map((measure) => (
        <Chart
          key={measure}
          title={say(`summary.${measure}`)}
          first={formatDuration(0)}
          last={formatDuration(view.tick)}
          lines={players.map(({ label }, seat) => ({
            label,
            seat,
            values: samples.map((tallies) => tallies[seat]?.[measure] ?? 0),
          }))}
        />
      ))}
    </>
  );
}
