import type { JSX } from "preact";
import { isContested, threatsTo } from "../../../games/epochs/forces.ts";
import { headcount, stepsLeft } from "../../../games/epochs/outcome.ts";
import type { View } from "../../../games/epochs/types.ts";
import { clock } from "../kit/clock.ts";
import type { Controls } from "./controls.ts";
import { sectorName, short } from "./describe.ts";

export interface Alert {
  sector: number;
  kind: "missile" | "attacked" | "approached";
}

const MOST_ALERTS = 2;

/** Dangers to the viewer's towers and building sites. */
export function alertsOf(view: View): Alert[] {
  const { seat } = view;
  if (seat === null) return [];
  return view.sectors.flatMap((here, sector): Alert[] => {
    if (!(here.tower ? here.tower.owner === seat : here.armies[seat])) return [];
    if (Object.values(view.missiles).some(({ to }) => to === sector))
      return [{ sector, kind: "missile" }];
    if (isContested(view, here, seat)) return [{ sector, kind: "attacked" }];
    return threatsTo(view, sector, seat).length > 0 ? [{ sector, kind: "approached" }] : [];
  });
}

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
          class="chip warning"
          onClick={() => pick({ sector, tab: "defence", aim: null })}
        >
          {say(`board.${kind}`, { sector: sectorName(level, sector) })}
        </button>
      ))}
    </div>
  );
}
