import type { JSX } from "preact";
import type { Outbox } from "../connection/outbox.ts";
import { t } from "../text/index.ts";
import { Ask } from "../ui/Ask.tsx";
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
        <Ask
          text={t("match.held", { count: held })}
          yes={t("match.held.send")}
          no={t("match.held.drop")}
          onAnswer={async (send) => (send ? session.report(outbox.sendHeld()) : outbox.dropHeld())}
        />
      )}
    </>
  );
}
