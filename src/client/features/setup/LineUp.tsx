import type { JSX } from "preact";
import { MatchFigure } from "../../../sdk/board/ui/MatchFigure.tsx";
import { type SeatCounts, seatsOf } from "./SeatFields.tsx";
import "./setup.css";

const MOST_SHOWN = 12;

/** Pictures the seats that the form asks for. The host is lit. */
export function LineUp({ counts }: { counts: SeatCounts }): JSX.Element {
  return (
    <div class="line-up">
      {seatsOf(counts)
        .slice(0, MOST_SHOWN)
        .map(({ kind }, seat) => {
          const isHost = counts.playing && seat === 0;
          return (
            <MatchFigure
              key={`${seat} ${kind}`}
              seat={seat}
              bot={kind === "bot"}
              lit={isHost}
              mood={isHost ? "waving" : "calm"}
            />
          );
        })}
    </div>
  );
}
