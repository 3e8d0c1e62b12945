import { Fragment, type JSX } from "preact";
import { Glyph } from "../../../sdk/board/panels/Glyph.tsx";
import { MatchFigure } from "../../../sdk/board/ui/MatchFigure.tsx";
import { type SeatCounts, seatsOf } from "./SeatFields.tsx";
import "./setup.css";

const MOST_SHOWN = 12;

/** Pictures the seats that the form asks for. The host is lit, and a sword stands between two teams. */
export function LineUp({ counts }: { counts: SeatCounts }): JSX.Element {
  const shown = seatsOf(counts)
    .slice(0, MOST_SHOWN)
    .map(({ kind, team = 0 }, seat) => ({ kind, team, seat }))
    .sort((a, b) => a.team - b.team);
  return (
    <div class="line-up">
      {shown.map(({ kind, team, seat }, index) => {
        const isHost = counts.playing && seat === 0;
        return (
          <Fragment key={`${seat} ${kind}`}>
            {team !== (shown[index - 1]?.team ?? team) && <Glyph name="sword" />}
            <MatchFigure
              seat={seat}
              bot={kind === "bot"}
              lit={isHost}
              mood={isHost ? "waving" : "calm"}
            />
          </Fragment>
        );
      })}
    </div>
  );
}
