import type { JSX } from "preact";
import { Badge } from "../../players.tsx";
import { Chart } from "../kit/Chart.tsx";
import { clock } from "../kit/clock.ts";
import type { Props } from "./describe.ts";

export function Summary({ scene: { view }, players, say }: Props): JSX.Element {
  const moments = Object.values(view.history);
  const lines = players.map(({ label }, seat) => ({
    label,
    seat,
    values: [view.options.men, ...moments.map((men) => men[seat] ?? 0)],
  }));
  return (
    <>
      <table class="figures">
        <thead>
          <tr>
            {["side", "towers", "epoch"].map((column) => (
              <th key={column} scope="col">
                {say(`summary.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map(({ label }, seat) => {
            const epochs = view.sectors.flatMap(({ tower }) =>
              tower?.owner === seat ? tower.epoch : [],
            );
            return (
              <tr key={seat}>
                <th scope="row">
                  <Badge seat={seat} /> <bdi>{label}</bdi>
                </th>
                <td>{epochs.length}</td>
                <td>{epochs.length > 0 ? say(`epoch.${Math.max(...epochs)}`) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {moments.length > 0 && (
        <Chart
          title={say("summary.chart")}
          lines={lines}
          first={clock(0)}
          last={clock(view.step)}
        />
      )}
    </>
  );
}
