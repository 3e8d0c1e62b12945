import type { JSX } from "preact";
import type { Outbox } from "../connection/outbox.ts";
import { t } from "../text/index.ts";
import type { Session } from "./session.ts";

/** Says that the connection is down, and what becomes of the moves that have not reached the server. */
export function UnsentNotice({
  session,
  outbox,
}: {
  session: Session;
  outbox: Outbox;
}): JSX.Element {
  const waiting = outbox.pending.value.length;
  const held = outbox.held.value.length;
  return (
    <>
      {session.connection.link.value === "offline" && (
        <p class="notice" role="status">
          {t("link.offline")} {waiting > 0 && t("match.waiting", { count: waiting })}
        </p>
      )}
      {held > 0 && (
        <div class="card stack" role="alert">
          <p>{t("match.held", { count: held })}</p>
          <div class="row">
            <button
              type="button"
              class="primary grow"
              onClick={() => session.report(outbox.sendHeld())}
            >
              {t("match.held.send")}
            </button>
            <button type="button" class="grow" onClick={() => outbox.dropHeld()}>
              {t("match.held.drop")}
            </button>
          </div>
        </div>
      )}
    </>
  );
}
