import type { JSX } from "preact";
import { addText, t } from "../../../../sdk/board/text/catalogue.ts";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { matchMessages } from "../../../base/text/en/match.ts";
import type { Session } from "../session.ts";
import "./stand-in-bar.css";

addText(matchMessages);

/** Stands above the board for as long as a bot plays the viewer's seat. */
export default function StandInBar({ session }: { session: Session }): JSX.Element {
  const [run, busy] = useTask();
  const takeBack = (): void =>
    run(() => session.call("POST /api/matches/{id}/stand-in", { body: { on: false } }));
  return (
    <div class="row stand-in-bar">
      <b role="status">{t("status.standIn")}</b>
      <button type="button" class="primary" aria-busy={busy} onClick={takeBack}>
        {t("standIn.stop")}
      </button>
    </div>
  );
}
