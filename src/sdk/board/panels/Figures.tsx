import type { JSX } from "preact";
import { Badge, type Player } from "../players.tsx";

export interface Column {
  title: string;
  of(seat: number): string | number;
}

/** How the sides stand: a row for each seat. */
export function Figures({
  players,
  columns,
}: {
  players: Player[];
  columns: Column[];
}): JSX.Element {
  return (
    <table class="figures">
      <thead>
        <tr>
          <td />
          {columns.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ label }, seat) => (
          <tr key={seat}>
            <th scope="row">
              <Badge seat={seat} /> <bdi>{label}</bdi>
            </th>
            {columns.map(({ title, of }) => (
              <td key={title}>{of(seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
