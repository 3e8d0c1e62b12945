import type { JSX } from "preact";
import { MatchFigure, type Mood } from "../../../sdk/board/ui/MatchFigure.tsx";
import "./podium.css";

export interface Place {
  /** The seat sets the figure's colour and symbol. */
  seat: number;
  rank: number;
  name: string;
  mood?: Mood;
  bot?: boolean;
  unseated?: boolean;
}

/** Stands up to four players on steps. They are given best first, and those of rank 1 are lit. */
export function Podium({ places }: { places: Place[] }): JSX.Element {
  return (
    <ol class="podium">
      {places.map(({ rank, name, ...figure }) => (
        <li key={figure.seat} data-rank={rank}>
          <MatchFigure mood={rank === 1 ? "cheering" : "calm"} lit={rank === 1} {...figure} />
          <div class="step">
            <b>{rank}</b>
            <bdi>{name}</bdi>
          </div>
        </li>
      ))}
    </ol>
  );
}
