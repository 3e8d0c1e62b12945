// Shows the resources, the remaining time and warnings over the map.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Picture } from "../../../../sdk/board/panels/Action.tsx";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import type { Camera } from "../../../../sdk/board/viewport/camera.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { at } from "../../../../sdk/game/json.ts";
import { ALARM_EVERY } from "../../rules/figures.ts";
import type { View } from "../../rules/types.ts";
import { nextWave } from "../../rules/wave-schedule.ts";
import { resourceAppearance } from "../art.ts";
import { nameOf } from "../describe.ts";
import type { Props } from "../types.ts";

const compact = new Intl.NumberFormat(undefined, { notation: "compact" });

export function Hud({
  board,
  view,
  camera,
}: {
  board: Props;
  view: View;
  camera: Camera;
}): JSX.Element {
  const { level, say, transition, seat } = board;
  const { me, tick } = view;
  const wave = nextWave(level, tick + 1);
  const alarm = useRef<{ cell: number; tick: number } | null>(null);
  for (const event of transition.events) {
    if (event.type === "attacked" && event.owner === seat) alarm.current = { cell: event.at, tick };
  }
  const raised = alarm.current;
  const recent = raised && tick >= raised.tick && tick < raised.tick + ALARM_EVERY / 2;

  return (
    <div class="hud">
      {me?.stock.map((amount, index) => {
        const balance = at(me.balance, index);
        const change = balance < 0 ? `−${-balance}` : `+${balance}`;
        const resource = nameOf(at(level.economy.resources, index), say);
        return (
          <span
            key={index}
            class={me.short[index] ? "chip warning" : "chip"}
            role="img"
            aria-label={say("board.stock", { resource, amount, change })}
          >
            <Picture svg={resourceAppearance(level.economy, index).icon} />
            {amount < 10_000 ? amount : compact.format(amount)}
            <small class={balance < 0 ? "falling" : undefined}>{change}</small>
          </span>
        );
      })}
      <span class="chip">{formatDuration(level.limit - tick)}</span>
      {me && level.mode === "prosperity" && (
        <span class="chip">{say("board.worth", { worth: me.worth })}</span>
      )}
      {wave && (
        <span class="chip">
          {say("board.wave", { wave: wave.wave, time: formatDuration(wave.tick - tick) })}
        </span>
      )}
      {recent && (
        <button
          type="button"
          class="chip warning"
          onClick={() => camera.glideTo(centreOf(level.size, raised.cell))}
        >
          {say("board.attacked")}
        </button>
      )}
    </div>
  );
}
