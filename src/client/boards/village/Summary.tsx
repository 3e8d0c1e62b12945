import type { JSX } from "preact";
import type { Tally } from "../../../games/village/types.ts";
import { Badge } from "../../players.tsx";
import { Chart } from "../kit/Chart.tsx";
import { clock } from "../kit/clock.ts";
import type { Props } from "./describe.ts";

const MEASURES: (keyof Tally)[] = ["worth", "gathered", "workers", "soldiers"];

export function Summary({ scene: { view }, players, say }: Props): JSX.Element {
  const moments = Object.values(view.history);
  const measures = MEASURES.filter((measure) => moments.flat().some((tally) => tally[measure] > 0));
  return (
    <>
      <table class="figures">
        <tbody>
          {players.map(({ label }, seat) => (
            <tr key={seat}>
              <th scope="row">
                <Badge seat={seat} /> <bdi>{label}</bdi>
              </th>
              <td>{say("board.worth", { worth: moments.at(-1)?.[seat]?.worth ?? 0 })}</td>
            </tr>
          ))}
        </tbody>
      </table>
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
