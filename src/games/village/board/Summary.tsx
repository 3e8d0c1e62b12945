import type { JSX } from "preact";
import { Chart } from "../../../sdk/board/panels/Chart.tsx";
import { Figures } from "../../../sdk/board/panels/Figures.tsx";
import { clock } from "../../../sdk/board/text/clock.ts";
import type { Statistics } from "../rules/types.ts";
import type { Props } from "./types.ts";

const MEASURES: (keyof Statistics)[] = ["worth", "gathered", "workers", "soldiers"];

/** By the latest tally. */
export function Standings({ scene: { view }, players, say }: Props): JSX.Element {
  const tallies = Object.values(view.history).at(-1);
  const columns = (["worth", "workers", "soldiers"] as const).map((measure) => ({
    title: say(`summary.${measure}`),
    of: (seat: number) => tallies?.[seat]?.[measure] ?? "–",
  }));
  return <Figures players={players} columns={columns} />;
}

export function Summary(props: Props): JSX.Element {
  const { scene, players, say } = props;
  const { view } = scene;
  const moments = Object.values(view.history);
  const measures = MEASURES.filter((measure) => moments.flat().some((tally) => tally[measure] > 0));
  return (
    <>
      <Standings {...props} />
      {measures.map((measure) => (
        <Chart
          key={measure}
          title={say(`summary.${measure}`)}
          first={clock(0)}
          last={clock(view.tick)}
          lines={players.map(({ label }, seat) => ({
            label,
            seat,
            values: moments.map((tallies) => tallies[seat]?.[measure] ?? 0),
          }))}
        />
      ))}
    </>
  );
}
