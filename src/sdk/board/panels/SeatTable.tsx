import type { JSX } from "preact";
import { Badge, type Player } from "../players.tsx";

export interface Column {
  title: string;
  of(seat: number): string | number;
}

/** Shows a table with one row for each seat. */
export function SeatTable({
  players,
  columns,
}: {
  players: Player[];
  columns: Column[];
}): JSX.Element {
  return (
    <table class="seat-table">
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
