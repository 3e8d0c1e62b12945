import type { JSX } from "preact";
import type { Standing } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";

interface StandingsProps {
  rows: Standing[];
  me?: number;
  /** Returns a note to show after a pupil's name. */
  note?(pupil: number): string | null | undefined;
}

export function Standings({ rows, me, note }: StandingsProps): JSX.Element {
  // The tie-break column is shown only if it separates two pupils.
  const decides = rows.some((row) =>
    rows.some(({ points, rank }) => points === row.points && rank !== row.rank),
  );
  const columns = [
    "rank",
    "nickname",
    "points",
    ...(decides ? ["opposition" as const] : []),
    "wins",
    "played",
  ] as const;
  return (
    <table class="standings">
      {decides && <caption class="quiet">{t("class.opposition.about")}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              <span>{t(`class.${column}`)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ pupil, rank, name, points, opposition, wins, played }) => (
          <tr key={pupil} class={pupil === me ? "me" : undefined}>
            <td>
              <span class={`medal rank-${rank}`}>{rank}</span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi> <small>{note?.(pupil)}</small>
            </th>
            <td>
              <b>{points.toLocaleString()}</b>
            </td>
            {decides && <td>{opposition.toLocaleString()}</td>}
            <td>{wins}</td>
            <td>{played}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
