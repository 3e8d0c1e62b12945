// Shows the player's men and the time, which open the standings, and the most urgent alert.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { formatDuration } from "../../../../sdk/board/text/duration.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { headcount, stepsLeft } from "../../rules/outcome.ts";
import { compactNumber, sectorName } from "../describe.ts";
import { idler } from "../models/workers.ts";
import type { Alert } from "../play/alerts.ts";
import type { Controls } from "../play/controls.ts";
import { Standings } from "../Summary.tsx";

export function Hud({
  controls,
  alerts: [alert],
}: {
  controls: Controls;
  alerts: Alert[];
}): JSX.Element {
  const { view, level, say, board, show } = controls;
  const [open, setOpen] = useState(false);
  const { seat } = view;
  const time = formatDuration(stepsLeft(view));
  const count = seat === null ? "" : compactNumber(headcount(view, seat));
  return (
    <>
      <button
        type="button"
        class="floating-card corner-card epochs-hud"
        title={say("board.standings")}
        onClick={() => setOpen(true)}
      >
        {seat !== null && (
          <b role="img" aria-label={say("board.men", { count })}>
            <Portrait instance={{ model: idler, seat }} size={22} />
            {count}
          </b>
        )}
        <small role="img" aria-label={say("board.clock", { time })}>
          {time}
        </small>
      </button>
      {alert && (
        <button type="button" class="warning-chip epochs-alert" onClick={() => show(alert.sector)}>
          {say(`board.${alert.kind}`, { sector: sectorName(level, alert.sector) })}
        </button>
      )}
      {open && (
        <Dialog title={say("board.standings")} onClose={() => setOpen(false)}>
          <Standings {...board} />
          <p class="quiet">{say("goal")}</p>
        </Dialog>
      )}
    </>
  );
}
