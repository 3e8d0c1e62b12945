// Shows the population and the remaining time, and warns of waves and attacks.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { ALARM_EVERY } from "../../rules/figures.ts";
import type { View } from "../../rules/types.ts";
import { nextWave } from "../../rules/wave-schedule.ts";
import { PEOPLE } from "../models/people.ts";
import type { Props } from "../types.ts";

interface HudProps {
  board: Props;
  view: View;
  look(cell: number): void;
  goHome(): void;
}

function Warning({
  board: { level, say, transition, seat, result },
  view: { tick },
  look,
}: HudProps): JSX.Element | null {
  const alarm = useRef<{ cell: number; tick: number } | null>(null);
  for (const event of transition.events) {
    if (event.type === "attacked" && event.owner === seat) alarm.current = { cell: event.at, tick };
  }
  const raised = alarm.current;
  const wave = nextWave(level, tick + 1);
  if (result) return null;
  if (raised && tick >= raised.tick && tick < raised.tick + ALARM_EVERY / 2)
    return (
      <button type="button" class="warning-chip" onClick={() => look(raised.cell)}>
        <Glyph name="sword" />
        {say("board.attacked")}
      </button>
    );
  return (
    wave && (
      <p class="warning-chip village-wave">
        {say("board.wave", { wave: wave.wave, time: formatDuration(wave.tick - tick) })}
      </p>
    )
  );
}

export function Hud(props: HudProps): JSX.Element {
  const { board, view, goHome } = props;
  const { level, say } = board;
  const { me, tick } = view;
  const population = me?.population;
  return (
    <>
      <button
        type="button"
        class="floating-card corner-card village-hud"
        title={say("board.home")}
        onClick={goHome}
      >
        {population && (
          <b
            role="img"
            aria-label={say("board.population", population)}
            class={population.used >= population.room ? "falling" : undefined}
          >
            <Portrait instance={{ model: PEOPLE.worker, seat: me.seat }} size={24} />
            {population.used}/{population.room}
          </b>
        )}
        <span>
          {formatDuration(level.limit - tick)}
          {me && level.mode === "prosperity" && !level.goal && (
            <small>{say("board.worth", { worth: me.worth })}</small>
          )}
        </span>
      </button>
      <Warning {...props} />
    </>
  );
}
