import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MatchReply } from "../../../../engine/api/types.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import type { Session } from "../session.ts";
import { useClaim } from "./claims.ts";
import { RecoverDialog } from "./RecoverDialog.tsx";
import { TakeOverDialog } from "./TakeOverDialog.tsx";

interface Props {
  session: Session;
  match: MatchReply;
}

function botSeats({ status, settings, seats }: MatchReply): number[] {
  if (status === "lobby" || !settings.claims) return [];
  return seats.flatMap(({ kind, resigned }, seat) => (kind === "bot" && !resigned ? seat : []));
}

/** Offers a visitor without a token the ways into a seat: getting their own back, or taking over a bot's. */
export function SeatOffers({ session, match }: Props): JSX.Element {
  const [open, setOpen] = useState<"recover" | "takeOver" | null>(
    session.recovering ? "recover" : null,
  );
  const claim = useClaim(session, match);
  const canRecover = match.status === "lobby" || match.seats.some(({ kind }) => kind === "human");
  const seats = claim ? [] : botSeats(match);
  const close = (): void => setOpen(null);
  return (
    <>
      {claim && (
        <p class="notice" role="status">
          {t(claim.name ? "takeOver.waiting" : "recover.waiting", { number: claim.number })}
        </p>
      )}
      {canRecover && (
        <button type="button" class="paper" onClick={() => setOpen("recover")}>
          {t("recover.title")}
        </button>
      )}
      {seats.length > 0 && (
        <button type="button" class="paper" onClick={() => setOpen("takeOver")}>
          {t("takeOver.title")}
        </button>
      )}
      {open === "recover" && canRecover && (
        <RecoverDialog session={session} match={match} onClose={close} />
      )}
      {open === "takeOver" && seats.length > 0 && (
        <TakeOverDialog session={session} match={match} seats={seats} onClose={close} />
      )}
    </>
  );
}
