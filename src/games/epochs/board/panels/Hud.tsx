import type { JSX } from "preact";
import { clock } from "../../../../sdk/board/text/clock.ts";
import { headcount, stepsLeft } from "../../rules/outcome.ts";
import type { Alert } from "../alerts.ts";
import type { Controls } from "../controls.ts";
import { sectorName, short } from "../describe.ts";

const MOST_ALERTS = 2;

export function Hud({ controls, alerts }: { controls: Controls; alerts: Alert[] }): JSX.Element {
  const { view, level, say, pick } = controls;
  const time = clock(stepsLeft(view));
  return (
    <div class="hud">
      <span class="chip" role="timer" aria-label={say("board.clock", { time })}>
        {time}
      </span>
      {view.seat !== null && view.phase === "playing" && alerts.length === 0 && (
        <span class="chip">{say("board.men", { count: short(headcount(view, view.seat)) })}</span>
      )}
      {alerts.slice(0, MOST_ALERTS).map(({ sector, kind }) => (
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
