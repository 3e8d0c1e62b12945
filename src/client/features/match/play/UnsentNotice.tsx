import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { Outbox } from "../../../base/connection/outbox.ts";
import type { Session } from "../session.ts";
import { InlineQuestion } from "./InlineQuestion.tsx";

/**
 * After this many milliseconds a command is shown as waiting. In real time, a normal answer takes until
 * the next tick or poll.
 */
const SLOW = { byTurns: 1200, realTime: 6000 };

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
  const offline = session.connection.status.value === "offline";
  const oldest = outbox.pending.value[0]?.id;
  const [slow, setSlow] = useState<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(
      () => setSlow(oldest),
      session.playback.realTime ? SLOW.realTime : SLOW.byTurns,
    );
    return () => clearTimeout(timer);
  }, [oldest]);
  return (
    <>
      {(offline || (waiting > 0 && slow === oldest)) && (
        <p class="notice" role="status">
          {offline && t("link.offline")} {waiting > 0 && t("match.waiting", { count: waiting })}
        </p>
      )}
      {held > 0 && (
        <InlineQuestion
          text={t("match.held", { count: held })}
          yes={t("match.held.send")}
          no={t("match.held.drop")}
          onAnswer={async (send) =>
            send ? session.reportRefusal(outbox.sendHeld()) : outbox.dropHeld()
          }
        />
      )}
    </>
  );
}
