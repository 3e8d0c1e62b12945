import type { JSX } from "preact";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { headcount, stepsLeft } from "../../rules/outcome.ts";
import type { Alert } from "../alerts.ts";
import type { Controls } from "../controls.ts";
import { compactNumber, sectorName } from "../describe.ts";

const MAX_ALERTS = 2;

export function Hud({ controls, alerts }: { controls: Controls; alerts: Alert[] }): JSX.Element {
  const { view, level, say, pick } = controls;
  const time = formatDuration(stepsLeft(view));
  return (
    <div class="hud">
      <span class="chip" role="timer" aria-label={say("board.clock", { time })}>
        {time}
      </span>
      {view.seat !== null && view.phase === "playing" && alerts.length === 0 && (
        <span class="chip">
          {say("board.men", { count: compactNumber(headcount(view, view.seat)) })}
        </span>
      )}
      {alerts.slice(0, MAX_ALERTS).map(({ sector, kind }) => (
        <button
          key={sector}
          type="button"
          class={kind === "fighting" ? "chip" : "chip warning"}
          onClick={() => pick({ sector, tab: "defence", aim: null })}
        >
          {say(`board.${kind}`, { sector: sectorName(level, sector) })}
        </button>
      ))}
    </div>
  );
}
