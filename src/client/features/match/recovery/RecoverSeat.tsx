// Getting one's seat back in a browser that has no token for it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Claim, MatchReply, MatchSummary } from "../../../../engine/api/types.ts";
import { Badge } from "../../../../sdk/board/players.tsx";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { useTask } from "../../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../../sdk/board/ui/toasts.tsx";
import { summariesOf } from "../../../base/api/matches.ts";

import { nameOf } from "../../../base/games/seats.ts";
import { keysFor, saveKeys } from "../../../base/storage/match-keys.ts";
import { LineForm } from "../../../base/ui/LineForm.tsx";
import type { Session } from "../session.ts";

interface Props {
  session: Session;
  match: MatchReply;
}

function seatWith(
  session: Session,
  token: string,
  { seat, host }: Pick<MatchSummary, "seat" | "host">,
  recovered?: boolean,
): void {
  saveKeys(session.id, {
    claim: undefined,
    recovered,
    ...(seat !== null && { token }),
    ...(host && { hostToken: token }),
  });
  session.reopen();
}

/** Finds out what became of a claim that the match no longer lists. */
async function checkClaim(session: Session, claim: Claim & { token: string }): Promise<void> {
  const { claims } = await session.call("GET /api/matches/{id}", {
    query: { have: "options,level" },
  });
  if (claims.some(({ number }) => number === claim.number)) return;
  const [reply] = await summariesOf([{ id: session.id, token: claim.token }]);
  if (reply && !("error" in reply)) seatWith(session, claim.token, reply);
  else if (reply?.error === "unknown_token") {
    saveKeys(session.id, { claim: undefined });
    toast(t("recover.refused"));
    session.reopen();
  }
}

export function RecoverSeat({ session, match }: Props): JSX.Element | null {
  const [open, setOpen] = useState(session.recovering);
  const [run] = useTask();
  const { claim } = keysFor(match.id);
  const listed = match.claims.some(({ number }) => number === claim?.number);
  useEffect(() => {
    if (claim && !listed) checkClaim(session, claim).catch(() => {});
  }, [claim?.number, listed, session]);

  const held = [...match.seats.entries()].filter(
    ([, { kind, name }]) => kind === "human" && name !== null,
  );
  const byCode = async (code: string): Promise<void> => {
    const reply = await session.call("POST /api/matches/{id}/recover", { body: { code } });
    seatWith(session, reply.token, reply, true);
  };
  const byName = async (seat: number): Promise<void> => {
    const { token, number } = await session.call("POST /api/matches/{id}/claims", {
      body: { seat },
    });
    saveKeys(match.id, { claim: { seat, name: null, token, number } });
    setOpen(false);
  };
  return (
    <>
      {claim && (
        <p class="notice" role="status">
          {t("recover.waiting", { number: claim.number })}
        </p>
      )}
      <button type="button" onClick={() => setOpen(true)}>
        {t("recover.title")}
      </button>
      {open && (
        <Dialog title={t("recover.title")} onClose={() => setOpen(false)}>
          <p class="quiet">{t("recover.about")}</p>
          <LineForm
            label={t("recover.code")}
            action={t("recover.submit")}
            maxLength={20}
            onSubmit={byCode}
          />
          {match.settings.claims && held.length > 0 && <p>{t("recover.pick")}</p>}
          {match.settings.claims &&
            held.map(([seat, info]) => (
              <button key={seat} type="button" onClick={() => run(() => byName(seat))}>
                <Badge seat={seat} />
                <bdi>{nameOf(info)}</bdi>
              </button>
            ))}
        </Dialog>
      )}
    </>
  );
}
