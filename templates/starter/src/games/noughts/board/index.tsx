import { type BoardComponentProps, colourOf } from "matchstick/board";
import type { noughts } from "../index.ts";
import "./board.css";

const PATHS = ["M3 3l6 6M9 3l-6 6", "M6 2.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 1 0 0-7"];

export default function Board(props: BoardComponentProps<typeof noughts>) {
  const { view, seat, canAct, pending, send, say } = props;
  // A tap shows at once, before the server has answered.
  const cells = view.cells.map((mark, cell) => (pending[0]?.cell === cell ? seat : mark));
  const nameOf = (mark: number | null) =>
    say(mark === null ? "board.mark.none" : mark === 0 ? "board.mark.0" : "board.mark.1");
  return (
    <div class="noughts">
      {seat !== null && <h2>{say("board.you", { mark: nameOf(seat) })}</h2>}
      <div class="cells">
        {cells.map((mark, cell) => (
          <button
            key={cell}
            type="button"
            class={view.line.includes(cell) ? "won" : ""}
            aria-label={say("board.cell", {
              row: Math.floor(cell / 3) + 1,
              column: (cell % 3) + 1,
              mark: nameOf(mark),
            })}
            disabled={!canAct || mark !== null || pending.length > 0}
            onClick={() => send({ cell })}
          >
            {mark !== null && (
              <svg viewBox="0 0 12 12" aria-hidden="true">
                <path d={PATHS[mark]} pathLength={1} stroke={colourOf(mark)} />
              </svg>
            )}
          </button>
        ))}
      </div>
    </div>
  );
}
